#include "core/layout/site_json.h"
#include "core/registry/csv.h"
#include "core/registry/delimited.h"
#include "exporters/export_job.h"
#include "exporters/json/json_export.h"
#include "exporters/tiled_notes.h"

#include <fmt/format.h>

namespace rw {
namespace {

template <class Cell, class Append>
std::string gridText(const Grid<Cell>& grid, const Rect& cells, Append append)
{
    std::string text;
    grid.forEachRow(cells, [&](int, std::span<const Cell> row) {
        for (const Cell cell : row) {
            append(text, cell);
            text += ',';
        }
        text.back() = '\n';
    });
    return text;
}

std::string keysText(const KeyGrid& grid, const Rect& cells)
{
    // A line with nothing on it would not count as a row.
    std::vector<std::string> words{cells.width == 1 ? "\"\"" : ""};
    for (const std::string& key : grid.legend)
        words.push_back(delimitedCell(key, ','));
    return gridText(grid.cells, cells, [&](std::string& text, std::uint16_t cell) { text += words[cell]; });
}

std::string line(std::span<const Json> cells)
{
    std::string text;
    for (const Json& cell : cells)
        text += delimitedCell(cell, ',') + ',';
    text.back() = '\n';
    return text;
}

/// A line of the keys, and then those values of each record.
std::string recordsText(const std::vector<Json>& keys, std::span<const Json> records)
{
    std::string text = line(keys);
    for (const Json& record : records) {
        std::vector<Json> cells(keys.size());
        std::ranges::transform(keys, cells.begin(), [&](const Json& key) { return record[key.text()]; });
        text += line(cells);
    }
    return text;
}

/// Layers are taken from the room as a game gets it, so that the two cannot disagree.
void addRoom(const ResolvedRoom& room, Output& output)
{
    const std::string& name = room.room->name;
    output.files.write(name + ".csv", keysText(room.terrainKeys(), room.room->cells()));
    if (!room.room->heights.cells.empty())
        output.files.write("heights/" + name + ".csv",
                           gridText(room.room->heights.cells, room.room->cells(),
                                    [](std::string& text, std::uint8_t height) { text += std::to_string(height); }));
    const Json json = roomForGame(room);
    FileNames names;
    for (std::size_t index = 0; index < room.layers.size(); ++index) {
        const Layer& own = *room.layers[index].layer;
        const Json& layer = json["layers"].items()[index];
        const std::string stem = fmt::format("layers/{}/{}", name, names.stemFor(own.name));
        if (const auto* data = own.as<DataLayer>())
            output.files.write(stem + ".csv", keysText(*data, room.layers[index].cells));
        if (own.as<ObjectLayer>())
            output.files.write(stem + ".csv",
                               recordsText({"id", "name", "class", "shape", "x", "y", "width", "height", "rotation",
                                            "visible", "points", "text", "tile", "properties"},
                                           layer["objects"].items()));
        if (!own.as<TileLayer>())
            continue;
        std::string numbers;
        for (const Json& row : layer["cells"].items())
            numbers.append(row.text(), 1, row.text().size() - 2) += '\n';
        output.files.write(stem + ".csv", std::move(numbers));
        const auto beside = [&](const char* part) {
            return fmt::format("layers/{}/{}.csv", name, names.stemFor(own.name + part));
        };
        output.files.write(beside(".tiles"), recordsText({"tileset", "image", "x", "y", "width", "height", "flipX",
                                                          "flipY", "flipDiagonal"},
                                                         layer["tiles"].items()));
        if (!layer["loose"].empty())
            output.files.write(beside(".loose"), recordsText({"tile", "x", "y", "alpha"}, layer["loose"].items()));
    }
}

std::set<std::string> lossesOf(const Project& project)
{
    std::set<std::string> losses;
    const auto note = [&](bool isLost, const char* what) {
        if (isLost)
            losses.insert(what);
    };
    for (const auto& [name, room] : project.rooms) {
        note(!room->properties.empty() || !room->className.empty() || room->background,
             "a room's class, background and properties");
        for (const Shared<Layer>& layer : room->layers) {
            note(!layer->properties.empty() || !layer->className.empty(), "a layer's class and properties");
            note(layer->look != LayerLook{} && !layer->as<TerrainLayer>(),
                 "a layer's visibility, opacity, offset, parallax and tint");
            note(layer->as<ImageLayer>(), "image layers");
            note(layer->as<GroupLayer>(), "groups");
        }
    }
    for (const auto& [name, tileset] : project.tilesets)
        note(!tileset->properties.empty() || tileset->offset != Point{} || tileset->transparent
                 || !tileset->tiles.empty(),
             "what a tileset says about its tiles");
    for (const auto& [name, site] : project.sites)
        note(!site->links.empty(), "links");
    note(!project.sprites.empty(), "sprites");
    return losses;
}

} // namespace

Result<> exportCsv(ExportJob& job)
{
    if (const std::set<std::string> losses = lossesOf(job.project); !losses.empty())
        job.warnings.push_back({fmt::format("CSV has no place for {}", fmt::join(losses, ", "))});
    warnOfTiledNotes(job.project, {}, job.warnings);
    job.forEachRoom(addRoom);
    FileNames names;
    for (const auto& [name, registry] : job.project.registries)
        job.files.write(fmt::format("registries/{}.csv", names.stemFor(name)), tableAsCsv(registry->table, ','));
    for (const auto& [name, site] : job.project.sites)
        job.files.write(fmt::format("sites/{}.csv", name),
                        recordsText({"id", "room", "x", "y", "width", "height", "depth"},
                                    layoutAsJson(job.project, *site)["rooms"].items()));
    return job.addImages();
}

} // namespace rw
