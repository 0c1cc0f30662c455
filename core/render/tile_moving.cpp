#include "core/edit/art_edits.h"
#include "core/edit/damage.h"
#include "core/edit/rewriting.h"
#include "core/foreign/tiled_conventions.h"
#include "core/render/sheet_edits.h"
#include "core/render/tile_sheet.h"

#include <QRegularExpression>

#include <algorithm>

namespace rw {
namespace {

using namespace sheets;
using TileMoves = std::map<TileKey, TileKey>;

void moveInLayer(TileLayer& layer, const Rect& cells, const std::string& tileset, const TileMoves& moves)
{
    const auto moved = [&](TileCell tile) {
        const auto found = tile.source != 0 && layer.legend[tile.source - 1].tileset == tileset
                               ? moves.find({.row = tile.row, .column = tile.column})
                               : moves.end();
        return found == moves.end() ? tile
                                    : TileCell{tile.source, static_cast<std::uint16_t>(found->second.column),
                                               static_cast<std::uint16_t>(found->second.row), tile.flips};
    };
    Grid<TileCell>::Draft draft(layer.cells);
    layer.cells.forEachIn(cells, [&](Point cell, TileCell tile) {
        if (moved(tile) != tile)
            draft.set(cell, moved(tile));
    });
    layer.cells = draft.finish();
    std::vector<LooseTile> loose;
    loose.reserve(layer.loose.size());
    for (const LooseTile& each : layer.loose)
        loose.emplace_back(each).tile = moved(each.tile);
    layer.loose = PersistentList(std::move(loose));
}

Project withUsesMoved(Project project, const std::string& tileset, const TileMoves& moves)
{
    const auto follow = [&](Tile& tile) {
        tile.key = tile.tileset == tileset && moves.contains(tile.key) ? moves.at(tile.key) : tile.key;
    };
    project = withEachLayer(project, [&](Layer& layer) {
        auto* tiles = std::get_if<TileLayer>(&layer.content);
        if (!tiles || std::ranges::count(tiles->legend, tileset, &TileSource::tileset) == 0)
            return;
        Rect cells;
        for (const auto& [key, chunk] : tiles->cells.chunks())
            cells = cells.united(key.cells());
        moveInLayer(*tiles, cells, tileset, moves);
    });
    project = withEachObject(project, [&](Object& object) { follow(object.tile); });
    return withEach(project, &Project::ruleSets, [&](RuleSet& set) {
        for (Shared<Rule>& each : set.rules) {
            Rule rule = *each;
            for (RuleOutcome& outcome : rule.outcomes)
                std::ranges::for_each(outcome.tiles, follow, &PlacedTile::tile);
            each = std::move(rule);
        }
    });
}

/// Refuses a move that something else which draws from the image could not follow.
Result<> checkOthersCanFollow(const Project& project, const Sheet& sheet, const TileMoves& moves)
{
    for (const auto& [name, other] : project.tilesets) {
        if (name != sheet.tileset.name && std::ranges::count(other->files(), sheet.tileset.file) > 0)
            return fail("the tileset '{}' draws from the same image, and would not follow", name);
    }
    for (const auto& [name, sprite] : project.sprites) {
        const auto isMoved = [&, &own = *sprite](const auto& move) {
            return showsPartOf(own, sheet.grid.regionOf({move.first.column, move.first.row}));
        };
        if (sprite->file == sheet.tileset.file && std::ranges::any_of(moves, isMoved))
            return fail("the sprite '{}' shows one of those tiles, and would not follow", name);
    }
    for (const auto& [name, room] : project.rooms) {
        for (const Shared<Layer>& layer : room->layers) {
            const auto* tiles = layer->as<TileLayer>();

            if (tiles && !tiles->inputs.tileset.empty()
                && (tiles->inputs.tileset == sheet.tileset.name
                    || std::ranges::count(usesOfArt(project, ArtKind::Tileset, sheet.tileset.name),
                                          fmt::format("rule set '{}'", tiles->rules))
                           > 0))
                return fail(
                    "the rules of '{}' in '{}' take tiles from another tileset by their numbers, and would not follow",
                    layer->name, name);
        }
    }
    return {};
}

Project withPictureValuesMoved(const Project& project, const Sheet& sheet, const TileMoves& moves)
{
    return withEachPictureValue(project, [&](Json& part) {
        const Point at = floored({part["x"].number().value_or(-1), part["y"].number().value_or(-1)});
        const auto found = part["image"] == sheet.tileset.file ? moves.find(keyAt(sheet.grid.cellAt(at))) : moves.end();
        if (found == moves.end())
            return;
        const Point to = at + sheet.grid.regionOf({found->second.column, found->second.row}).origin()
                         - sheet.grid.regionOf(sheet.grid.cellAt(at)).origin();
        part.set("x", to.x).set("y", to.y);
    });
}

/// Tiled's terrain sets are kept as it wrote them, and name tiles by their numbers.
void moveInTerrainSets(Tileset& tileset, const TileMoves& moves)
{
    static const QRegularExpression number(R"re(<wang(?:tile|set|color)\b[^>]*? tile(?:id)?="(\d+)")re");
    const int columns = std::max(tiled::notedColumnsOf(tileset), 1);
    if (!tileset.extras[tiled::notesKey].find(tiled::keptElements))
        return;
    for (Json& element : tileset.extras.edit(tiled::notesKey).edit(tiled::keptElements).editItems()) {
        QString text = QString::fromStdString(element.text());
        for (QRegularExpressionMatch match = number.match(text); match.hasMatch();
             match = number.match(text, match.capturedStart(1))) {
            const int old = match.captured(1).toInt();
            if (const auto found = moves.find({.row = old / columns, .column = old % columns}); found != moves.end())
                text.replace(match.capturedStart(1), match.capturedLength(1),
                             QString::number(found->second.row * columns + found->second.column));
        }
        element = text.toStdString();
    }
}

} // namespace

Result<Project> moveTiles(const Project& project, const std::string& tileset, std::span<const Point> cells, Point by)
{
    RW_CHECK(checkReadable(project, InRooms | InArt));
    RW_TRY(Sheet sheet, sheetOf(project, tileset));
    const CellSet moving = CellSet::of(cells);
    if (!moving.moved(by).without(CellSet::rectangle(Rect::at({}, sheet.cells()))).empty())
        return fail("they would not all be on the sheet; add a row or a column first");
    TileMoves moves;
    moving.forEach([&](Point cell) { moves[keyAt(cell)] = keyAt(cell + by); });
    moving.moved(by).without(moving).forEach([&](Point displaced) {
        Point freed = displaced - by;
        while (moving.contains(freed - by))
            freed -= by;
        moves[keyAt(displaced)] = keyAt(freed);
    });

    RW_CHECK(checkOthersCanFollow(project, sheet, moves));
    const Pixels before = sheet.pixels;
    for (const auto& [from, to] : moves)
        sheet.pixels = withBlock(std::move(sheet.pixels), blockOf(before, sheet.grid.regionOf({from.column, from.row})),
                                 sheet.grid.regionOf({to.column, to.row}).origin());
    for (auto [key, details] : std::exchange(sheet.tileset.tiles, {})) {
        for (AnimationFrame& frame : details.frames)
            frame.tile = moves.contains(frame.tile) ? moves[frame.tile] : frame.tile;
        sheet.tileset.tiles[moves.contains(key) ? moves[key] : key] = std::move(details);
    }
    moveInTerrainSets(sheet.tileset, moves);
    return sheet.keptIn(withPictureValuesMoved(withUsesMoved(project, tileset, moves), sheet, moves));
}

} // namespace rw
