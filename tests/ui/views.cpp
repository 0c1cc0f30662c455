#include "tests/ui/views.h"

#include "core/edit/grid_edits.h"
#include "core/edit/paint_edits.h"
#include "core/store/project_folder.h"
#include "core/store/report_file.h"
#include "editor/features/play/playtest_runner.h"
#include "editor/features/solver/solver_runner.h"
#include "runtime-preview/engine/engine.h"
#include "runtime-preview/replay/recording.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test {
namespace {

using User = const InASample&;
using enum View::Picture;

auto pressing(const char* keys)
{
    return [keys](User user) { user.press(keys); };
}

auto asking(const char* words)
{
    return [words](User user) { user.ask(words); };
}

auto clicking(const char* name)
{
    return [name](User user) { user.click(name); };
}

void lookAt(User user, Vec centre, double zoom)
{
    user.context().viewport.camera.jumpTo({centre, zoom});
    user.settle();
}

void generator(User user)
{
    user.menu("editorScripts.example.cave");
    user.answer("cave");
    user.click("button:Preview");
    user.item("figure:Preview");
}

void editorScript(User user)
{
    user.menu("editorScripts.example.scale_property");
    user.answer("scale");
    user.context().docks.show("console");
    user.fill("consoleField", "project.rooms()");
    user.click("button:Run");
}

void editRoom(User user, const std::string& room)
{
    user.doubleClick(user.at(room, {1, 1}));
    lookAt(user, user.boundsOf(room).centre(), 2);
}

void overview(User user)
{
    user.window().resize(1440, 860);
    user.click("issuesTab");
    user.click(user.at("farm", {1, 1}));
    user.ask("Show Links and Portals");
    lookAt(user, {225, 62}, 2);
}

void attaching(User user)
{
    user.ask("wilds");
    lookAt(user, {630, 60}, 1);
    user.beginDrag(user.at("lakeside", {10, 7}), user.at("lakeside", {10, 7}) + QPoint(5, 47));
}

void paintingBeside3d(User user)
{
    user.window().resize(1440, 860);
    user.press("Shift+F3");
    editRoom(user, "hall");
    lookAt(user, user.boundsOf("hall").centre() + Vec(0, 64), 1);
    user.click("terrainTab");
}

void painting(User user)
{
    editRoom(user, "lakeside");
    user.click("terrainTab");
    user.click("terrainList/row:water");
}

void wizard(User user)
{
    user.ask("New Rule Set");
    user.click("terrainTab");
    user.click("terrainList/row:water");
    user.context().viewport.palette.choose(
        Stamp::of(BrushCell{Tile{.tileset = "emberwood", .key = {.row = 10, .column = 0}}}));
}

void phantomWalls(User user)
{
    user.click(user.at("first_crossing", {2, 2}));
    user.press("M");
    user.choose("Edges", "open");
    lookAt(user, user.boundsOf("first_crossing").centre(), 2);
}

void path(User user)
{
    lookAt(user, {640, 0}, 1);
    user.press("Shift+M");
    user.click("check:Heat map");
    user.click(user.at("wood_edge", {2, 7}));
    user.click(user.at("ruins", {9, 7}));
}

void pausedGame(User user)
{
    user.click("playtestsTab");
    QTRY_VERIFY_WITH_TIMEOUT(
        user.part<editor::PlaytestRunner>().outcomeOf(user.project().playtests.entry(0).second->id), 60'000);
    user.panel("playtests").click(0);
    user.play().setPaused(true);
    user.play().stepBy(150 - user.play().frame());
    user.click("gameTab");
    QTRY_VERIFY_WITH_TIMEOUT(!user.sees("toast"), 60'000);
}

void solved(User user, const char* command)
{
    user.ask(command);
    QTRY_VERIFY_WITH_TIMEOUT(user.part<editor::SolverRunner>().solution(), 60'000);
}

void reach(User user)
{
    solved(user, "Show What Can Be Reached");
    lookAt(user, user.boundsOf("first_crossing").centre(), 2);
    QTest::mouseMove(&user.window(), user.at("first_crossing", {1, 10}));
}

void anIssue(User user)
{
    user.click("issuesTab");
    user.click("issuesList/row:2   The boar can be walked around");
}

Project withPond(const Project& project, const std::string& type)
{
    return must(paintTerrain(project, "farm", std::array{Point(3, 3)}, type));
}

void edit(User user)
{
    user.context().document.apply("Paint farm", withPond(user.project(), "water"));
}

auto editing(const char* command)
{
    return [command](User user) {
        edit(user);
        user.ask(command);
    };
}

void backups(User user)
{
    editing("Save")(user);
    user.ask("Restore a Backup");
}

void conflict(User user)
{
    edit(user);
    const Project saved = must(loadProject(user.folder));
    must(saveProject(user.folder, saved, withPond(saved, "rock")));
    user.item("dialogMessage");
}

void problems(User user)
{
    conflict(user);
    user.press("Esc");
    user.drag(user.at("cellar", {5, 5}), user.at("village_green", {5, 9}), Qt::AltModifier);
}

void searching(User user)
{
    user.press("Ctrl+Shift+F");
    user.type("king");
    QTRY_VERIFY(user.shell().search->rows()->count() > 4);
}

void anObject(User user)
{
    editRoom(user, "farm");
    user.press("O");
    user.click(user.at("farm", {13, 9}));
    user.click("classesTab");
}

void anObjectWhilePaused(User user)
{
    anObject(user);
    user.press("F5");
    user.press("F7");
}

void drawing(User user)
{
    user.ask("lanternfall tileset");
    user.doubleClick(user.within("cellPicker", {80, 80}));
}

void drawingOnTheCanvas(User user)
{
    editRoom(user, "village");
    user.press("Shift+D");
}

void collisionShapes(User user)
{
    user.ask("lanternfall tileset");
    user.click(user.within("cellPicker", Vec(4.5, 8.5) * (user.areaOf("cellPicker").width() / 16.0)));
    user.click("shapeTool:wand");
}

void findingUses(User user)
{
    painting(user);
    user.press("Ctrl+Shift+H");
    QTRY_VERIFY(user.textOf("useCount").contains("uses"));
}

void tuningInPlay(User user)
{
    user.ask("ActorStats");
    user.press("Ctrl+\\");
    user.press("F5");
    user.click(user.tableCell(2, 1));
}

void addingFiles(User user)
{
    user.menu("assets.add");
    user.doubleClick("card:assets");
}

void findingInATable(User user)
{
    user.ask("Events");
    user.press("Ctrl+F");
}

void playingLanternfall(User user)
{
    user.press("F5");
    user.holdUntil(Qt::Key_Right, [&user] { return user.play().frame() > 40; });
    user.press("F7");
}

/// Twelve players each follow the way through for a while, and then flounder.
void heatMap(User user)
{
    const Scratch downloads;
    const Project project = user.project();
    const std::vector<InputRun> way = runtime::inputOf(**project.playtests.find("whole_game_in_peace"), project);
    for (std::size_t player = 1; player <= 12; ++player) {
        std::vector<InputRun> input(way.begin(), way.begin() + static_cast<int>(way.size() * player / 48));
        std::ranges::copy(randomInput(player, 400), std::back_inserter(input));
        downloads.write(fmt::format("{}.report.json", player), fileText(reportOf(project, input)));
    }
    user.drop({downloads.path()});
    QTRY_VERIFY(user.sees("toast"));
    QTRY_VERIFY_WITH_TIMEOUT(!user.sees("toast"), 60'000);
    lookAt(user, user.boundsOf("first_crossing").centre(), 2);
}

void sculpting(User user)
{
    user.ask("highlands");
    user.doubleClick(user.at(user.boundsOf("lookout").centre()));
    user.press("Shift+H");
    lookAt(user, user.boundsOf("lookout").centre() - Vec(48, 32), 2);
}

void hexagonRules(User user)
{
    user.click(user.at("farm", {1, 1}));
    user.context().document.apply(
        "Hexagons", setGrid(user.project(), "farm", usualGrid(Orientation::Hexagonal, Size(8)).style, {14, 16}));
    wizard(user);
}

void anEvent(User user)
{
    user.context().tabs.show("event", user.project().registry("Events")->table.cell(0, 0).text());
}

} // namespace

std::vector<View> allViews()
{
    constexpr Template platformer = Template::Platformer;
    return {
        {"editor", overview, Window},
        {"world", [](User) {}, Middle},
        {"attach", attaching, Middle},
        {"room", painting, Window},
        {"wizard", wizard, Window},
        {"biome", asking("wood biome"), Window},
        {"dungeon", asking("Generate a Dungeon"), Window},
        {"generator", generator, Window},
        {"editor-script", editorScript},
        {"navmask", phantomWalls, Window, platformer},
        {"path", path, Middle},
        {"play", pausedGame, Window},
        {"solver", reach, Middle, platformer},
        {"issues", anIssue, Window},
        {"heat-map", heatMap, Middle, platformer},
        {"heights", sculpting, Window},
        {"3d", paintingBeside3d, Window, Template::Crawler},
        {"orbit", asking("Orbit in 3D")},
        {"first-person", pressing("F5"), None, Template::Crawler},
        {"hexagon-rules", hexagonRules},
        {"diamond-rules", asking("highland_floor rule")},
        {"table", asking("ActorStats"), Window},
        {"start", asking("Close Project")},
        {"platformer", pressing("F5"), None, platformer},
        {"metroidvania", playingLanternfall, None, Template::Metroidvania},
        {"script", asking("checkpoint script"), Window, Template::Metroidvania},
        {"event", anEvent, None, Template::Metroidvania},
        {"object", anObject},
        {"paused", anObjectWhilePaused},
        {"rules", asking("surfaces")},
        {"tileset", asking("emberwood tileset")},
        {"sprite", asking("player sprite")},
        {"image", drawing, Window, Template::Metroidvania},
        {"draw-pixels", drawingOnTheCanvas},
        {"collision", collisionShapes, Window, Template::Metroidvania},
        {"assets", pressing("Ctrl+B")},
        {"atlas", asking("Atlas")},
        {"classes", asking("Object Classes")},
        {"playtest", asking("reach_the_crypt")},
        {"playtests", clicking("playtestsTab")},
        {"key-order", [](User user) { solved(user, "Show the Order of Keys"); }},
        {"progress", asking("Chart the Progress")},
        {"history", editing("Show the History")},
        {"problems", problems},
        {"backups", backups},
        {"find", findingInATable},
        {"commands", pressing("Ctrl+P")},
        {"search", searching},
        {"shortcuts", pressing("Ctrl+K")},
        {"menu", pressing("Alt+V")},
        {"longest-menu", pressing("Alt+R")},
        {"help", pressing("F1")},
        {"uses", findingUses},
        {"split", tuningInPlay, Window},
        {"add-files", addingFiles},
        {"row-menu", [](User user) { user.rightClick("projectList/row:cellar"); }},
        {"choice", clicking("choice:Movement")},
        {"new", pressing("Ctrl+N")},
        {"open", pressing("Ctrl+O")},
        {"export", pressing("Ctrl+Shift+E")},
        {"name", pressing("F4")},
        {"unsaved", editing("Close Project")},
        {"conflict", conflict},
    };
}

} // namespace rw::test
