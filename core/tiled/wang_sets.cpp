#include "core/base/text.h"
#include "core/foreign/tiled_conventions.h"
#include "core/tiled/old_wang_sets.h"
#include "core/tiled/wang_reading.h"

namespace rw::tiled {
namespace {

WangId flippedId(const WangId& colors, Flips flips)
{
    WangId flipped{};
    for (int place = 0; place < 8; ++place) {
        int to = (flips & flipDiagonal) ? 14 - place : place;
        to = (flips & flipHorizontal) ? 16 - to : to;
        to = (flips & flipVertical) ? 20 - to : to;
        flipped[to % 8] = colors[place];
    }
    return flipped;
}

void addTurnedTiles(std::vector<WangTile>& tiles, pugi::xml_node allowed)
{
    const int mirrors = (allowed.attribute("hflip").as_bool() ? flipHorizontal : 0)
                        | (allowed.attribute("vflip").as_bool() ? flipVertical : 0);
    const bool turns = allowed.attribute("rotate").as_bool();
    const std::vector<WangTile> plain = tiles;
    for (Flips flips = 1; flips < 8; ++flips) {
        const bool isTurn = std::popcount(flips) == 2;
        if (turns ? !isTurn && mirrors == 0 : (flips & mirrors) != flips)
            continue;
        for (WangTile each : plain) {
            each.tile.flips = flips;
            each.colors = flippedId(each.colors, flips);
            if (!allowed.attribute("preferuntransformed").as_bool()
                || std::ranges::count(plain, each.colors, &WangTile::colors) == 0)
                tiles.push_back(std::move(each));
        }
    }
}

} // namespace

std::vector<WangSet> readWangSets(pugi::xml_node element, const Tileset& tileset,
                                  const std::function<std::optional<TileKey>(std::uint32_t)>& keyOf)
{
    pugi::xml_document terrains;
    addTerrainsAsWangSet(element, terrains);
    std::vector<pugi::xml_node> nodes(terrains.begin(), terrains.end());
    for (const pugi::xml_node node : element.child("wangsets").children("wangset"))
        nodes.push_back(node);

    std::vector<WangSet> sets;
    for (const pugi::xml_node node : nodes) {
        const std::string_view type = node.attribute("type").value();
        WangSet& set = sets.emplace_back(WangSet{node.attribute("name").value(), type == "corner" ? 0xaaU
                                                                                 : type == "edge" ? 0x55U
                                                                                                  : 0xffU});
        for (const pugi::xml_node color : node.children("wangcolor")) {
            const int number = color.attribute("tile").as_int(-1);
            const std::optional<TileKey> key = number >= 0 ? keyOf(number & idMask) : std::nullopt;
            set.colors.push_back({std::string(trimmed(color.attribute("name").value())),
                                  parseColor(color.attribute("color").value()).value_or(missingColor),
                                  color.attribute("probability").as_double(1),
                                  key ? std::optional(Tile{tileset.name, *key}) : std::nullopt});
        }
        for (const pugi::xml_node tile : node.children("wangtile")) {
            const std::vector<std::string_view> parts = split(tile.attribute("wangid").value(), ',');
            const std::optional<TileKey> key = keyOf(tile.attribute("tileid").as_uint() & idMask);
            if (!key || parts.size() != 8)
                continue;
            WangId colors{};
            std::ranges::transform(parts, colors.begin(), [&](std::string_view part) {
                const long long color = parseInteger(part).value_or(0);
                return color > 0 && color <= std::ssize(set.colors) ? static_cast<int>(color) : 0;
            });
            set.tiles.push_back(
                {{tileset.name, *key}, colors, tileset.details(*key) ? tileset.details(*key)->weight : 1});
        }
        addTurnedTiles(set.tiles, element.child("transformations"));
    }
    return sets;
}

std::vector<WangSet> wangSetsOf(const Tileset& tileset)
{
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("tileset");
    for (const Json& xml : tileset.extras[notesKey][keptElements].items())
        root.append_buffer(xml.text().data(), xml.text().size());
    const int columns = notedColumnsOf(tileset);
    std::map<std::uint32_t, TileKey> images;
    for (const auto& [key, details] : tileset.tiles) {
        const Json& notes = details.extras[notesKey];
        const long long number = columns > 0 ? static_cast<long long>(key.row) * columns + key.column
                                             : parseInteger(notes["id"].text()).value_or(-1);
        images[static_cast<std::uint32_t>(number)] = key;
        if (notes.find("terrain")) {
            pugi::xml_node tile = root.append_child("tile");
            tile.append_attribute("id") = number;
            tile.append_attribute("terrain") = notes["terrain"].text().c_str();
        }
    }
    return readWangSets(root, tileset, [&](std::uint32_t number) {
        if (columns > 0)
            return std::optional(
                TileKey{.row = static_cast<int>(number) / columns, .column = static_cast<int>(number) % columns});
        return images.contains(number) ? std::optional(images.at(number)) : std::nullopt;
    });
}

} // namespace rw::tiled
