#include "tests/support/games.h"

#include "core/edit/registry_edits.h"
#include "core/edit/script_edits.h"
#include "core/json/json_scanner.h"
#include "core/samples/kit.h"
#include "core/store/project_folder.h"
#include "runtime-preview/player/player.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

namespace rw::test {

Project withRecord(const Project& project, const std::string& table, const std::string& key, const std::string& fields)
{
    const Table& own = project.registry(table)->table;
    std::size_t row = 0;
    while (row < own.rows.size() && own.cell(row, 0) != key)
        ++row;
    IdSource ids(1);
    Project changed = row < own.rows.size()
                          ? project
                          : must(addRecord(project, table, Json::object().add(own.columns()[0].name, key), ids));
    const Json cells = must(parseJson(fields));
    for (const std::string& column : cells.keys())
        changed = must(setCell(changed, table, row, own.findColumn(column).value(), cells[column]));
    return changed;
}

Report reportOf(const Project& project, const std::vector<InputRun>& input)
{
    Playtest run = runtime::runOf(must(gameOf(project)));
    run.input = input;
    runtime::Player player = must(runtime::Player::start(stageOf(project), run));
    player.catchUp(mostFrames);
    return player.report();
}

Project fromTheSide(const Project& project)
{
    Settings settings = *project.settings;
    settings.movement = Movement::Platformer;
    return project.with(std::move(settings));
}

Project withObject(const Project& project, const std::string& className, Point cell, const std::string& fields,
                   const std::string& room, Object object)
{
    IdSource ids(Id{}.derive(fmt::format("{} {} {} {} {}", className, cell.x, cell.y, room, fields)).value);
    object.id = object.id ? object.id : ids.next();
    object.className = className;
    object.position = cell * 16;
    object.size = object.size == Vec() && object.points.empty() ? Vec(16) : object.size;
    const Json given = must(parseJson(fields));
    for (const std::string& name : given.keys()) {
        const ObjectClass* kind = project.settings->classNamed(className);
        const Field* field = kind ? kind->field(name) : nullptr;
        object.properties.push_back({name,
                                     field                    ? field->type
                                     : given[name].isString() ? "text"
                                     : given[name].number()   ? "int"
                                                              : "bool",
                                     given[name]});
    }
    return must(addObject(project, room, object, ids));
}

Project withBehaviour(const Project& project, const std::string& name, const std::string& text)
{
    return withScript(project.scripts.contains(name) ? project : must(addBlankScript(project, name)), name, text);
}

Project withKitObject(const Project& project, const std::string& name, Point cell, const std::string& fields,
                      Size cells)
{
    return withObject(project.scripts.contains(name) ? project : must(addFromKit(project, name, name)), name, cell,
                      fields, "room", {.size = cells * 16});
}

Project loadSample(std::string_view name)
{
    return must(loadProject(fixtures() / "../../resources/samples" / name));
}

std::shared_ptr<runtime::Stage> stageOf(const Project& project)
{
    return std::make_shared<runtime::Stage>(Resolver(project));
}

Playtest runIn(const Project& project, const std::optional<Point>& cell)
{
    const Scene scene = keepOf(project);
    const Vec at =
        Vec(cell.value_or(Point{}) * 16) + (project.settings->movement == Movement::TopDown ? Vec(8) : Vec(8, 4));
    return runtime::runOf({Subject::Kind::Site, keep}, cell ? scene.at(at, 0) : nullptr, at);
}

Played::Played(const Project& project, const std::optional<Point>& cell, const std::string& plan)
    : engine([&] {
          Playtest run = runIn(project, cell);
          run.plan = must(parseJson(plan));
          return must(runtime::startGame(stageOf(project), run));
      }())
{
    engine.listeners.emplace_back([](const runtime::System& system, const runtime::SystemHealth& health) {
        must(system.id == "faulty" ? Result<>() : fail("the system '{}' threw: {}", system.id, health.lastFailure));
    });
}

Vec Played::hold(const runtime::Input& input, int steps)
{
    for (int step = 0; step < steps; ++step) {
        engine.step(input);
        events.insert(events.end(), engine.events().begin(), engine.events().end());
    }
    return body().position;
}

std::vector<Json> Played::eventsOf(std::string_view type) const
{
    std::vector<Json> found;
    std::ranges::copy_if(events, std::back_inserter(found),
                         [type](const Json& event) { return event["type"].text() == type; });
    return found;
}

std::vector<InputRun> randomInput(std::uint64_t seed, int frames)
{
    Random random{seed};
    std::vector<InputRun> input;
    for (; frames > 0; frames -= input.back().frames)
        input.push_back({static_cast<std::uint16_t>(random.below(512)), std::min(frames, random.between(1, 30))});
    return input;
}

Project twoRooms(Movement movement)
{
    return must(loadProject(fixtures() / (movement == Movement::TopDown ? "meadow" : "ledges")));
}

Project busyGame(Movement movement)
{
    Project project =
        sketchedInFour({"########################################", "#......................................#",
                        "#......................................#", "#....---H...........................---#",
                        "#.......H.........----.................#", "#.......H..................#...........#",
                        "#.......H....../#\\.........#~~~~~~#....#", "#.......H...../###\\....^...#~~~~~~#....#",
                        "########################################"},
                       {20, 5});
    project = withRecord(project, "ActorStats", "player", R"({"max_health": 1000000})");
    int x = 1;
    for (const std::string_view behaviour : runtime::behaviourWords.words) {
        const std::string name(behaviour);
        project = withRecord(
            project, "ActorStats", name,
            fmt::format(
                R"({{"max_health": 900, "atk": 3, "def": 0, "speed": 40, "xp_reward": 60, "knockback_force": 90, "group": "enemy", "passive": "{}"}})",
                name));
        project = withObject(project, "spawn", {x % 18 + 1, 2}, fmt::format(R"({{"actor": "{}"}})", name),
                             x < 18 ? "0" : "1");
        x += 3;
    }
    project = withObject(project, "path", {2, 4}, "{}", "0",
                         {.id = {7}, .shape = Shape::Polyline, .points = {{0, 0}, {60, 20}}});
    project = withObject(project, "platform", {2, 4}, R"({"path": "0000000000000007"})", "0");
    project = withObject(withObject(project, "key", {4, 2}, "{}", "2"), "door", {1, 2}, "{}", "3");
    project =
        withObject(withObject(project, "pickup", {6, 2}, R"({"item": "iron_sword"})", "2"), "start", {2, 2}, "{}", "2");
    return movement == Movement::TopDown ? project : fromTheSide(project);
}

} // namespace rw::test
