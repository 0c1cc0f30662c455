#include "core/json/json.h"

#include "core/base/text.h"

#include <cassert>

namespace rw {

// Out of line because nearly every type of the model holds a Json, and inlining these slows each file's build.
Json::Json() = default;
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json::Json(bool value) : m_kind(Kind::Boolean), m_text(value ? "true" : "false") {}

Json::Json(double value) : m_kind(Kind::Number), m_text(formatNumber(value))
{
    assert(std::isfinite(value));
}

Json::Json(std::string text) : m_kind(Kind::String), m_text(std::move(text)) {}
Json::Json(std::string_view text) : Json(std::string(text)) {}
Json::Json(const char* text) : Json(std::string(text)) {}
Json::Json(Point pair) : m_kind(Kind::Array), m_items{pair.x, pair.y} {}
Json::Json(Vec pair) : m_kind(Kind::Array), m_items{pair.x, pair.y} {}

Json Json::array(Layout layout)
{
    Json value;
    value.m_kind = Kind::Array;
    value.m_layout = layout;
    return value;
}

Json Json::object(Layout layout)
{
    Json value = array(layout);
    value.m_kind = Kind::Object;
    return value;
}

Json Json::verbatim(std::string spelling)
{
    Json value(std::move(spelling));
    value.m_kind = Kind::Number;
    return value;
}

std::optional<double> Json::number() const
{
    return m_kind == Kind::Number ? parseNumber(m_text) : std::nullopt;
}

std::optional<long long> Json::integer() const
{
    return m_kind == Kind::Number ? parseInteger(m_text) : std::nullopt;
}

const Json* Json::find(std::string_view key) const
{
    const auto found = std::ranges::find(m_keys, key);
    return found == m_keys.end() ? nullptr : &m_items[found - m_keys.begin()];
}

const Json& Json::operator[](std::string_view key) const
{
    static const Json null;
    const Json* value = find(key);
    return value ? *value : null;
}

Json& Json::edit(std::string_view key)
{
    if (!find(key))
        add(std::string(key), {});
    return m_items[std::ranges::find(m_keys, key) - m_keys.begin()];
}

Json& Json::insert(std::size_t index, std::string key, Json value)
{
    assert((isObject() || isNull()) && index <= m_keys.size());
    m_kind = Kind::Object;
    m_keys.insert(m_keys.begin() + static_cast<std::ptrdiff_t>(index), std::move(key));
    m_items.insert(m_items.begin() + static_cast<std::ptrdiff_t>(index), std::move(value));
    return *this;
}

Json& Json::setItems(std::vector<Json> items)
{
    m_kind = Kind::Array;
    m_text.clear();
    m_keys.clear();
    m_items = std::move(items);
    return *this;
}

Json& Json::push(Json item)
{
    assert(isArray());
    m_items.push_back(std::move(item));
    return *this;
}

Json& Json::add(std::string key, Json value)
{
    assert(isObject() || isNull());
    m_kind = Kind::Object;
    // Most objects have a few keys, and would otherwise be moved three times as they are built.
    if (m_keys.empty()) {
        m_keys.reserve(4);
        m_items.reserve(4);
    }
    m_keys.push_back(std::move(key));
    m_items.push_back(std::move(value));
    return *this;
}

Json& Json::addUnless(const Json& usual, std::string key, Json value)
{
    return value == usual ? *this : add(std::move(key), std::move(value));
}

Json& Json::set(std::string_view key, Json value)
{
    const auto found = std::ranges::find(m_keys, key);
    if (found == m_keys.end())
        return add(std::string(key), std::move(value));
    m_items[found - m_keys.begin()] = std::move(value);
    return *this;
}

void Json::remove(std::string_view key)
{
    const auto found = std::ranges::find(m_keys, key);
    if (found == m_keys.end())
        return;
    m_items.erase(m_items.begin() + (found - m_keys.begin()));
    m_keys.erase(found);
}

Json& Json::addMissing(const Json& other)
{
    const std::vector<std::string> own = other.empty() ? std::vector<std::string>() : m_keys;
    for (std::size_t index = 0; index < other.m_keys.size(); ++index) {
        if (std::ranges::find(own, other.m_keys[index]) == own.end())
            add(other.m_keys[index], other.m_items[index]);
    }
    return *this;
}

bool Json::operator==(const Json& other) const
{
    return m_kind == other.m_kind && m_text == other.m_text && m_keys == other.m_keys && m_items == other.m_items;
}

} // namespace rw
