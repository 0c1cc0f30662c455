#include "core/tiled/old_wang_sets.h"

#include "core/base/text.h"
#include "core/json/json_scanner.h"

#include <charconv>
#include <fmt/format.h>

namespace rw::tiled {
namespace {

/// Clockwise from the top edge, so that edges are at the even places and corners at the odd.
using OldWangId = std::array<long long, 8>;

OldWangId readWangId(std::string_view text)
{
    OldWangId colors{};
    if (const std::vector<std::string_view> parts = split(text, ','); parts.size() == colors.size()) {
        std::ranges::transform(parts, colors.begin(),
                               [](std::string_view part) { return parseInteger(part).value_or(0); });
        return colors;
    }
    text.remove_prefix(text.starts_with("0x") ? 2 : 0);
    std::uint32_t digits = 0;
    std::from_chars(text.data(), text.data() + text.size(), digits, 16);
    for (std::size_t part = 0; part < colors.size(); ++part)
        colors[part] = digits >> (4 * part) & 0xf;
    return colors;
}

void setWangId(pugi::xml_node tile, const OldWangId& colors)
{
    tile.remove_attribute("wangid");
    tile.append_attribute("wangid") = fmt::format("{}", fmt::join(colors, ",")).c_str();
}

/// A set that came from JSON has each list as the text of an attribute.
void expandColorList(pugi::xml_node set, const char* attribute, const char* element)
{
    const Json list = parseJson(set.attribute(attribute).value()).value_or(Json());
    for (const Json& color : list.items()) {
        pugi::xml_node added =
            set.child("wangtile") ? set.insert_child_before(element, set.child("wangtile")) : set.append_child(element);
        for (const std::string& key : color.keys())
            added.append_attribute(key.c_str()) = color[key].text().c_str();
    }
    set.remove_attribute(attribute);
}

int upgrade(pugi::xml_node set)
{
    expandColorList(set, "edgecolors", "wangedgecolor");
    expandColorList(set, "cornercolors", "wangcornercolor");
    // The new number of each colour, for edges and for corners.
    std::array<std::vector<long long>, 2> numbers;
    long long count = 0;
    for (pugi::xml_node color : set.children()) {
        const std::string_view name = color.name();
        count += name.starts_with("wang") && name.ends_with("color") ? 1 : 0;
        if (name == "wangedgecolor" || name == "wangcornercolor") {
            numbers[name == "wangcornercolor" ? 1 : 0].push_back(count);
            color.set_name("wangcolor");
        }
    }
    if (!set.attribute("type") && numbers[0].size() + numbers[1].size() > 0)
        set.append_attribute("type") = numbers[0].empty() ? "corner" : numbers[1].empty() ? "edge" : "mixed";

    std::vector<pugi::xml_node> flipped;
    for (pugi::xml_node tile : set.children("wangtile")) {
        OldWangId colors = readWangId(tile.attribute("wangid").value());
        for (std::size_t part = 0; part < colors.size(); ++part) {
            if (colors[part] > 0 && colors[part] <= std::ssize(numbers[part % 2]))
                colors[part] = numbers[part % 2][colors[part] - 1];
        }
        setWangId(tile, colors);
        bool isFlipped = false;
        for (const char* flip : {"hflip", "vflip", "dflip"}) {
            isFlipped = isFlipped || tile.attribute(flip).as_bool();
            tile.remove_attribute(flip);
        }
        if (isFlipped)
            flipped.push_back(tile);
    }
    for (const pugi::xml_node tile : flipped)
        set.remove_child(tile);
    return static_cast<int>(flipped.size());
}

} // namespace

int upgradeWangSets(pugi::xml_node tileset)
{
    int removed = 0;
    for (const pugi::xml_node set : tileset.child("wangsets").children("wangset"))
        removed += upgrade(set);
    return removed;
}

void addTerrainsAsWangSet(pugi::xml_node tileset, pugi::xml_node sets)
{
    if (!tileset.child("terraintypes").child("terrain"))
        return;
    pugi::xml_node set = sets.append_child("wangset");
    set.append_attribute("name") = "Terrains";
    set.append_attribute("type") = "corner";
    for (const pugi::xml_node terrain : tileset.child("terraintypes").children("terrain"))
        set.append_child("wangcolor").append_attribute("name") = terrain.attribute("name").value();
    for (const pugi::xml_node tile : tileset.children("tile")) {
        const std::vector<std::string_view> corners = split(tile.attribute("terrain").value(), ',');
        if (corners.size() != 4)
            continue;
        // Top left, top right, bottom left and bottom right, counted from 0.
        constexpr std::size_t places[] = {7, 1, 5, 3};
        OldWangId colors{};
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
            colors[places[corner]] = std::clamp(parseInteger(corners[corner]).value_or(-1), -1LL, 255LL) + 1;
        pugi::xml_node added = set.append_child("wangtile");
        added.append_attribute("tileid") = tile.attribute("id").value();
        setWangId(added, colors);
    }
}

} // namespace rw::tiled
