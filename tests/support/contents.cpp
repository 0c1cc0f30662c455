#include "core/edit/object_edits.h"
#include "core/foreign/linked.h"
#include "core/layout/site_layout.h"
#include "core/model/layer_groups.h"
#include "core/resolve/auto_tiles.h"
#include "core/resolve/resolver.h"
#include "tests/support/linked_game.h"

#include <fmt/ranges.h>

/// Projects as text, for comparing what was saved with what is read.
namespace rw::test {
namespace {

std::string tileText(const Tile& tile)
{
    return fmt::format("{}:{}{},{}/{}", tile.tileset, tile.key.image, tile.key.column, tile.key.row, tile.flips);
}

std::string propertiesText(const Project& project, const Properties& properties)
{
    std::set<std::string> texts;
    // A reference to what is gone counts as none.
    const auto textOf = [&](const Json& value) -> std::string {
        const std::optional<Id> id = value.text().size() == 16 ? Id::parse(value.text()) : std::nullopt;
        const Object* target = id ? findObject(project, *id).object : nullptr;
        return id || value.isNull() ? (target ? "the " + target->label() : "")
               : value.number()     ? fmt::format("{:.6}", *value.number())
                                    : toText(value);
    };
    for (const Property& property : properties) {
        std::string text = property.value.isArray() ? "" : textOf(property.value);
        for (const Json& item : property.value.isArray() ? property.value.items() : std::span<const Json>())
            text += textOf(item);
        if (!text.empty())
            texts.insert(property.name + '=' + text);
    }
    return fmt::format("{}", fmt::join(texts, " "));
}

std::string objectText(const Project& project, const ResolvedRoom& room, const Object& object)
{
    std::string corners;
    for (const Vec corner : object.outline())
        corners += fmt::format(" {},{}", std::lround(corner.x * 8 + 0.01), std::lround(corner.y * 8 + 0.01));
    return fmt::format("'{}' of '{}' {} {} {} '{}' {}{} {}", object.name, object.className, shapeWords.of(object.shape),
                       object.visible, object.shape == Shape::Tile ? tileText(object.tile) : "", object.text.content,
                       object.templateName, corners, propertiesText(project, room.propertiesOf(object)));
}

std::vector<std::string> linesOfLayer(const Project& project, const ResolvedRoom& room, const ResolvedLayer& shown)
{
    const Layer& layer = *shown.layer;
    const LayerLook& look = shown.look;
    std::vector<std::string> lines{fmt::format(
        "{} in {} {} {:.3} {},{} {},{} {} {}", layer.kind(), layer.nesting, look.visible, look.opacity, look.offset.x,
        look.offset.y, look.parallax.x, look.parallax.y, layer.locked, propertiesText(project, layer.properties))};
    const TileLayer tiles = layer.as<TileLayer>() ? bakedTiles(room, shown) : TileLayer();
    const KeyGrid* keys = keyGridOf(layer);
    for (int y = 0; (keys || layer.as<TileLayer>()) && y < shown.cells.height; ++y) {
        std::string row = fmt::format("row {}:", y);
        for (int x = 0; x < shown.cells.width; ++x) {
            const TileCell tile = tiles.cells.at({x, y});
            if (keys ? !keys->at({x, y}).empty() : tile.source != 0)
                row += fmt::format(" {}={}", x, keys ? std::string(keys->at({x, y})) : tileText(tiles.tileOf(tile)));
        }
        lines.push_back(row);
    }
    // Only the order within one place shows.
    std::multimap<std::pair<int, int>, Tile> loose;
    for (const LooseTile& each : tiles.loose)
        loose.emplace(std::pair(each.position.x, each.position.y), tiles.tileOf(each.tile));
    for (const auto& [place, tile] : loose)
        lines.push_back(fmt::format("loose {},{} {}", place.first, place.second, tileText(tile)));
    for (const Shared<Object>& object :
         layer.as<ObjectLayer>() ? layer.as<ObjectLayer>()->objects : PersistentList<Shared<Object>>())
        lines.push_back(objectText(project, room, *object));
    return lines;
}

} // namespace

QStringList contentsOf(const Project& project, const Room& room, bool isGamesPart)
{
    const auto resolved = Resolver(project).room(room.name);
    QStringList lines{QString::fromStdString(fmt::format(
        "{}: {}x{} {}", room.name, room.pixelSize().x, room.pixelSize().y, propertiesText(project, room.properties)))};
    for (const ResolvedLayer& layer : resolved->layers) {
        if (isGamesPart && layer.layer->as<TerrainLayer>())
            continue;
        for (const std::string& line : isGamesPart&& isOwnLayer(*layer.layer) ? std::vector<std::string>()
                                                                              : linesOfLayer(project, *resolved, layer))
            lines.append(QString::fromStdString(room.name + '/' + layer.layer->name + ": " + line));
    }
    return lines;
}

QStringList contentsOf(const Project& project)
{
    QStringList lines;
    const auto add = [&](const std::string& line) { lines.append(QString::fromStdString(line)); };
    for (const auto& [name, room] : project.rooms) {
        lines += contentsOf(project, *room);
        for (const Shared<Layer>& layer : room->layers)
            add(fmt::format("{}/{} has the id {}", name, layer->name, layer->id.text()));
        forEachObject(*room, [&](const Layer&, const Object& object) { add(room->name + " has " + object.id.text()); });
    }
    for (const auto& [name, site] : project.sites) {
        std::set<std::string> places;
        for (const auto& [id, instance, bounds] : layOut(project, *site))
            places.insert(fmt::format("{}: {} at {},{} from '{}'", name, id, bounds.x, bounds.y,
                                      instance->attachment ? instance->attachment->parent : ""));
        std::ranges::for_each(places, add);
    }
    std::set<std::string> used;
    for (const auto& [name, room] : project.rooms) {
        for (const Shared<Layer>& layer : room->layers) {
            if (const auto* tiles = layer->as<TileLayer>())
                tiles->cells.forEachIn(
                    room->cells(), [&](Point, TileCell cell) { used.insert(tiles->legend[cell.source - 1].tileset); });
        }
    }
    // One that is embedded in a map goes with that.
    for (const auto& [name, tileset] : project.tilesets) {
        if (!used.contains(name))
            continue;
        add(fmt::format("tileset {} {} {}", name, tileset->file, propertiesText(project, tileset->properties)));
        for (const auto& [key, details] : tileset->tiles) {
            if (!details.className.empty())
                add(fmt::format("{} is a {}", tileText({name, key}), details.className));
        }
    }
    for (const auto& [name, kind] : project.settings->classes) {
        std::set<std::string> fields;
        for (const Field& field : kind.fields)
            fields.insert(fmt::format("{} {} {}", field.name, field.type, fmt::join(field.options, "|")));
        add(fmt::format("class {}: {}", name, fmt::join(fields, ", ")));
    }
    for (const auto& [name, source] : project.settings->templates)
        add(fmt::format("template {} {}", name, propertiesText(project, source.properties)));
    for (const auto& [name, set] : project.ruleSets) {
        for (const Shared<Rule>& rule : set->stacks ? std::span(set->rules) : std::span<const Shared<Rule>>())
            add(fmt::format("rule of {}: {} {} {}", name, rule->enabled, rule->chance, rule->conditions.size()));
    }
    for (const auto& [file, error] : project.damaged)
        add(error.text());
    return lines;
}

QString firstDifference(const QStringList& wanted, const QStringList& got)
{
    const auto [one, other] = std::ranges::mismatch(wanted, got);
    const QString own = wanted.value(one - wanted.begin());
    const QString its = got.value(other - got.begin());
    const qsizetype from = std::max<qsizetype>(std::ranges::mismatch(own, its).in1 - own.begin() - 60, 0);
    return wanted == got
               ? ""
               : QString("%1\nwanted: %2\n   got: %3").arg(own.left(60), own.mid(from, 140), its.mid(from, 140));
}

} // namespace rw::test
