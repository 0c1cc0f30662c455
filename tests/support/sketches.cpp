#include "tests/support/sketches.h"

#include "core/edit/paint_edits.h"
#include "core/layout/seams.h"
#include "tests/support/sample_project.h"

#include <sstream>

namespace rw::test {

Project withSketch(const Project& project, const std::string& name, const Rows& rows, Point at, Size tile)
{
    IdSource ids(Id{}.derive(name).value);
    Project changed = must(
        addInstance(must(newRoom(project, name, Size(rows[0].size(), rows.size()), tile, ids)), keep, name, name, at));
    const std::pair<char, const char*> types[] = {{'#', "solid"}, {'/', "slope_right"}, {'\\', "slope_left"},
                                                  {'-', "ledge"}, {'H', "ladder"},      {'~', "water"},
                                                  {'^', "spikes"}};
    for (const auto& [mark, type] : types) {
        std::vector<Point> cells;
        for (std::size_t y = 0; y < rows.size(); ++y) {
            for (std::size_t x = rows[y].find(mark); x != std::string::npos; x = rows[y].find(mark, x + 1))
                cells.emplace_back(x, y);
        }
        changed = cells.empty() ? changed : must(paintTerrain(changed, name, cells, type));
    }
    return changed;
}

Project sketched(const Rows& rows)
{
    return withSketch(siteOf({}), "room", rows);
}

Project sketchedInFour(const Rows& rows, Point cut)
{
    Project project = siteOf({});
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Point far(quarter % 2, quarter / 2);
        const Rect area = Rect::between(cut * far, cut * (1 - far) + Size(rows[0].size(), rows.size()) * far);
        Rows part;
        for (int y = area.y; y < area.bottom(); ++y)
            part.push_back(rows[y].substr(area.x, area.width));
        project = withSketch(project, std::to_string(quarter), part, area.origin() * 16);
    }
    return project.with(withInferredConnections(project, *project.site(keep)));
}

Scene keepOf(const Project& project)
{
    return must(sceneOf(project, {Subject::Kind::Site, keep}));
}

PathBenchmark readPathBenchmark(const Path& map)
{
    PathBenchmark benchmark;
    std::istringstream words(must(readFile(map)));
    std::string word;
    while (words >> word && word != "map") {
    }
    while (words >> word) {
        std::ranges::replace_if(word, [](char cell) { return cell != '.'; }, '#');
        benchmark.rows.push_back(word);
    }
    std::istringstream queries(must(readFile(map.string() + ".scen")));
    std::getline(queries, word);
    for (PathBenchmark::Query query{}; queries >> word >> word >> word >> word >> query.from.x >> query.from.y
                                       >> query.to.x >> query.to.y >> query.length;)
        benchmark.queries.push_back(query);
    return benchmark;
}

} // namespace rw::test
