#pragma once

#include "core/json/json.h"

#include <memory>
#include <variant>

namespace rw::runtime {

/// What a script can keep: plain data, which copies share.
struct Value {
    struct Actor {
        std::uint32_t id = 0; ///< 0 is the game's own script.
        auto operator<=>(const Actor&) const = default;
    };
    struct Entry;
    /// In the order of their keys.
    using Table = std::shared_ptr<const std::vector<Entry>>;

    std::variant<std::monostate, bool, long long, double, std::string, Actor, Table> held;

    template <class T>
    const T* as() const
    {
        return std::get_if<T>(&held);
    }
    bool isNil() const { return held.index() == 0; }
    std::optional<double> number() const;
    /// None unless it is a table.
    std::span<const Entry> entries() const;
    /// Nil if it has no such key.
    const Value& operator[](std::string_view key) const;
    bool operator==(const Value& other) const;
};

struct Value::Entry {
    Value key;
    Value value;

    bool operator==(const Entry&) const = default;
};

/// The order of keys: booleans, numbers, texts by their bytes, and then actors.
bool comesBefore(const Value& a, const Value& b);
Value tableOf(std::vector<Value::Entry> entries);

Value valueOf(const Json& json);
/// A table whose keys are 1, 2, 3... is a list.
Json jsonOf(const Value& value);
/// As Lua source would have it, on one line.
std::string textOf(const Value& value);

} // namespace rw::runtime
