#include "core/json/json_fields.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace rw {
namespace {

std::optional<int> toInt(const Json& value, IntRange range)
{
    const std::optional<long long> whole = value.integer();
    if (!whole || *whole < range.low || *whole > range.high)
        return std::nullopt;
    return static_cast<int>(*whole);
}

} // namespace

void JsonFaults::reject(const Json& where, std::string cause)
{
    if (!m_error)
        m_error = errorAt(m_text, where.offset(), std::move(cause));
}

JsonFields::JsonFields(const Json& object, JsonFaults& faults)
    : m_object(object), m_faults(faults), m_taken(object.keys().size())
{
    if (!object.isObject())
        faults.reject(object, "expected an object, in braces");
}

void JsonFields::reject(std::string_view key, std::string_view complaint)
{
    const Json* value = m_object.find(key);
    m_faults.reject(value ? *value : m_object, fmt::format("'{}' {}", key, complaint));
}

const Json& JsonFields::take(std::string_view key)
{
    bool seen = false;
    for (std::size_t index = 0; index < m_taken.size(); ++index) {
        if (m_object.keys()[index] != key)
            continue;
        if (std::exchange(seen, true))
            m_faults.reject(m_object.items()[index], fmt::format("'{}' is given twice", key));
        m_taken[index] = true;
    }
    return m_object[key];
}

const Json* JsonFields::present(std::string_view key, bool optional)
{
    const Json& value = take(key);
    if (value.isNull() && !optional)
        reject(key, "is missing");
    return value.isNull() ? nullptr : &value;
}

std::span<const Json> JsonFields::list(std::string_view key)
{
    const Json* value = present(key, true);
    if (value && value->isArray())
        return value->items();
    if (value)
        reject(key, "must be a list, in square brackets");
    return {};
}

const Json& JsonFields::object(std::string_view key)
{
    static const Json none = Json::object();
    const Json* value = present(key, true);
    if (value && value->isObject())
        return *value;
    if (value)
        reject(key, "must be an object, in braces");
    return none;
}

std::string JsonFields::text(std::string_view key, std::optional<std::string_view> fallback)
{
    const Json* value = present(key, fallback.has_value());
    if (value && value->isString())
        return value->text();
    if (value)
        reject(key, "must be text, in double quotes");
    return std::string(fallback.value_or(""));
}

bool JsonFields::flag(std::string_view key, bool fallback)
{
    const Json* value = present(key, true);
    if (value && value->kind() != Json::Kind::Boolean)
        reject(key, "must be true or false");
    return value ? value->isTrue() : fallback;
}

int JsonFields::integer(std::string_view key, IntRange range, std::optional<int> fallback)
{
    const Json* value = present(key, fallback.has_value());
    const std::optional<int> whole = value ? toInt(*value, range) : fallback;
    if (!whole)
        reject(key, fmt::format("must be a whole number from {} to {}", range.low, range.high));
    return whole.value_or(range.low);
}

double JsonFields::number(std::string_view key, double fallback)
{
    const Json* value = present(key, true);
    const std::optional<double> read = value ? value->number() : fallback;
    if (!read)
        reject(key, "must be a number");
    return read.value_or(fallback);
}

double JsonFields::fraction(std::string_view key, double fallback)
{
    const double value = number(key, fallback);
    if (value < 0 || value > 1)
        reject(key, "must be from 0 to 1");
    return value;
}

Point JsonFields::point(std::string_view key, IntRange range, std::optional<Point> fallback)
{
    const Json* value = present(key, fallback.has_value());
    if (!value)
        return fallback.value_or(Point(range.low));
    if (value->isArray() && value->items().size() == 2) {
        const std::optional<int> x = toInt(value->items()[0], range);
        const std::optional<int> y = toInt(value->items()[1], range);
        if (x && y)
            return {*x, *y};
    }
    reject(key, fmt::format("must be two whole numbers from {} to the limit of {}", range.low, range.high));
    return Point(range.low);
}

Vec JsonFields::vec(std::string_view key, std::optional<Vec> fallback)
{
    const Json* value = present(key, fallback.has_value());
    const std::optional<Vec> pair = value ? toVec(*value) : fallback;
    if (!pair)
        reject(key, fmt::format("must be two numbers within the limit of {} either way", limits::coordinate));
    return pair.value_or(Vec{});
}

Json JsonFields::rest() const
{
    Json unknown;
    for (std::size_t index = 0; index < m_taken.size(); ++index) {
        if (!m_taken[index])
            unknown.add(m_object.keys()[index], m_object.items()[index]);
    }
    return unknown;
}

std::optional<Vec> toVec(const Json& pair)
{
    if (!pair.isArray() || pair.items().size() != 2)
        return std::nullopt;
    const std::optional<double> x = pair.items()[0].number();
    const std::optional<double> y = pair.items()[1].number();
    if (!x || !y || std::abs(*x) > limits::coordinate || std::abs(*y) > limits::coordinate)
        return std::nullopt;
    return Vec(*x, *y);
}

} // namespace rw
