#include "core/check/problems.h"
#include "core/layout/snapping.h"
#include "tests/support/sample_project.h"

#include <QTest>

namespace rw::test {
namespace {

Project hallAndCell()
{
    return siteOf({{"hall", {10, 6}}, {"cell", {4, 3}}, {"vault", {2, 2}}});
}

Project threeInARow()
{
    const Project project = must(attach(hallAndCell(), keep, "cell", {"hall", Side::Right}, Linking::TwoWay));
    return must(attach(project, keep, "vault", {"cell", Side::Bottom, Align::End}, Linking::OneWay));
}

QStringList layoutProblemsOf(const Project& project)
{
    QStringList messages;
    for (const Problem& problem : findProblems(project))
        messages.append(QString::fromStdString(problem.message));
    return messages;
}

RW_TEST(attachesOnEachSideWithEachAlignment)
{
    const std::pair<Attachment, Point> cases[] = {{{"hall", Side::Right, Align::Start}, {160, 0}},
                                                  {{"hall", Side::Right, Align::Centre, 5}, {160, 29}},
                                                  {{"hall", Side::Left, Align::End}, {-64, 48}},
                                                  {{"hall", Side::Top, Align::Centre}, {48, -48}},
                                                  {{"hall", Side::Bottom, Align::End, -16}, {80, 96}}};
    for (const auto& [attachment, position] : cases)
        QCOMPARE(boundsOf(must(attach(hallAndCell(), keep, "cell", attachment, Linking::None)), "cell"),
                 Rect::at(position, {64, 48}));
}

RW_TEST(childrenFollowAMoveOrResize)
{
    QCOMPARE(boundsOf(threeInARow(), "vault").origin(), Point(192, 48));
    QCOMPARE(boundsOf(must(resizeRoom(threeInARow(), "hall", {12, 6})), "vault").origin(), Point(224, 48));
    QCOMPARE(boundsOf(must(moveInstance(threeInARow(), keep, "hall", {-3, 4})), "vault").origin(), Point(189, 52));
}

RW_TEST(removingOrDetachingLeavesChildrenWhereTheyAre)
{
    const Project removed = must(removeInstances(threeInARow(), keep, {"cell"}));
    QCOMPARE(boundsOf(removed, "vault").origin(), Point(192, 48));
    QVERIFY(removed.site(keep)->links.empty());
    const Project detached = must(detach(threeInARow(), keep, "cell"));
    QCOMPARE(boundsOf(must(resizeRoom(detached, "hall", {1, 1})), "vault").origin(), Point(192, 48));
}

RW_TEST(refusesACycleAndUnknownNamesWithTheCause)
{
    VERIFY_CONTAINS(errorOf(attach(threeInARow(), keep, "hall", {"vault"}, Linking::None)),
                    "'vault' already hangs from 'hall'");
    VERIFY_CONTAINS(errorOf(attach(threeInARow(), keep, "hall", {"hall"}, Linking::None)), "itself");
    QCOMPARE(errorOf(link(threeInARow(), keep, {"hall", "attic"})),
             "site 'keep' has no room 'attic'; it has 'cell', 'hall', 'vault'");
}

RW_TEST(opposedOneWayLinksMakeATwoWayOne)
{
    const auto twoWay = [](const Project& project) {
        return (*project.site(keep)->links.find(linkKey("cell", "vault")))->twoWay;
    };
    QVERIFY(!twoWay(threeInARow()));
    QVERIFY(!twoWay(must(link(threeInARow(), keep, {"cell", "vault", false}))));
    QVERIFY(twoWay(must(link(threeInARow(), keep, {"vault", "cell", false}))));
}

RW_TEST(renamingARoomKeepsItsAttachmentsAndLinks)
{
    const Project renamed = must(rename(threeInARow(), {Subject::Kind::Room, "cell"}, "pantry"));
    QCOMPARE(boundsOf(renamed, "vault").origin(), Point(192, 48));
    QCOMPARE(renamed.room("pantry")->id, threeInARow().room("cell")->id);
    QVERIFY(renamed.site(keep)->links.contains(linkKey("hall", "pantry")));
    QCOMPARE(layoutProblemsOf(renamed), QStringList());
}

RW_TEST(refusesNamesThatSomeFileSystemCannotHold)
{
    IdSource ids(1);
    for (const char* name : {"", "a/b", "..", "a.", "NUL", "com1.old", "what?", "HALL", "hall", "caf\xe9"})
        QVERIFY2(!newRoom(threeInARow(), name, {1, 1}, {16, 16}, ids), name);
    const Project accented = must(newRoom(threeInARow(), "Écurie 地下", {1, 1}, {16, 16}, ids));
    VERIFY_CONTAINS(errorOf(newRoom(accented, "écurie 地下", {1, 1}, {16, 16}, ids)), "only in case");
    VERIFY_CONTAINS(errorOf(newRoom(threeInARow(), "big", {8193, 1}, {16, 16}, ids)), "limit of 8192");
}

RW_TEST(laysOutALongChainAndACycleFromAnEditedFile)
{
    const Project project = hallAndCell();
    Site site = *project.site(keep);
    for (int link = 0; link < 50'000; ++link)
        site.instances = site.instances.with(
            std::to_string(link), Instance{.room = "vault", .attachment = Attachment{std::to_string(link + 1)}});
    QCOMPARE(boundsOf(project.with(site), "0").x, 49'999 * 32);
    site.instances = site.instances.with("50000", Instance{.room = "vault", .attachment = Attachment{"0"}});
    QCOMPARE(boundsOf(project.with(site), "0").x, 50'000 * 32);
}

RW_TEST(snapsToANearEdgeOnly)
{
    const SnapTarget hall[] = {{"hall", {0, 0, 160, 96}}};
    QCOMPARE(snapToRooms({166, 3, 64, 48}, hall, 10, {16, 16})->attachment,
             (Attachment{"hall", Side::Right, Align::Start}));
    QCOMPARE(snapToRooms({30, 90, 64, 48}, hall, 10, {16, 16})->attachment,
             (Attachment{"hall", Side::Bottom, Align::Start, 32}));
    const SnapTarget inARow[] = {hall[0], {"yard", {160, 0, 160, 96}}};
    QCOMPARE(snapToRooms({144, 98, 96, 48}, inARow, 10, {16, 16})->attachment.parent, "yard");
    QVERIFY(!snapToRooms({171, 3, 64, 48}, hall, 10, {16, 16}));
    QVERIFY(!snapToRooms({160, 96, 64, 48}, hall, 10, {16, 16}));
}

RW_TEST(reportsOverlapsAtOneDepthAndWhatIsMissing)
{
    const Project overlapping = must(moveInstance(threeInARow(), keep, "vault", {8, 8}));
    QCOMPARE(layoutProblemsOf(overlapping), QStringList{"'vault' overlaps 'hall' at the same depth"});
    QCOMPARE(layoutProblemsOf(must(setDepth(overlapping, keep, "vault", 1))), QStringList());

    VERIFY_CONTAINS(layoutProblemsOf(must(attach(threeInARow(), keep, "cell", {"hall", Side::Right, Align::Start, 96},
                                                 Linking::None)))
                        .join(""),
                    "past their shared edge");

    Project broken = threeInARow().with(Tileset{.name = "walls", .file = "assets/walls.png"});
    broken.rooms = broken.rooms.without("vault");
    broken.registries = broken.registries.without("Items");
    Room hall = *broken.room("hall");
    hall.tilesets = {"floors"};
    const QString all = layoutProblemsOf(broken.with(hall)).join('\n');
    for (const char* missing : {"room 'vault'", "image 'assets/walls.png'", "tileset 'floors'", "registry 'Items'"})
        VERIFY_CONTAINS(all, missing);
}

} // namespace
} // namespace rw::test
