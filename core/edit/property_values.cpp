#include "core/edit/property_values.h"

#include "core/base/id.h"
#include "core/base/text.h"
#include "core/geometry/shapes.h"
#include "core/json/json_fields.h"
#include "core/model/color.h"
#include "core/registry/cell_text.h"

namespace rw {

std::string valueText(const Json& value)
{
    const std::optional<Vec> pair = toVec(value);
    return pair ? fmt::format("{}, {}", formatNumber(pair->x), formatNumber(pair->y)) : cellText(value);
}

Result<Json> parseValue(std::string_view type, std::string_view typed)
{
    const auto refuse = [&](std::string_view wanted) { return fail("'{}' is not {}", typed, wanted); };
    if (type == "int")
        return parseInteger(typed) ? Result<Json>(*parseInteger(typed)) : refuse("a whole number");
    if (type == "float")
        return parseNumber(typed) ? Result<Json>(*parseNumber(typed)) : refuse("a number such as 1.5");
    if (type == "bool")
        return typed == "true" || typed == "false" ? Result<Json>(typed == "true") : refuse("true or false");
    if (type == "text")
        return Json(typed);
    if (trimmed(typed).empty())
        return Json();
    if (type == "color")
        return Color::parse(typed) ? Result<Json>(Color::parse(typed)->text()) : refuse("a colour such as #ff8800");
    if (type == "object")
        return Id::parse(typed) ? Result<Json>(typed) : refuse("an object");
    if (type != "point")
        return Json(typed);
    const std::optional<Vec> pair = parsePair(typed);
    return pair ? Result<Json>(*pair) : refuse("two numbers, such as 16, 8");
}

std::string typeOfValue(const Json& value)
{
    return value.isObject()                                         ? "class"
           : value.isArray()                                        ? "list"
           : value.kind() == Json::Kind::Boolean                    ? "bool"
           : !value.number()                                        ? "text"
           : value.text().find_first_of(".eE") == std::string::npos ? "int"
                                                                    : "float";
}

void setProperty(Properties& properties, const Property& property)
{
    const auto old = std::ranges::find(properties, property.name, &Property::name);
    if (old == properties.end())
        properties.push_back(property);
    else if (old->type != property.type || old->value != property.value)
        *old = {property.name, property.type, property.value, property.value.isArray() ? Json() : old->extras};
}

} // namespace rw
