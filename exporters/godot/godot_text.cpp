#include "exporters/godot/godot_text.h"

#include "core/base/text.h"
#include "core/foreign/file_properties.h"
#include "core/json/json_fields.h"
#include "core/model/names.h"

#include <fmt/ranges.h>

namespace rw::godot {

std::string inQuotes(std::string_view text)
{
    std::string out = "\"";
    for (const char character : text) {
        if (character == '"' || character == '\\')
            out.append({'\\', character});
        else if (static_cast<unsigned char>(character) < ' ')
            out += fmt::format("\\u{:04x}", character == 0 ? 0xFFFD : character);
        else
            out += character;
    }
    return out + '"';
}

std::string real(double value)
{
    const std::string text = formatNumber(value);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string vector(Vec value)
{
    return fmt::format("Vector2({}, {})", formatNumber(value.x), formatNumber(value.y));
}

std::string wholeVector(Point value)
{
    return fmt::format("Vector2i({}, {})", value.x, value.y);
}

std::string vectors(std::span<const Vec> points)
{
    std::string text;
    for (const Vec point : points)
        text +=
            fmt::format("{}{}, {}", text.empty() ? "" : ", ", static_cast<float>(point.x), static_cast<float>(point.y));
    return "PackedVector2Array(" + text + ')';
}

std::string colorOf(Color color)
{
    return fmt::format("Color({:.6g}, {:.6g}, {:.6g}, {:.6g})", color.red / 255.0, color.green / 255.0,
                       color.blue / 255.0, color.alpha / 255.0);
}

std::string variantOf(const Json& value, std::string_view type)
{
    if (const std::optional<Color> color = type == "color" ? Color::parse(value.text()) : std::nullopt)
        return colorOf(*color);
    if (const std::optional<Vec> point = type == "point" ? toVec(value) : std::nullopt)
        return vector(*point);
    if (const std::optional<double> number = value.number())
        return type != "float" && value.integer() ? std::to_string(*value.integer()) : real(*number);
    if (value.isString())
        return inQuotes((type == "file" ? withExportedPaths(value) : value).text());
    if (!value.isArray() && !value.isObject())
        return value.kind() == Json::Kind::Boolean ? value.text() : "null";
    std::vector<std::string> items(value.items().size());
    for (std::size_t index = 0; index < items.size(); ++index)
        items[index] = (value.isObject() ? inQuotes(value.keys()[index]) + ": " : "") + variantOf(value.items()[index]);
    return fmt::format("{}{}{}", value.isObject() ? '{' : '[',
                       fmt::join(items, value.layout() == Json::Layout::Block ? ",\n" : ", "),
                       value.isObject() ? '}' : ']');
}

bool isIdentifier(std::string_view name)
{
    constexpr std::string_view allowed = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
    return !name.empty() && name.find_first_not_of(allowed) == std::string_view::npos
           && allowed.find(name.front()) >= 10;
}

std::string File::external(std::string_view type, const std::string& path)
{
    const auto [known, isNew] =
        m_externals.try_emplace(path, fmt::format("ExtResource(\"{}\")", m_externals.size() + 1));
    if (isNew)
        m_externalText += fmt::format("\n[ext_resource type=\"{}\" path={} id=\"{}\"]", type, inQuotes("../" + path),
                                      m_externals.size());
    return known->second;
}

std::string File::internal(std::string_view type, const std::string& properties)
{
    m_internalText += fmt::format("\n[sub_resource type=\"{}\" id=\"{}\"]\n{}", type, ++m_internals, properties);
    return fmt::format("SubResource(\"{}\")", m_internals);
}

std::string File::node(const std::string& parent, std::string_view name, std::string_view type, std::string_view group)
{
    std::string plain(trimmed(name).empty() ? "Node" : trimmed(name));
    std::ranges::replace_if(
        plain,
        [](char each) {
            return std::string_view(".:@/\"%\\").find(each) != std::string_view::npos
                   || static_cast<unsigned char>(each) < ' ';
        },
        '_');
    const std::string above = parent == "." ? "" : parent + '/';
    if (!parent.empty())
        m_paths.insert(above + (plain = unusedNameAmongMany(plain, [&](const std::string& each) {
                                    return m_paths.contains(above + each);
                                })));
    const bool isInstance = type.starts_with("ExtResource");
    m_body += fmt::format("\n[node name={}{}{}{}{}]\n", inQuotes(plain), isInstance ? "" : " type=" + inQuotes(type),
                          parent.empty() ? "" : " parent=" + inQuotes(parent),
                          group.empty() ? "" : " groups=[" + inQuotes(group) + ']',
                          isInstance ? " instance=" + std::string(type) : "");
    return parent.empty() ? "." : above + plain;
}

File& File::set(std::string_view property, std::string_view value)
{
    m_body.append(property).append(" = ").append(value) += '\n';
    return *this;
}

std::string File::scene() const
{
    return "[gd_scene format=3]\n" + m_externalText + '\n' + m_internalText + m_body;
}

std::string File::resource(std::string_view type) const
{
    return fmt::format("[gd_resource type=\"{}\" format=3]\n{}\n{}\n[resource]\n{}", type, m_externalText,
                       m_internalText, m_body);
}

} // namespace rw::godot
