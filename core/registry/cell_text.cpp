#include "core/registry/cell_text.h"

#include "core/base/text.h"
#include "core/json/json_scanner.h"
#include "core/registry/validation.h"

namespace rw {

namespace {

Result<Json> parseAs(const Column& column, std::string_view typed)
{
    if (column.type == "string")
        return Json(typed);
    const std::string_view text = trimmed(typed);
    if (text.empty() || text == "null")
        return Json();
    const auto refuse = [&](std::string_view wanted) {
        return fail("'{}' needs {}, and '{}' is not one", column.name, wanted, text);
    };

    if (column.type == "integer") {
        const std::optional<long long> whole = parseInteger(text);
        return whole ? Result<Json>(*whole) : refuse("a whole number");
    }
    if (column.type == "boolean") {
        const std::string word = foldCase(text);
        return word == "true" || word == "false" ? Result<Json>(word == "true") : refuse("true or false");
    }
    Result<Json> json = parseJson(text);
    if (column.type == "number") {
        const std::optional<double> number = parseNumber(text);
        if (!number)
            return refuse("a number such as 1.5");
        return json ? json : Json(*number);
    }
    if (column.type == "array")
        return json && json->isArray() ? json : refuse("a JSON list such as [1, 2]");
    if (column.type == "object")
        return json && json->isObject() ? json : refuse(R"(a JSON object such as {"a": 1})");
    return json ? json : Json(typed);
}

} // namespace

std::string cellText(const Json& value)
{
    if (value.isNull() || value.isString())
        return value.text();
    return toText(value);
}

Result<Json> parseCell(const Column& column, std::string_view typed)
{
    if (findInvalidUtf8(typed) != std::string_view::npos)
        return fail("the text is not UTF-8");
    RW_TRY(Json value, parseAs(column, typed));
    const std::string fault = value.isNull() ? "" : faultOfCell(column, value);
    return fault.empty() ? Result<Json>(std::move(value)) : fail("in '{}', {}", column.name, fault);
}

} // namespace rw
