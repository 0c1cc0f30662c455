#pragma once

#include "core/geometry/rect.h"

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rw {

/// A JSON value that keeps what users' files need kept: the order of keys, the spelling of numbers, and where in
/// its file each value stood.
class Json {
public:
    enum class Kind : std::uint8_t { Null, Boolean, Number, String, Array, Object };
    /// How an array or object is written: all on one line, or an item to a line.
    enum class Layout : std::uint8_t { Line, Block };

    Json();
    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    Json(bool value);
    Json(double value);
    template <std::integral Integer>
    Json(Integer value) : Json(verbatim(std::to_string(value)))
    {
    }
    Json(std::string text);
    Json(std::string_view text);
    Json(const char* text);
    Json(Point pair);
    Json(Vec pair);

    static Json array(Layout layout = Layout::Line);
    static Json object(Layout layout = Layout::Line);
    /// A number in a given spelling, or any other valid JSON text that is only to be written.
    static Json verbatim(std::string spelling);

    Kind kind() const { return m_kind; }
    bool isNull() const { return m_kind == Kind::Null; }
    bool isString() const { return m_kind == Kind::String; }
    bool isArray() const { return m_kind == Kind::Array; }
    bool isObject() const { return m_kind == Kind::Object; }
    bool isTrue() const { return m_kind == Kind::Boolean && m_text == "true"; }

    /// A string's content, or the spelling of a number or boolean; empty for the other kinds.
    const std::string& text() const { return m_text; }
    std::optional<double> number() const;
    std::optional<long long> integer() const;

    /// An array's items or an object's values.
    std::span<const Json> items() const { return m_items; }
    std::span<const std::string> keys() const { return m_keys; }
    bool empty() const { return m_items.empty(); }
    const Json* find(std::string_view key) const;
    /// For changing in place. A key that is lacking is added, as null.
    Json& edit(std::string_view key);
    std::span<Json> editItems() { return m_items; }
    /// Puts a new key at this place among the others.
    Json& insert(std::size_t index, std::string key, Json value);
    /// Of an array.
    Json& setItems(std::vector<Json> items);
    /// Null if there is no such key.
    const Json& operator[](std::string_view key) const;

    Json& push(Json item);
    /// Appends a key without looking for it first. Null becomes an object.
    Json& add(std::string key, Json value);
    /// As add(), unless the value is the one that a reader assumes.
    Json& addUnless(const Json& usual, std::string key, Json value);
    /// Replaces the key's value, or adds it. Null becomes an object.
    Json& set(std::string_view key, Json value);
    void remove(std::string_view key);
    /// Adds those keys of `other` that this object lacks.
    Json& addMissing(const Json& other);

    Layout layout() const { return m_layout; }
    std::size_t offset() const { return m_offset; }
    void setOffset(std::size_t offset) { m_offset = static_cast<std::uint32_t>(offset); }

    /// Layout and offset do not count.
    bool operator==(const Json& other) const;

private:
    Kind m_kind = Kind::Null;
    Layout m_layout = Layout::Line;
    std::uint32_t m_offset = 0;
    std::string m_text;
    std::vector<Json> m_items;
    std::vector<std::string> m_keys;
};

/// The value as JSON text, indented by two spaces where its layout is Block, with no final newline.
std::string toText(const Json& value);
/// As toText(), with a final newline.
std::string toFileText(const Json& value);

} // namespace rw
