#include "core/edit/paint_edits.h"
#include "runtime-preview/solver/solver.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/sketches.h"

#include <random>

namespace rw::test {
namespace {

/// A floor, and over it storeys of ledges and blocks that can mostly be jumped between.
Rows storeys(Size size, std::mt19937& random)
{
    Rows rows(size.y, std::string(size.x, '.'));
    rows.back().assign(size.x, '#');
    for (int y = size.y - 4; y > 2; y -= 3) {
        for (int x = 3 + static_cast<int>(random() % 4); x < size.x - 8; x += 8 + static_cast<int>(random() % 3))
            rows[y].replace(x, 4, 4, random() % 2 == 0 ? '#' : '-');
    }
    return rows;
}

runtime::Solution finish(runtime::Solver& solver, const Project& project)
{
    runtime::Solution solution = must(solver.solve(project, {Subject::Kind::Site, keep}));
    must(solution.finishable == true ? Result<>() : fail("{}", solution.reason));
    return solution;
}

double secondsToSolve(const Project& project)
{
    return secondsFor([&] {
        runtime::Solver solver;
        finish(solver, project);
    });
}

Project roomOf(Size size)
{
    std::mt19937 random(1);
    return fromTheSide(
        withObject(withObject(sketched(storeys(size, random)), "start", {0, size.y - 2}), "goal", size - Point(1, 2)));
}

/// Each key is a little way before its door, which is as tall as its room.
Project hundredRooms(Size size)
{
    std::mt19937 random(1);
    Project project = fromTheSide(siteOf({}));
    for (int index = 0; index < 100; ++index) {
        const std::string name = std::to_string(index);
        const std::string key = fmt::format(R"({{"key": "k{}"}})", index / 25);
        project = withSketch(project, name, storeys(size, random));
        project =
            index == 0 ? project : must(attach(project, keep, name, {std::to_string(index - 1)}, Linking::TwoWay));
        if (index % 25 == 10)
            project = withObject(project, "key", {1, size.y - 5}, key, name);
        if (index % 25 == 20)
            project = withObject(project, "door", {size.x - 1, -8}, key, name, {.size = {16, (size.y + 7) * 16}});
    }
    return withObject(withObject(project, "start", {0, size.y - 2}, "{}", "0"), "goal", size - Point(1, 2), "{}", "99");
}

} // namespace

void measureSolving()
{
    const Size screen(30, 17);
    report("Solve a platformer room of four screens", secondsToSolve(roomOf(screen * 2)), "one screen",
           secondsToSolve(roomOf(screen)), within(0.1));
    Project world = hundredRooms(screen);
    const double whole = secondsToSolve(world);
    report("Solve 100 rooms with 4 keys", whole, "one such room", secondsToSolve(roomOf(screen)), within(3));
    runtime::Solver solver;
    const std::size_t states = finish(solver, world).states;
    int column = 8;
    const double again = secondsFor([&] {
        world = must(paintTerrain(world, "50", std::vector{Point(column += 2, screen.y - 2)}, "stone_wall"));
        finish(solver, world);
    });
    report(fmt::format("Solve its {} states again after one edit", states), again, "the first time", whole,
           atMost(0.1));
}

} // namespace rw::test
