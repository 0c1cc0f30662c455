#include "runtime-preview/engine/value.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace rw::runtime {
namespace {

bool isList(const Value& table)
{
    long long next = 0;
    return std::ranges::all_of(table.entries(),
                               [&next](const Value::Entry& entry) { return entry.key == Value{++next}; });
}

std::string keyText(const Value& key)
{
    return key.as<std::string>() ? *key.as<std::string>() : '[' + textOf(key) + ']';
}

} // namespace

std::optional<double> Value::number() const
{
    return as<long long>() ? static_cast<double>(*as<long long>())
           : as<double>()  ? std::optional(*as<double>())
                           : std::nullopt;
}

std::span<const Value::Entry> Value::entries() const
{
    return as<Table>() ? std::span(**as<Table>()) : std::span<const Entry>();
}

const Value& Value::operator[](std::string_view key) const
{
    static const Value nil;
    for (const Entry& entry : entries()) {
        if (const auto* text = entry.key.as<std::string>(); text && *text == key)
            return entry.value;
    }
    return nil;
}

bool Value::operator==(const Value& other) const
{
    if (as<double>() && other.as<double>() && std::isnan(*as<double>()))
        return std::isnan(*other.as<double>());
    return held == other.held || (as<Table>() && other.as<Table>() && std::ranges::equal(entries(), other.entries()));
}

bool comesBefore(const Value& a, const Value& b)
{
    if (a.held.index() == b.held.index() && !a.as<Value::Table>())
        return a.held < b.held;
    return a.number() && b.number() && a.number() != b.number() ? a.number() < b.number()
                                                                : a.held.index() < b.held.index();
}

Value tableOf(std::vector<Value::Entry> entries)
{
    std::ranges::sort(entries, comesBefore, &Value::Entry::key);
    return {std::make_shared<const std::vector<Value::Entry>>(std::move(entries))};
}

Value valueOf(const Json& json)
{
    if (json.isArray() || json.isObject()) {
        std::vector<Value::Entry> entries;
        for (std::size_t index = 0; index < json.items().size(); ++index) {
            if (!json.items()[index].isNull())
                entries.push_back(
                    {json.isObject() ? Value{json.keys()[index]} : Value{static_cast<long long>(index) + 1},
                     valueOf(json.items()[index])});
        }
        return tableOf(std::move(entries));
    }
    if (json.kind() == Json::Kind::Number)
        return json.integer() ? Value{*json.integer()} : Value{json.number().value_or(0)};
    return json.isString() ? Value{json.text()} : json.isNull() ? Value() : Value{json.isTrue()};
}

Json jsonOf(const Value& value)
{
    if (value.as<Value::Table>()) {
        Json json = isList(value) ? Json::array() : Json::object();
        for (const auto& [key, item] : value.entries())
            json.isArray() ? json.push(jsonOf(item)) : json.add(keyText(key), jsonOf(item));
        return json;
    }
    if (const auto* number = value.as<double>())
        return std::isfinite(*number) ? Json(*number) : Json();
    if (const auto* whole = value.as<long long>())
        return *whole;
    if (const auto* text = value.as<std::string>())
        return *text;
    return value.as<bool>() ? Json(*value.as<bool>()) : value.isNil() ? Json() : Json(textOf(value));
}

std::string textOf(const Value& value)
{
    if (value.as<Value::Table>()) {
        std::vector<std::string> parts;
        const bool listed = isList(value);
        for (const auto& [key, item] : value.entries())
            parts.push_back(listed ? textOf(item) : keyText(key) + " = " + textOf(item));
        return fmt::format("{{{}}}", fmt::join(parts, ", "));
    }
    if (const auto* actor = value.as<Value::Actor>())
        return actor->id == 0 ? "the game" : fmt::format("actor {}", actor->id);
    if (const auto* number = value.as<double>())
        return std::isnan(*number) ? "nan" : fmt::format("{:.14g}", *number);
    return value.isNil() ? "nil" : toText(jsonOf(value));
}

} // namespace rw::runtime
