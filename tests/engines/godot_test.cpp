#include "exporters/export.h"
#include "tests/engines/trial.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test {
namespace {

RW_TEST(godotDrawsAndCollidesAsTheEditorDoes)
{
    NEED_JUDGES("browser");
    const Trial trial("godot");
    const Json found = must(inBrowser("godot.js", trial.job()));
    const QString faults =
        trial.pictureFaults() + trial.collisionFaults(answersIn(found), Trial::Collision::ExactShapes);
    QVERIFY2(faults.isEmpty(), qPrintable(faults));
    for (std::size_t index = 0; const Trial::Game& game : trial.games()) {
        const Project& project = game.project;
        QVERIFY(found["games"].items()[index++]["loaded"].number()
                > project.sites.size() + project.worlds.size() + project.sprites.size() + project.registries.size());
    }
}

/// `room` has a wall to walk round, and `east` is beside it. The oddities are a room of no site.
Project gameForGodot()
{
    const Project odd = oddities();
    Project project = withSketch(sketched({"...#..", "......"}), "east", {"..", ".."}, {96, 0});
    project = withObject(withObject(project, "start", {0, 0}), "pickup", {1, 1}, R"({"item": "coin"})");
    project = withObject(project, "goal", {4, 1}, R"({"two words": "say \"hi\" \\"})");
    std::tie(project.tilesets, project.assets) = std::tie(odd.tilesets, odd.assets);
    return withRecord(project.with(*odd.room("oddities")), "Items", "token", R"({"name": "A \"coin\""})");
}

RW_TEST(inGodotTheWalkerWalksAndObjectsPathsAndDataAreThere)
{
    NEED_JUDGES("browser");
    const Scratch scratch;
    scratch.write("objects/pickup.tscn", "[gd_scene format=3]\n[node name=\"Pickup\" type=\"Sprite2D\"]\n");
    must(exportProject(gameForGodot(), "godot", scratch.path()));
    const std::string first = "get_tree().get_first_node_in_group";
    const std::string flips = R"(Resources.load("res://rooms/oddities.tscn").instantiate().get_node("Flips"))";
    const std::string lamp = fmt::format("{0}.tile_set.get_source({0}.get_cell_source_id(Vector2i(1, 8)))", flips);
    const std::pair<std::string, std::string> questions[] = {
        {R"(round(get_node("Walker").position.x))", "42.0"},
        {first + R"(("pickup").get_class())", "Sprite2D"},
        {first + R"(("pickup").get_meta("item"))", "coin"},
        {first + R"(("goal").global_position)", "(64.0, 16.0)"},
        {first + R"(("goal").get_meta("properties")["two words"])", R"(say "hi" \)"},
        {R"(get_node("Level/east").position)", "(96.0, 0.0)"},
        {"Navigation.simplify_path(Navigation.map_get_path(map, Vector2(8, 8), Vector2(120, 8), true), 0.1)",
         "[(8.0, 8.0), (48.0, 16.0), (64.0, 16.0), (120.0, 8.0)]"},
        {R"(Resources.load("res://registries/Items.tres").data.back()["name"])", R"(A "coin")"},
        {flips + R"(.get_cell_tile_data(Vector2i(1, 8)).get_custom_data("glow"))", "2.0"},
        {flips + R"(.get_cell_tile_data(Vector2i(1, 8)).get_custom_data("class"))", "lamp"},
        {lamp + ".get_tile_animation_total_duration(Vector2i(0, 0))", "60.75"}};
    Json asked = Json::array();
    for (const auto& [question, answer] : questions)
        asked.push(question);
    const Json found =
        must(inBrowser("godot.js", Json().add("folder", scratch.path().string()).add("questions", asked)));
    for (std::size_t index = 0; const auto& [question, answer] : questions)
        QCOMPARE(QString::fromStdString(fmt::format("{} is {}", question, found["answers"].items()[index++].text())),
                 QString::fromStdString(fmt::format("{} is {}", question, answer)));
}

RW_TEST(exportingAgainLeavesTheUsersOwnGodotFilesAlone)
{
    const Scratch scratch;
    must(exportProject(twoRooms(), "godot", scratch / "game"));
    const Path own[] = {"game/project.godot", "game/walk/walker.gd", "game/rooms/mine.tscn"};
    for (const Path& file : own)
        scratch.write(file, "mine");
    QVERIFY(must(exportProject(twoRooms(), "godot", scratch / "game")).warnings.empty());
    for (const Path& file : own)
        QCOMPARE(must(readFile(scratch / file)), "mine");
    must(exportProject(twoRooms(), "godot", scratch / "game/levels"));
    QVERIFY(isFile(scratch / "game/levels/rooms/hall.tscn") && !isFile(scratch / "game/levels/project.godot"));
}

} // namespace
} // namespace rw::test
