// An edit in one place must carry along, or spare, what depends on it in another.

#include "core/check/checker.h"
#include "core/edit/anchor_edits.h"
#include "core/edit/arrange_edits.h"
#include "core/edit/asset_edits.h"
#include "core/edit/class_edits.h"
#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/paint_edits.h"
#include "core/edit/patch_edits.h"
#include "core/edit/project_search.h"
#include "core/edit/registry_edits.h"
#include "core/edit/rewriting.h"
#include "core/edit/room_resize.h"
#include "core/edit/wall_edits.h"
#include "core/layout/world_layout.h"
#include "core/samples/templates.h"
#include "core/store/project_folder.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include "core/edit/project_layers.h"
#include <QTest>

namespace rw::test {
namespace {

Project emberwood()
{
    const Scratch scratch;
    must(createFromTemplate(scratch / "game", Template::TopDown));
    return must(loadProject(scratch / "game"));
}

Point eastRoad(const Project& project)
{
    return anchorsOf(project, *project.site("village")).at("east_road");
}

RW_TEST(aCopiedRoomGetsTheNewIdsAndAnchorsHold)
{
    const Project project = emberwood();
    Room copy = *project.room("village_green");
    copy.name = "a_copy";
    const Project fixed = withSafeFixes(project.with(copy), freshIds()).project;
    QVERIFY(*fixed.room("village_green") == *project.room("village_green"));
    QVERIFY(fixed.room("a_copy")->id != copy.id);

    const Project bothPlaced =
        withSafeFixes(must(addInstance(project.with(copy), "crypt", "a", "a_copy", {0, 900})), freshIds()).project;
    QCOMPARE(eastRoad(bothPlaced), eastRoad(project));
}

RW_TEST(anAnchorFollowsItsEdgeWhenLockedAndItsGroupsOffset)
{
    const Project project = emberwood();
    const Project locked = withEachLayer(project, [](Layer& layer) { layer.locked = true; });
    QCOMPARE(eastRoad(must(resizeRoom(locked, "village_green", {23, 14}))), eastRoad(project) + Point(48, 0));

    Room room = *project.room("village_green");
    for (Shared<Layer>& layer : room.layers) {
        Layer member = *layer;
        ++member.nesting;
        layer = member;
    }
    room.layers.insert(room.layers.begin(), Layer{.id = {1}, .content = GroupLayer{}, .look = {.offset = {0, 32}}});
    QCOMPARE(eastRoad(project.with(room)), eastRoad(project) + Point(0, 32));
}

RW_TEST(aFileThatOnlyAClassOrASiteNamesIsInUse)
{
    IdSource ids(1);
    const auto [project, file] = must(addAsset(siteOf({}), "hit.wav", "sound", ids));
    Site site = *project.site(keep);
    site.properties = {{"music", "file", file}};
    const Project named = must(changeClass(project.with(site), "door", [sound = file](ObjectClass& door) {
        door.fields.push_back({"creak", "file", sound});
        return Result<>();
    }));
    QCOMPARE(assetUses(named)[file], (std::vector<std::string>{"site 'keep'", "class 'door'"}));
}

RW_TEST(aNewTableMayTakeTheFileOfADeletedOne)
{
    const Scratch scratch;
    IdSource ids(1);
    const Project saved = must(addTable(siteOf({}), "Loot", ids));
    must(createProject(scratch / "game", saved));
    QCOMPARE(
        errorOf(saveProject(scratch / "game", saved, must(addTable(must(removeTable(saved, "Loot")), "loot", ids)))),
        "");
    const Project opened = must(loadProject(scratch / "game"));
    QVERIFY(opened.registry("loot") && !opened.registry("Loot"));
}

RW_TEST(aSharedLayerLeavesItsKeptTilesBehind)
{
    Project project = siteOf({{"a", {2, 2}}, {"b", {2, 2}}});
    const auto ones = [](int, std::span<std::uint16_t> row) { std::ranges::fill(row, 1); };
    project =
        must(addLayer(project, "a", {{7}, "auto", TileLayer{.kept = Grid<std::uint16_t>::fromRows({2, 2}, ones)}}));
    const Project spread = must(shareLayer(project, "a", {7}));
    QVERIFY(layerNamed(*spread.room("b"), "auto").as<TileLayer>()->kept == Grid<std::uint16_t>());
}

RW_TEST(aUniqueRoomsListsOfObjectsLeadToItsOwn)
{
    Project project = withObject(sketched({"...."}), "door", {0, 0});
    Id door;
    forEachObject(*project.room("room"), [&](const Layer&, const Object& object) { door = object.id; });
    Room room = *project.room("room");
    room.properties = {{"opens", "list", Json::array().push(door.text())}};
    IdSource ids(1);
    project =
        must(makeUnique(must(addInstance(project.with(room), keep, "twin", "room", {})), keep, "twin", "copy", ids));
    QCOMPARE(findObject(project, referencesIn(project.room("copy")->properties).at(0)).room->name, "copy");
}

RW_TEST(aPlaytestIsAUseOfItsRoom)
{
    const Project project = siteOf({{"arena", {2, 2}}}).with(Playtest{.id = {1}, .name = "duel", .room = "arena"});
    QCOMPARE(usesOf(project, Subject{Subject::Kind::Room, "arena"}).back(), "playtest 'duel'");
}

RW_TEST(aCollisionLayerThatIsNotTheWallsIsReportedAndCanBecomeThem)
{
    Project project = must(addLayer(siteOf({{"a", {4, 1}}}), "a", {{7}, "Collisions", ObjectLayer{}}));
    project = must(paintTerrain(must(paintTerrain(project, "a", std::array{Point(0, 0)}, "solid")), "a",
                                std::array{Point(3, 0)}, "water"));
    project = must(
        addObject(project, "a", Id{7}, {.id = {8}, .shape = Shape::Rectangle, .position = {16, 0}, .size = {48, 16}}));
    const Problems found = Checker().check(project);
    QCOMPARE(found.size(), 1U);
    const Project fixed = must(found[0].fix.apply(project, freshIds()));
    QCOMPARE(solidCells(*fixed.room("a")), "###.");
    const Project moved = must(changeObjects(fixed, "a", {{8}}, [](Object& wall) { wall.position.x += 16; }));
    QCOMPARE(solidCells(*moved.room("a")), "#.#.");
    QCOMPARE(fixed.room("a")->terrain().at({3, 0}), "water");
    QVERIFY(Checker().check(fixed).empty());
}

RW_TEST(aLayerIsFoundByItsName)
{
    const Project project = must(addLayer(siteOf({{"a", {2, 2}}}), "a", {{7}, "Secrets", ObjectLayer{}}));
    QCOMPARE(searchProject(project, "secret", 9).at(0).room, "a");
}

RW_TEST(aTurnedOutlineCoversItsStampWhenCellsAreNotSquare)
{
    const Patch patch{CellSet::rectangle({0, 0, 2, 1}), {16, 8}, {32, 8}};
    QCOMPARE(patch.turned(Turn::Clockwise).cells.bounds(), (Rect{0, 0, 1, 2}));
}

} // namespace
} // namespace rw::test
