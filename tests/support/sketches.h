#pragma once

#include "core/layout/scene.h"
#include "core/store/files.h"

/// Rooms from rows of text: `#` is a wall, `/` and `\` are slopes, `-` a ledge, `H` a ladder, `~` water, `^` spikes and
/// anything else empty.
namespace rw::test {

using Rows = std::vector<std::string>;

/// Adds a room, and a free instance of it to the site `keep`.
Project withSketch(const Project& project, const std::string& name, const Rows& rows, Point at = {},
                   Size tile = {16, 16});
/// The site `keep`, with one room, `room`.
Project sketched(const Rows& rows);
/// The same terrain in four attached and linked rooms, which meet at a cell inside it.
Project sketchedInFour(const Rows& rows, Point cut);
Scene keepOf(const Project& project);

/// One of Sturtevant's benchmark maps, with its queries.
struct PathBenchmark {
    struct Query {
        Point from;
        Point to;
        double length;
    };

    Rows rows;
    std::vector<Query> queries;
};
PathBenchmark readPathBenchmark(const Path& map);

} // namespace rw::test
