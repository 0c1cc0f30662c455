#pragma once

#include "core/edit/blank_project.h"
#include "core/edit/layer_edits.h"
#include "core/edit/room_edits.h"
#include "core/edit/room_resize.h"
#include "core/edit/site_edits.h"
#include "core/edit/subject_edits.h"
#include "core/layout/scene.h"
#include "core/terrain/collision_layers.h"
#include "importers/import.h"
#include "tests/support/suite.h"

#include <QStringList>

namespace rw::test {

inline const std::string keep = "keep";

/// For fixes and merges. Its ids are the same in every run, and none is one that a test's own source gives.
inline IdSource& freshIds()
{
    static IdSource ids(0xf1e5);
    return ids;
}

/// A site, `keep`, with one free instance at 0,0 of each of these empty rooms. Sizes are in tiles of 16 px.
inline Project siteOf(const std::vector<std::pair<std::string, Size>>& rooms)
{
    IdSource ids(1);
    Project project = must(newSite(blankProject("test"), keep, ids));
    for (const auto& [name, size] : rooms)
        project = must(addInstance(must(newRoom(project, name, size, {16, 16}, ids)), keep, name, name, {}));
    return project;
}

inline Rect boundsOf(const Project& project, const std::string& instance, const std::string& site = keep)
{
    return must(sceneOf(project, {Subject::Kind::Site, site})).find({"", instance})->bounds;
}

inline Result<Imported> importOne(const Path& file, const Project& into = blankProject("test"),
                                  const ImportOptions& options = {})
{
    return importFiles(into, std::span(&file, 1), options);
}

inline QString warningsOf(const Imported& imported)
{
    QString all;
    for (const Error& warning : imported.warnings)
        all += QString::fromStdString(warning.text()) + '\n';
    return all;
}

inline const Layer& layerNamed(const Room& room, std::string_view name)
{
    const auto found =
        std::ranges::find(room.layers, name, [](const Shared<Layer>& layer) { return std::string_view(layer->name); });
    return **must(found == room.layers.end() ? fail("no layer '{}'", name) : Result<const Shared<Layer>*>(&*found));
}

/// A row of `#` and `.` for each row of the room, joined by `/`.
inline QString solidCells(const Room& room)
{
    QStringList rows;
    KeyGrid terrain = room.terrain();
    for (const Shared<Layer>& layer : room.layers)
        terrain = layer->walls ? withWalls(terrain, room, *layer, [](const std::string&) { return false; }) : terrain;
    for (int y = 0; y < room.size.y; ++y) {
        rows.append("");
        for (int x = 0; x < room.size.x; ++x)
            rows.back() += terrain.at({x, y}) == solidTerrain ? '#' : '.';
    }
    return rows.join('/');
}

} // namespace rw::test
