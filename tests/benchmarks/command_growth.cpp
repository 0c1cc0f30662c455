#include "core/edit/object_edits.h"
#include "core/store/project_folder.h"
#include "tests/benchmarks/command_cost.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/sample_tables.h"

#include <cmath>

namespace rw::test {
namespace {

/// A command, and how to make its input of any size in a folder. The project there is `game`.
struct Job {
    const char* what;
    int size;
    QString command;
    std::function<void(const Scratch&, int)> prepare;
};

Cost costAt(const Job& job, int size)
{
    Cost best;
    for (int attempt = 0; attempt < 3; ++attempt) {
        const Scratch scratch;
        job.prepare(scratch, size);
        best = std::ranges::min(best, costOnce(scratch.path(), program(), job.command.split(' ')), {}, &Cost::seconds);
    }
    return best;
}

std::string lines(int count, const std::function<std::string(int)>& line, const char* between = "\n")
{
    std::string text;
    for (int index = 0; index < count; ++index)
        text += (index == 0 ? "" : between) + line(index);
    return text;
}

void writePile(const Scratch& scratch, int rooms)
{
    Project project = siteOf({{"room", {16, 12}}});
    for (int index = 1; index < rooms; ++index)
        project = must(addInstance(project, keep, std::to_string(index), "room", {}));
    must(createProject(scratch / "game", project));
}

void writeMisspeltCells(const Scratch& scratch, int rows)
{
    Project project = blankProject("game");
    const std::string cells = lines(rows, [](int row) { return fmt::format(R"(["r{0}", "{0}"])", row); }, ",\n");
    project.registries = project.registries.with(
        "Loot", Registry{"registries/data/loot.bejson",
                         must(readBejson(tableText("104", R"("Loot")", {"id:string", "worth:integer"}, cells)))});
    must(createProject(scratch / "game", project));
}

/// A square room with that many coins, a start and a goal.
Project roomOfCoins(int coins)
{
    const int side = static_cast<int>(std::sqrt(coins)) + 2;
    Project project =
        withObject(withObject(siteOf({{"room", {side, side}}}), "start", {0, 0}), "goal", Point(side - 1));
    for (int coin = 0; coin < coins; ++coin)
        project = withObject(project, "pickup", {coin % side, 1 + coin / side}, R"({"item": "coin"})");
    return project;
}

void writeCopiedRoom(const Scratch& scratch, int objects)
{
    must(createProject(scratch / "game", roomOfCoins(objects)));
    std::filesystem::copy(scratch / "game/rooms/room.room.json", scratch / "game/rooms/copy.room.json");
}

/// Each room is added, and from the second on has a step of that kind with the one before.
auto script(const char* step)
{
    return [step](const Scratch& scratch, int rooms) {
        must(createProject(scratch / "game", siteOf({})));
        scratch.write("steps", lines(rooms, [step](int room) {
                          return fmt::format("room new r{0} --size 8x8\nsite add keep r{0} --at {1},0\n", room,
                                             room * 128)
                                 + (room == 0 ? "" : fmt::format(fmt::runtime(step), room - 1, room));
                      }));
    };
}

void writeLongWorld(const Scratch& scratch, int maps)
{
    scratch.write("m.tmx", R"(<map width="4" height="4" tilewidth="16" tileheight="16"/>)");
    scratch.write(
        "w.world",
        R"({"type": "world", "maps": [)"
            + lines(
                maps, [](int map) { return fmt::format(R"({{"fileName": "m.tmx", "x": {}, "y": 0}})", map * 64); }, ",")
            + "]}");
}

void writeWideTable(const Scratch& scratch, int columns)
{
    const auto text = [columns](int changed) {
        return "id,"
               + lines(
                   columns, [](int column) { return fmt::format("c{}", column); }, ",")
               + '\n' + lines(20, [&](int row) {
                     return fmt::format("r{},", row)
                            + lines(columns, [&](int) { return row == changed ? "7" : "1"; }, ",");
                 });
    };
    for (const auto& [name, changed] : {std::pair("base", -1), {"ours", 3}, {"theirs", 9}}) {
        scratch.write("t.csv", text(changed));
        roomwright({"registry", "convert", "t.csv", "t.bejson"}, scratch.path());
        std::filesystem::rename(scratch / "t.bejson", scratch / (std::string(name) + ".bejson"));
    }
}

void writeKeys(const Scratch& scratch, int keys)
{
    Project project = sketched({std::string(2 * keys + 2, '.')});
    project = withObject(withObject(project, "start", {keys, 0}), "goal", {2 * keys + 1, 0});
    for (int key = 0; key < keys; ++key) {
        const std::string name = fmt::format(R"({{"key": "k{}"}})", key);
        project = withObject(withObject(project, "key", {key, 0}, name), "door", {keys + 1 + key, 0}, name);
    }
    must(createProject(scratch / "game", project));
}

} // namespace

void measureCommandGrowth()
{
    const Job jobs[] = {
        {"Check a pile of {} rooms", 3000, "-C game check", writePile},
        {"Fix {} misspelt cells", 3000, "-C game check --fix", writeMisspeltCells},
        {"Fix the ids of {} copied objects", 3000, "-C game check --fix", writeCopiedRoom},
        {"Apply {} rooms with portals", 3000, "-C game apply steps", script("portal add r{} 1,1 r{} 2,2")},
        {"Apply a chain of {} attachments", 3000, "-C game apply steps", script("site attach keep r{} right r{}")},
        {"Import a world of {} maps in a line", 10'000, "-C game import w.world", writeLongWorld},
        {"Merge a table of {} columns", 3000, "merge base.bejson ours.bejson theirs.bejson", writeWideTable},
        {"Read a CSV of {} columns back", 3000, "registry convert t.csv base.bejson", writeWideTable},
        {"Solve a room of {} coins", 10'000, "-C game solve --site keep",
         [](const Scratch& scratch, int coins) { must(createProject(scratch / "game", roomOfCoins(coins))); }},
        {"Solve {} keys and their doors", 100, "-C game solve --site keep", writeKeys}};
    for (const Job& job : jobs) {
        const Cost large = costAt(job, job.size);
        const Cost small = costAt(job, job.size / 10);
        report(fmt::format(fmt::runtime(job.what), job.size), large.seconds, "a tenth", small.seconds, linear);
        reportMemory(large.megabytes, small.megabytes);
    }
}

} // namespace rw::test
