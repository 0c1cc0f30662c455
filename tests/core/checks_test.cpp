#include "core/check/checker.h"
#include "core/edit/asset_edits.h"
#include "core/edit/biome_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/paint_edits.h"
#include "core/edit/portal_edits.h"
#include "core/edit/registry_edits.h"
#include "core/edit/room_edits.h"
#include "core/edit/room_resize.h"
#include "core/json/json_scanner.h"
#include "core/registry/game_tables.h"
#include "core/store/project_folder.h"
#include "core/store/project_texts.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"
#include "tests/support/sketches.h"

#include <QTest>

#include <random>

namespace rw::test {
namespace {

/// Two linked rooms with a start, a key, its door and a portal, in which no check finds anything.
Project sound()
{
    Project project = withSketch(sketched({"#####", "#....", "#####"}), "east", {"####", "...#", "####"}, {80, 0});
    project = must(attach(project, keep, "east", {"room"}, Linking::TwoWay));
    project = withObject(withObject(project, "start", {1, 1}), "key", {2, 1}, R"({"key": "red"})");
    project = withObject(withObject(project, "door", {1, 1}, R"({"key": "red"})", "east"), "spawn", {3, 1},
                         R"({"actor": "slime"})");
    IdSource ids(5);
    return must(addPortal(project, {"back", "east", {2, 1}, "room", {4, 1}}, ids));
}

Project withSite(const Project& project, const std::function<void(Site&)>& change)
{
    Site site = *project.site(keep);
    change(site);
    return project.with(std::move(site));
}

Project withRoom(const Project& project, const std::function<void(Room&)>& change)
{
    Room room = *project.room("east");
    change(room);
    return project.with(std::move(room));
}

Project painted(const Project& project, Point cell, const std::string& type, const std::string& room = "room")
{
    return must(paintTerrain(project, room, std::vector{cell}, type));
}

struct Fault {
    const char* check;
    Project (*make)(const Project&);
    enum { Unfixed, Fixed, FixedSafely } fix = Unfixed;
};

const Fault faults[] = {
    {"layout-reference",
     [](const Project& project) {
         return withSite(project,
                         [](Site& site) { site.links = site.links.with(linkKey("room", "x"), Link{"room", "x"}); });
     },
     Fault::FixedSafely},
    {"world-reference",
     [](const Project& project) {
         return project.with(World{Id{3}, "w", decltype(World::sites)().with("a", {.site = "gone"})});
     }},
    {"portal-target",
     [](const Project& project) { return withRecord(project, "Portal", "back", R"({"targetX": 40})"); }},
    {"playtest-reference",
     [](const Project& project) { return project.with(Playtest{.id = Id{3}, .name = "p", .room = "gone"}); }},
    {"row-reference",
     [](const Project& project) {
         Project changed = project;
         changed.registries = project.registries.with(
             "Loot", Registry{"registries/data/loot.bejson", newTable({.recordType = "Loot",
                                                                       .columns = columnsOf("id item_id_fk"),
                                                                       .rows = {{"a", "gone"}}})});
         return changed;
     }},
    {"cell-value",
     [](const Project& project) { return withRecord(project, "ActorStats", "slime", R"({"atk": "12"})"); },
     Fault::FixedSafely},
    {"duplicate-key", [](const Project& project) { return must(setCell(project, "Items", 1, 0, "potion")); }},
    {"duplicate-id",
     [](const Project& project) { return withRoom(project, [&](Room& room) { room.id = project.room("room")->id; }); },
     Fault::FixedSafely},
    {"duplicate-id",
     [](const Project& project) {
         return withObject(withObject(project, "goal", {0, 1}, "{}", "east", {Id{7}}), "goal", {4, 1}, "{}", "room",
                           {Id{7}});
     },
     Fault::FixedSafely},
    {"biome-rule",
     [](const Project& project) {
         return withRoom(
             withRecord(
                 project, "Biome", "b",
                 R"({"generationMode": "structured", "base": "grass", "clusters": "[{\"type\": \"path\", \"scale\": 4, \"threshold\": 0.5}]"})"),
             [](Room& room) { room.biome = "b"; });
     },
     Fault::Fixed},
    {"missing-file", [](const Project& project) { return project.with(SpriteSheet{Id{3}, "s", "assets/gone.png"}); }},
    {"overlap", [](const Project& project) { return must(moveInstance(project, keep, "east", {70, 0})); }},
    {"loose-attachment",
     [](const Project& project) {
         return must(attach(project, keep, "east", {.parent = "room", .offset = 99}, Linking::None));
     },
     Fault::Fixed},
    {"unreachable-room", [](const Project& project) { return must(unlink(project, keep, "room", "east")); },
     Fault::Fixed},
    {"unreachable-room",
     [](const Project& project) {
         return must(link(must(unlink(project, keep, "room", "east")), keep, {"east", "room", false}));
     },
     Fault::Fixed},
    {"unused-room",
     [](const Project& project) {
         return must(removeInstances(withSketch(project, "spare", {"."}, {900, 0}), keep, {"spare"}));
     }},
    {"unused-asset",
     [](const Project& project) {
         IdSource ids(1);
         return must(addAsset(project, "a.json", "{}", ids)).project;
     },
     Fault::Fixed},
    {"room-reference", [](const Project& project) { return painted(project, {0, 0}, "lava"); }, Fault::FixedSafely},
    {"field-value",
     [](const Project& project) { return withObject(project, "pickup", {4, 1}, R"({"item": "gone"})"); }},
    {"misplaced", [](const Project& project) { return painted(project, {1, 1}, "stone_wall"); }, Fault::FixedSafely},
    {"misplaced", [](const Project& project) { return withObject(project, "spawn", {9, 9}, R"({"actor": "slime"})"); },
     Fault::FixedSafely},
    {"misplaced", [](const Project& project) { return painted(project, {2, 1}, "stone_wall", "east"); }, Fault::Fixed},
    {"object-reference",
     [](const Project& project) { return withObject(project, "platform", {4, 1}, R"({"path": "00000000000000aa"})"); },
     Fault::Fixed},
    {"door-without-key",
     [](const Project& project) { return withObject(project, "door", {4, 1}, R"({"key": "blue"})"); }},
    {"cycle",
     [](const Project& project) {
         return withSite(project, [](Site& site) {
             site.instances = site.instances.with("room", Instance{.room = "room", .attachment = Attachment{"east"}});
         });
     },
     Fault::Fixed},
    {"unreachable-goal",
     [](const Project& project) {
         return withObject(must(unlink(project, keep, "room", "east")), "goal", {0, 1}, "{}", "east");
     }},
    {"seam", [](const Project& project) { return painted(project, {0, 1}, "stone_wall", "east"); }, Fault::Fixed},
};

Problems foundBy(const std::string& check, const Project& project)
{
    Problems problems = findProblems(project);
    std::erase_if(problems, [&](const Problem& problem) { return problem.check != check; });
    return problems;
}

RW_TEST(everyCheckStaysQuietOnASoundProject)
{
    const Problems problems = findProblems(sound());
    QVERIFY2(problems.empty(), problems.empty() ? "" : problems[0].key().c_str());
    QVERIFY(findProblems(blankProject("game")).empty());
    for (const Movement kind : {Movement::TopDown, Movement::Platformer})
        QVERIFY(findProblems(twoRooms(kind)).empty());
    const Project given = withRecord(withObject(sound(), "door", {4, 1}, R"({"key": "blue"})"), "Events", "gift",
                                     R"({"script": [["GIVE_KEY", "blue"]]})");
    QVERIFY(findProblems(given).empty());
}

RW_TEST(everyCheckFiresAndItsFixEndsTheProblem)
{
    for (const Fault& fault : faults) {
        const Project project = fault.make(sound());
        const Problems found = foundBy(fault.check, project);
        QVERIFY2(found.size() == 1, fault.check);
        QVERIFY2(found[0].fix.name.empty() == (fault.fix == Fault::Unfixed), fault.check);
        if (fault.fix != Fault::Unfixed)
            QVERIFY2(foundBy(fault.check, must(found[0].fix.apply(project, freshIds()))).empty(), fault.check);
        QVERIFY2((withSafeFixes(project, freshIds()).project != project) == (fault.fix == Fault::FixedSafely),
                 fault.check);
        QVERIFY2(foundBy(fault.check, withSilenced(project, found[0])).empty(), fault.check);
    }
}

RW_TEST(anAreaThatIsPartlyOnOpenGroundIsLeftAlone)
{
    const Project project = withObject(sound(), "spawn", {3, 1}, "{}", "room", {.size = {160, 96}});
    QVERIFY(foundBy("misplaced", project).empty());
    QVERIFY(withSafeFixes(project, freshIds()).project == project);
}

RW_TEST(aPileOfRoomsIsOneProblemForEach)
{
    Project project = siteOf({{"room", {4, 4}}});
    for (int copy = 0; copy < 50; ++copy)
        project = must(addInstance(project, keep, std::to_string(copy), "room", {}));
    QCOMPARE(foundBy("overlap", project).size(), 50U);
}

RW_TEST(aFixGivesTheSameIdsFromTheSameSource)
{
    Room copy = *sound().room("east");
    copy.name = "copy";
    IdSource one(7);
    IdSource other(7);
    const Fixed fixed = withSafeFixes(sound().with(copy), one);
    QVERIFY(!fixed.problems.empty() && foundBy("duplicate-id", fixed.project).empty());
    QCOMPARE(textOf(fixed.project, "rooms/copy.room.json"),
             textOf(withSafeFixes(sound().with(copy), other).project, "rooms/copy.room.json"));
}

RW_TEST(checkingWhatChangedFindsWhatCheckingAllDoes)
{
    std::mt19937 random(3);
    Checker checker;
    std::vector<Project> history{sound()};
    for (int edit = 0; edit < 300; ++edit) {
        const Point cell(random() % 4, random() % 3);
        if (const auto kind = random() % 4; kind == 0)
            history.push_back(faults[random() % std::size(faults)].make(history.front()));
        else if (kind == 1)
            history.push_back(Project(history[random() % history.size()]));
        else
            history.push_back(painted(history.back(), cell + Point(kind == 2 ? 1 : 0, 0),
                                      random() % 2 == 0 ? "stone_wall" : "", kind == 2 ? "room" : "east"));
        QVERIFY(checker.check(history.back()) == findProblems(history.back()));
    }
}

RW_TEST(theCommandListsFixesAndFailsOnlyOnErrors)
{
    const Scratch scratch;
    must(createProject(scratch / "game", must(unlink(painted(sound(), {1, 1}, "stone_wall"), keep, "room", "east"))));
    const Ran before = roomwright({"-C", "game", "check", "--json"}, scratch.path());
    QCOMPARE(before.status, 1);
    const Json first = must(parseJson(before.out.toStdString())).items()[0];
    QCOMPARE(first["check"].text() + ' ' + first["severity"].text() + ' ' + first["message"].text(),
             "misplaced error The start at 1,1 is inside a wall");
    const Ran fixed = roomwright({"-C", "game", "check", "--fix"}, scratch.path());
    QCOMPARE(fixed.status, 0);
    QCOMPARE(fixed.out, "warning: in the site 'keep': No link or portal leads to 'east' [unreachable-room]\n");
    VERIFY_CONTAINS(fixed.err, "Move it to 2,1");
}

} // namespace
} // namespace rw::test
