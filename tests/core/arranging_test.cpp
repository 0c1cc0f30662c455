#include "core/edit/arrange_edits.h"
#include "core/edit/paint_edits.h"
#include "core/edit/world_edits.h"
#include "core/registry/bejson.h"
#include "tests/support/sample_project.h"

#include <QTest>

namespace rw::test {
namespace {

/// hall, with the cell on its right and a one-way link into it, and the vault under the cell.
Project chain()
{
    const Project rooms = siteOf({{"hall", {10, 6}}, {"cell", {4, 3}}, {"vault", {2, 2}}});
    const Project attached = must(attach(rooms, keep, "cell", {"hall", Side::Right, Align::End}, Linking::OneWay));
    return must(attach(attached, keep, "vault", {"cell", Side::Bottom}, Linking::TwoWay));
}

Project withPortal(Project project)
{
    const Registry& old = *project.registry("Portal");
    const Table table = newTable(
        {.recordType = "Portal", .columns = old.table.columns(), .rows = {{"well", "hall", 1, 2, "cell", 3, 0}}});
    project.registries = project.registries.with("Portal", Registry{old.file, table});
    return project;
}

RW_TEST(growingAParentFromTheTopKeepsItsChildAtItsDoorway)
{
    const Project project = must(attach(siteOf({{"a", {8, 8}}, {"b", {4, 4}}}), keep, "b", {"a"}, Linking::TwoWay));
    QCOMPARE(boundsOf(must(moveRoomEdges(project, "a", {0, -6, 10, 14})), "b").origin(), Point(160, 0));
}

RW_TEST(aLinkGoesWithTheSeamThatItCrossed)
{
    const Project project = must(attach(siteOf({{"a", {8, 8}}, {"b", {4, 4}}}), keep, "b", {"a"}, Linking::TwoWay));
    const auto linksAfter = [&](Point by) {
        return withoutTornLinks(project, must(moveInstances(project, keep, {"b"}, by)), keep).site(keep)->links.size();
    };
    QCOMPARE(linksAfter({0, 32}), 1U);
    QCOMPARE(linksAfter({32, 0}), 0U);
}

RW_TEST(movingTheLeftAndTopEdgesKeepsTheContentsInPlace)
{
    IdSource ids(9);
    Project before = must(paintTerrain(withPortal(chain()), "hall", std::vector<Point>{{0, 0}, {9, 5}}, "solid"));
    before = must(placeStart(before, "hall", {40, 40}, ids));
    const Project after = must(moveRoomEdges(before, "hall", {-2, 1, 12, 5}));
    QCOMPARE(boundsOf(after, "hall"), (Rect{-32, 16, 192, 80}));
    QCOMPARE(boundsOf(after, "cell"), boundsOf(before, "cell"));
    QCOMPARE(solidCells(*after.room("hall")), "............/............/............/............/...........#");
    QCOMPARE(layerNamed(*after.room("hall"), "Objects").as<ObjectLayer>()->objects[0]->position, Vec(72, 24));
    const Json portal = after.registry("Portal")->table.record(0);
    QCOMPARE(std::vector({portal["x"], portal["y"], portal["targetX"]}), (std::vector<Json>{3, 1, 3}));
}

RW_TEST(anAttachedRoomGrowsWhereItIsDraggedAndPushesOnlyAwayFromItsParent)
{
    QCOMPARE(boundsOf(must(moveRoomEdges(chain(), "cell", {0, 0, 4, 5})), "cell"), (Rect{160, 48, 64, 80}));
    QCOMPARE(boundsOf(must(resizeRoom(chain(), "cell", {4, 5})), "cell"), (Rect{160, 16, 64, 80}));
    QCOMPARE(boundsOf(must(moveRoomEdges(chain(), "cell", {-1, 0, 5, 3})), "cell"), (Rect{160, 48, 80, 48}));
}

RW_TEST(aResizeReflowsEverySiteThatUsesTheRoom)
{
    IdSource ids(9);
    const Project both = must(pasteInstances(must(newSite(chain(), "ruin", ids)), "ruin",
                                             must(copyInstances(chain(), keep, {"cell", "vault"})), {5, 5}))
                             .project;
    QVERIFY(both.site("ruin")->links.contains(linkKey("cell", "vault")));
    const Project taller = must(moveRoomEdges(both, "cell", {0, 0, 4, 4}));
    QCOMPARE(boundsOf(taller, "vault").y, 112);
    QCOMPARE(boundsOf(taller, "vault", "ruin").origin(), Point(5, 69));
}

RW_TEST(movingManyMovesEachOnceAndANudgeSlidesAlongTheSeam)
{
    const Project moved = must(moveInstances(chain(), keep, {"vault", "hall"}, {7, 0}));
    QCOMPARE(boundsOf(moved, "vault").origin(), Point(167, 96));
    QVERIFY(moved.site(keep)->instance("vault")->attachment);
    QCOMPARE(must(nudgeInstances(chain(), keep, {"cell"}, {0, -16})).site(keep)->instance("cell")->attachment->offset,
             -16);
    QVERIFY(!must(nudgeInstances(chain(), keep, {"cell"}, {16, 0})).site(keep)->instance("cell")->attachment);
}

RW_TEST(insertingPushesTheChildStraightAwayAndKeepsTheLinksDirection)
{
    const Project project = must(insertBetween(chain(), keep, "cell", "hall", "vault", "stairs"));
    QCOMPARE(boundsOf(project, "stairs").origin(), Point(160, 64));
    QCOMPARE(boundsOf(project, "cell").origin(), Point(192, 48));
    QCOMPARE(boundsOf(project, "vault").origin(), Point(192, 96));
    const auto& links = project.site(keep)->links;
    QVERIFY(!links.contains(linkKey("hall", "cell")));
    QCOMPARE(**links.find(linkKey("hall", "stairs")), (Link{"hall", "stairs", false}));
    QCOMPARE(**links.find(linkKey("cell", "stairs")), (Link{"stairs", "cell", false}));
    VERIFY_CONTAINS(errorOf(insertBetween(chain(), keep, "hall", "vault", "vault", "x")), "not attached");
}

RW_TEST(aSmallInsertedRoomTouchesBothNeighbours)
{
    const Project shifted =
        must(attach(chain(), keep, "cell", {"hall", Side::Right, Align::Start, -40}, Linking::None));
    const Project project = must(insertBetween(shifted, keep, "hall", "cell", "vault", "stairs"));
    QCOMPARE(boundsOf(project, "stairs").origin(), Point(160, 0));
    QCOMPARE(boundsOf(project, "cell").origin(), Point(192, -40));
}

RW_TEST(pastingKeepsAllThatAnInstanceHasEvenIfItsRoomIsMissing)
{
    Site site = *chain().site(keep);
    site.instances =
        site.instances.with("lost", Instance{.room = "attic", .depth = 2, .standInSize = Size(8, 9), .gateway = true});
    const Project project = chain().with(site);
    const Project pasted =
        must(pasteInstances(project, keep, must(copyInstances(project, keep, {"lost"})), {5, 6})).project;
    QCOMPARE(
        *pasted.site(keep)->instance("attic"),
        (Instance{
            .room = "attic", .position = {5, 6}, .depth = 2, .order = 4, .standInSize = Size(8, 9), .gateway = true}));
}

RW_TEST(aPortalThatNamesOnlyARoomFollowsItsSoleInstanceWhenMadeUnique)
{
    IdSource ids(9);
    QCOMPARE(must(makeUnique(withPortal(chain()), keep, "cell", "jail", ids)).portals().front().targetRoom, "jail");
}

RW_TEST(aUniqueRoomIsEditedAlone)
{
    IdSource ids(9);
    const Project twice =
        must(addInstance(must(placeStart(chain(), "vault", {}, ids)), keep, "second", "vault", {0, 500}));
    const Project unique = must(resizeRoom(must(makeUnique(twice, keep, "second", "crypt", ids)), "crypt", {5, 5}));
    QCOMPARE(boundsOf(unique, "second").width, 80);
    QCOMPARE(boundsOf(unique, "vault").width, 32);
    const auto startOf = [&](const char* room) {
        return layerNamed(*unique.room(room), "Objects").as<ObjectLayer>()->objects[0]->id;
    };
    QVERIFY(startOf("crypt") != startOf("vault"));
}

RW_TEST(inferringJoinsTreesWithoutMakingACycle)
{
    const Project apart = must(unlink(must(detach(chain(), keep, "cell")), keep, "hall", "cell"));
    const Project joined = must(inferConnections(apart, keep));
    QCOMPARE(joined.site(keep)->instance("cell")->attachment->parent, "hall");
    QVERIFY(!joined.site(keep)->instance("hall")->attachment);
    QCOMPARE(joined.site(keep)->links.size(), 2U);
    QVERIFY(must(inferConnections(chain(), keep)) == chain());
}

RW_TEST(renameAndDeleteReachEveryUse)
{
    IdSource ids(9);
    const Project project =
        must(addSiteInstance(must(newWorld(withPortal(chain()), "land", ids)), "land", keep, keep, {}));
    const Subject cell{Subject::Kind::Room, "cell"};
    QCOMPARE(usesOf(project, cell), (std::vector<std::string>{"site 'keep'", "portal 'well'"}));
    QCOMPARE(must(rename(project, cell, "jail")).registry("Portal")->table.record(0)["targetLevelId"].text(), "jail");
    QCOMPARE(must(rename(project, {Subject::Kind::Site, keep}, "fort")).world("land")->sites.find("fort")->site,
             "fort");

    const Project erased = must(erase(project, cell));
    QVERIFY(!erased.room("cell") && !erased.site(keep)->instance("cell"));
    QCOMPARE(boundsOf(erased, "vault"), boundsOf(project, "vault"));
    QVERIFY(must(erase(project, {Subject::Kind::Site, keep})).world("land")->sites.empty());
}

} // namespace
} // namespace rw::test
