#include "core/check/problems.h"
#include "core/edit/anchor_edits.h"
#include "core/edit/arrange_edits.h"
#include "core/edit/portal_edits.h"
#include "core/edit/world_edits.h"
#include "core/layout/world_layout.h"
#include "core/registry/bejson.h"
#include "core/store/project_folder.h"
#include "runtime-preview/gameplay/start.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace rw::test {
namespace {

const Subject land{Subject::Kind::World, "land"};

/// The keep, a hall with a gate on its right, placed twice: the second's west anchor lies on the first's east one.
Project twoKeeps()
{
    IdSource ids(5);
    Project project =
        must(attach(siteOf({{"hall", {10, 6}}, {"gate", {4, 6}}}), keep, "gate", {"hall"}, Linking::TwoWay));
    project =
        must(promoteAnchor(must(addAnchorObject(project, "hall", "west", {0, 48}, ids)), keep, "hall", "west", "west"));
    project = must(
        promoteAnchor(must(addAnchorObject(project, "gate", "east", {64, 32}, ids)), keep, "gate", "east", "east"));
    project = must(addSiteInstance(must(newWorld(project, "land", ids)), "land", keep, keep, {100, 0}));
    project = must(joinSites(must(addSiteInstance(project, "land", "second", keep, {})), "land", "second",
                             {"west", keep, "east"}));
    project = must(linkSites(project, "land", {{keep, "gate"}, {"second", "hall"}}));
    return must(addPortal(project, {"", "hall", {1, 1}, "gate", {2, 3}, {"land", keep, "gate"}}, ids));
}

Point secondAt(const Project& project)
{
    const Scene scene = must(sceneOf(project, {Subject::Kind::World, project.worlds.entry(0).first}));
    return std::ranges::find(scene.rooms, "second", [](const SceneRoom& room) { return room.key.siteInstance; })
        ->siteOrigin;
}

QString problemsOf(const Project& project)
{
    QString all;
    // Making an instance unique leaves its old room unused, which is as it should be.
    for (const Problem& problem : findProblems(project))
        all += problem.check == "unused-room" ? "" : QString::fromStdString(problem.message) + '\n';
    return all;
}

RW_TEST(anAnchorOnAnEdgeMovesWithItAndAnOverlapOfSitesIsReported)
{
    IdSource ids(1);
    Project project = must(addAnchorObject(siteOf({{"a", {8, 8}}}), "a", "east", {128, 32}, ids));
    QCOMPARE(anchorObjects(*must(resizeRoom(project, "a", {10, 9})).room("a")).at(0).second, Point(160, 32));
    project = must(newWorld(project, "w", ids));
    for (const char* id : {"p", "q"})
        project = must(addSiteInstance(project, "w", id, keep, {}));
    QCOMPARE(findProblems(project).at(0).message, "'a' of 'q' overlaps 'a' of 'p' at the same depth");
}

RW_TEST(aJoinedSiteFollowsWhenARoomInEitherSiteIsResized)
{
    QCOMPARE(problemsOf(twoKeeps()), "");
    QCOMPARE(secondAt(twoKeeps()), Point(324, -16));
    QCOMPARE(secondAt(must(resizeRoom(twoKeeps(), "hall", {12, 6}))), Point(356, -16));
    QCOMPARE(secondAt(must(moveSiteInstance(twoKeeps(), "land", keep, {}))), Point(224, -16));
    VERIFY_CONTAINS(errorOf(joinSites(twoKeeps(), "land", keep, {"west", "second", "east"})), "cycle");
    VERIFY_CONTAINS(errorOf(joinSites(twoKeeps(), "land", "second", {"north", keep, "east"})), "no anchor 'north'");
}

RW_TEST(takingAwayWhatAJoinUsesLeavesTheSiteWhereItIs)
{
    const Project project = must(removePortal(twoKeeps(), 0));
    for (const Project& edited :
         {must(demoteAnchor(project, keep, "east")), must(erase(project, {Subject::Kind::Room, "gate"})),
          must(removeSiteInstance(project, "land", keep)), must(detachSite(project, "land", "second"))}) {
        QCOMPARE(secondAt(edited), Point(324, -16));
        QVERIFY(!edited.world("land")->sites.find("second")->join);
        QCOMPARE(problemsOf(edited), "");
    }
    QVERIFY(must(setGateway(project, keep, "gate", false)).world("land")->links.empty());
}

RW_TEST(renamingOrMakingUniqueKeepsJoinsLinksAndPortals)
{
    IdSource ids(8);
    Project project =
        must(makeUnique(must(makeUnique(twoKeeps(), keep, "gate", "arch", ids)), keep, "hall", "nave", ids));
    project = must(
        rename(must(rename(must(renameInstance(project, keep, "gate", "porch")), {Subject::Kind::Site, keep}, "fort")),
               land, "realm"));
    QCOMPARE(problemsOf(project), "");
    QCOMPARE(secondAt(project), Point(324, -16));
    QCOMPARE(project.world("realm")->links.entry(0).second.from, (RoomKey{"fort", "porch"}));
    QCOMPARE(project.portals().back(),
             (Portal{"nave-to-arch", "nave", {1, 1}, "arch", {2, 3}, {"realm", "fort", "porch"}}));
}

RW_TEST(aSiteIsUsedByPortalsThatReachItThroughAWorld)
{
    QCOMPARE(usesOf(twoKeeps(), {Subject::Kind::Site, keep}),
             (std::vector<std::string>{"world 'land' (2 times)", "portal 'hall-to-gate'"}));
}

RW_TEST(aPortalStartsInEveryInstanceAndEndsInOne)
{
    const std::vector<ScenePortal> portals = must(sceneOf(twoKeeps(), land)).portals;
    QCOMPARE(portals.size(), 2U);
    QCOMPARE(portals[1].from, Vec(348, 8));
    QCOMPARE(portals[0].to, Vec(300, 56));
    QCOMPARE(portals[1].to, portals[0].to);
}

RW_TEST(aPortalIsOneValidRowThatTheManifestCounts)
{
    const Project project = twoKeeps();
    const std::string text = project.registry("Portal")->table.text();
    VERIFY_CONTAINS(QString::fromStdString(text),
                    "[\n    [\"hall-to-gate\", \"hall\", 1, 1, \"gate\", 2, 3, \"land\", \"keep\", \"gate\"]\n  ]");
    QCOMPARE(project.manifest->record(3)["record_count"], Json(1));
    QCOMPARE(must(readBejson(must(removePortal(project, 0)).registry("Portal")->table.text())).rows.size(), 0U);

    const Scratch scratch;
    must(createProject(scratch / "game", project));
    QVERIFY(must(loadProject(scratch / "game")) == project);
}

RW_TEST(aPortalThatLeadsNowhereOrToTwoPlacesIsAProblem)
{
    VERIFY_CONTAINS(problemsOf(must(removeInstances(twoKeeps(), keep, {"gate"}))), "which is no longer there");
    VERIFY_CONTAINS(problemsOf(must(resizeRoom(twoKeeps(), "gate", {2, 6}))), "outside 'gate'");
    const Project vague = must(changePortals(twoKeeps(), [](Portal& portal) { portal.target = {}; }));
    QCOMPARE(problemsOf(vague), "");
    VERIFY_CONTAINS(problemsOf(must(addInstance(vague, keep, "spare", "gate", {0, 500}))), "placed 2 times");
}

RW_TEST(thePlayerCrossesBetweenSitesOnlyByALink)
{
    const auto walkRight = [](const Project& project) {
        const Scene scene = must(sceneOf(project, land));
        runtime::Engine engine = must(runtime::startGame(std::make_shared<runtime::Stage>(Resolver(project)),
                                                         runtime::runOf(land, scene.at({280, 40}), Vec(280, 40))));
        for (int step = 0; step < 300; ++step)
            engine.step({.right = true});
        return engine.state().player().body.position.x;
    };
    QCOMPARE(walkRight(twoKeeps()), 324 + 224 - 5.0);
    QCOMPARE(walkRight(must(unlinkSites(twoKeeps(), "land", {"second", "hall"}, {keep, "gate"}))), 324 - 5.0);
}

} // namespace
} // namespace rw::test
