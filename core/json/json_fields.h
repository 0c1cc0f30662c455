#pragma once

#include "core/base/enum_names.h"
#include "core/base/result.h"
#include "core/json/json.h"

namespace rw {

/// A parsed file's text, and the first fault found in what it says.
class JsonFaults {
public:
    explicit JsonFaults(std::string_view text) : m_text(text) {}

    void reject(const Json& where, std::string cause);
    std::string_view text() const { return m_text; }
    bool any() const { return m_error.has_value(); }

    /// The value, unless there was a fault.
    template <class T>
    Result<T> orValue(T value) const
    {
        if (m_error)
            return Failure(*m_error);
        return value;
    }

private:
    std::string_view m_text;
    std::optional<Error> m_error;
};

struct IntRange {
    int low;
    int high;
};

/// Takes typed values out of one JSON object. A key with no fallback is required, and null counts as absent.
/// A wrong value is recorded as a fault and a harmless one is returned, so a reader runs straight through.
class JsonFields {
public:
    JsonFields(const Json& object, JsonFaults& faults);

    JsonFaults& faults() const { return m_faults; }
    /// Records a fault at the key's value: "'key' <complaint>".
    void reject(std::string_view key, std::string_view complaint);

    bool has(std::string_view key) const { return !m_object[key].isNull(); }
    const Json& take(std::string_view key);
    /// An absent list or object is an empty one.
    std::span<const Json> list(std::string_view key);
    const Json& object(std::string_view key);

    std::string text(std::string_view key, std::optional<std::string_view> fallback = {});
    bool flag(std::string_view key, bool fallback);
    int integer(std::string_view key, IntRange range, std::optional<int> fallback = {});
    double number(std::string_view key, double fallback);
    double fraction(std::string_view key, double fallback); ///< From 0 to 1.
    Point point(std::string_view key, IntRange range, std::optional<Point> fallback = {});
    Vec vec(std::string_view key, std::optional<Vec> fallback = {});

    template <class Enum, std::size_t Count>
    Enum choice(std::string_view key, const EnumNames<Enum, Count>& spelling, Enum fallback)
    {
        const std::optional<Enum> value = spelling.parse(text(key, spelling.of(fallback)));
        if (!value)
            reject(key, "must be " + spelling.choices());
        return value.value_or(fallback);
    }

    /// The keys that were not taken, to be written back as they are; null if there are none.
    Json rest() const;

private:
    /// Null if the key is absent, which is a fault unless it is optional.
    const Json* present(std::string_view key, bool optional);

    const Json& m_object;
    JsonFaults& m_faults;
    std::vector<bool> m_taken;
};

/// A pair of numbers within the limit on coordinates.
std::optional<Vec> toVec(const Json& pair);

} // namespace rw
