#include "core/edit/arrange_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/paint_edits.h"
#include "core/edit/room_resize.h"
#include "core/merge/merging.h"
#include "core/registry/bejson.h"
#include "core/store/backups.h"
#include "core/store/project_folder.h"
#include "tests/support/dice.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/sample_tables.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace rw::test {
namespace {

/// One side edits only the cells, objects, instances and table cells of its parity.
Project edited(const Project& project, const Dice& dice, int parity, int turn)
{
    const int which = dice[1] % 3 * 2 + parity;
    const Point cell(which, dice[2] % 3);
    const Room& room = *project.room("hall");
    const Id things = layerNamed(room, "Objects").id;
    const Id object{static_cast<std::uint64_t>(100 + which)};
    const std::string instance = fmt::format("i{}", which);
    switch (dice[0] % 8) {
    case 0:
        return must(paintTerrain(project, "hall", std::array{cell}, std::array{"", "solid", "water"}[dice[3] % 3]));
    case 1:
        return must(paintTiles(project, "hall", room.layers[1]->id, std::array{cell},
                               Tile{dice[3] % 2 == 0 ? "stone" : "wood", {.row = dice[4] % 3}}));
    case 2:
        return addObject(project, "hall", things, {.id = {static_cast<std::uint64_t>(1000 + turn * 2 + parity)}})
            .value_or(project);
    case 3:
        return removeObjects(project, "hall", {object}).value_or(project);
    case 4:
        return moveInstances(project, keep, {instance}, {dice[3], dice[4]}).value_or(project);
    case 5:
        return link(project, keep, {instance, fmt::format("i{}", (which + 2) % 6)}).value_or(project);
    case 6:
        return removeInstances(project, keep, {instance}).value_or(project);
    default:
        return withRecord(project, "ActorStats", "bat",
                          fmt::format(R"({{"{}": {}}})", parity == 0 ? "atk" : "def", dice[3]));
    }
}

/// What a project holds, in no order. Legends are left out: they may list what is no longer used, and a letter always
/// follows from its name.
std::multiset<std::string> linesOf(const Project& project)
{
    std::multiset<std::string> lines;
    for (const char* file : {"rooms/hall.room.json", "sites/keep.site.json", "registries/data/actor_stats.bejson"}) {
        for (const QString& line : QString::fromStdString(textOf(project, file).value())
                                       .remove(QRegularExpression(R"(\s*"legend": \{[^}]*\},?)"))
                                       .split('\n'))
            lines.insert((line.endsWith(',') ? line.chopped(1) : line).toStdString());
    }
    return lines;
}

struct Version {
    QStringList fields;
    std::string rows;
    std::string headers;
};

/// The merged rows, or the place of the first conflict, which must be the same whichever side is ours.
QString mergedRows(const Version& base, const Version& one, const Version& other)
{
    const auto text = [](const Version& side) {
        return tableText("104a", R"("Item")", side.fields, side.rows, side.headers);
    };
    QStringList results;
    for (const Merged& merged : {must(mergeFile(text(base), text(one), text(other), freshIds())),
                                 must(mergeFile(text(base), text(other), text(one), freshIds()))})
        results.append(QString::fromStdString(merged.conflicts.empty() ? rowsOf(must(readBejson(merged.text)))
                                                                       : merged.conflicts[0])
                           .remove(' ')
                           .remove('"'));
    results.removeDuplicates();
    return results.join(" or ");
}

Project withWall(const Project& project, int x)
{
    return must(paintTerrain(project, "hall", std::array{Point(x, 0)}, "solid"));
}

RW_TEST(mergingEditsToDifferentThingsEqualsApplyingBoth)
{
    Project base = withRecord(siteOf({{"hall", {6, 3}}}), "ActorStats", "bat", "{}");
    for (int which = 0; which < 6; ++which) {
        base = must(addInstance(base, keep, fmt::format("i{}", which), "hall", {which * 100, 100}));
        base = must(addObject(base, "hall", layerNamed(*base.room("hall"), "Objects").id,
                              {.id = {static_cast<std::uint64_t>(100 + which)}}));
    }
    QVERIFY(rc::check([&] {
        std::array sides{base, base};
        Project both = base;
        for (int turn = 0; const Dice& dice : rollDice()) {
            const int parity = dice[5] % 2;
            sides[parity] = edited(sides[parity], dice, parity, turn);
            both = edited(both, dice, parity, turn++);
        }
        for (const int ours : {0, 1}) {
            const MergedProject merged = must(mergeProjects(base, sides[ours], sides[1 - ours], freshIds()));
            RC_ASSERT(merged.conflicts.empty());
            std::vector<std::string> differences;
            std::ranges::set_symmetric_difference(linesOf(merged.project), linesOf(both),
                                                  std::back_inserter(differences));
            RC_ASSERT(differences == std::vector<std::string>());
        }
    }));
}

RW_TEST(changesToColumnsAndHeadersAreMergedOrReported)
{
    const QStringList all{"id:string", "hp:integer", "mp:integer"};
    const Version base{all, R"(["a", 1, 5])"};
    const Version dropped{{"id:string", "mp:integer"}, R"(["a", 5])"};
    const Version added{all + QStringList{"z:integer"}, R"(["a", 1, 5, 7])"};
    const auto renamed = [](const QString& name) {
        return Version{{"id:string", name + ":integer", "mp:integer"}, R"(["a", 1, 5])"};
    };
    QCOMPARE(mergedRows(base, added, dropped), "[a,5,7]");
    QCOMPARE(mergedRows(base, added, {{"id:string", "hp:number", "mp:integer"}, R"(["a", 1.5, 5])"}), "[a,1.5,5,7]");
    QCOMPARE(mergedRows(base, renamed("life"), {all, R"(["a", 9, 5])"}), "[a,9,5]");
    VERIFY_CONTAINS(mergedRows(base, dropped, {all, R"(["a", 9, 5])"}), "removedthecolumn'hp'");
    VERIFY_CONTAINS(mergedRows(base, renamed("life"), renamed("health")), "anothername");
    VERIFY_CONTAINS(mergedRows(base, {all, base.rows, R"("Note": "x",)"}, {all, base.rows, R"("Note": "y",)"}),
                    "header'Note'");
}

RW_TEST(rowsThatShareAFirstCellAreToldApart)
{
    const QStringList all{"id:string", "hp:integer", "mp:integer"};
    const Version base{all, R"(["a", 1, 0], ["a", 2, 0], ["a", 3, 0])"};
    const Version withoutFirst{all, R"(["a", 2, 0], ["a", 3, 0])"};
    QCOMPARE(mergedRows(base, withoutFirst, {all, R"(["a", 1, 0], ["a", 2, 99], ["a", 3, 0])"}), "[a,2,99][a,3,0]");
    QCOMPARE(mergedRows(base, withoutFirst, {all, R"(["a", 1, 0], ["a", 2, 0])"}), "[a,2,0]");
}

RW_TEST(paintingWhatTheOtherSideCutOffIsAConflict)
{
    const Project base = siteOf({{"hall", {8, 3}}});
    const Project smaller = must(resizeRoom(base, "hall", {4, 3}));
    QVERIFY(must(mergeProjects(base, smaller, withWall(base, 3), freshIds())).conflicts.empty());
    const Problems problems =
        conflictProblems(must(mergeProjects(base, smaller, withWall(base, 6), freshIds())).project);
    QCOMPARE(problems.size(), 1U);
    const Project merged = must(mergeProjects(base, smaller, withWall(base, 6), freshIds())).project;
    QCOMPARE(must(problems[0].otherFix.apply(merged, freshIds())).room("hall")->terrain().at({6, 0}), "solid");
}

RW_TEST(backupsRotateAndRestoreTheProjectOfBeforeASave)
{
    const Scratch scratch;
    std::vector<Project> versions{siteOf({{"hall", {40, 3}}})};
    for (int save = 0; save < 33; ++save) {
        const Project saved = versions.back();
        versions.push_back(save == 20 ? must(erase(saved, {Subject::Kind::Site, keep})) : withWall(saved, save));
        must(writeBackup(scratch.path(), saved, versions.back(), 1000));
    }
    const std::vector<Backup> backups = listBackups(scratch.path());
    QCOMPARE(backups.size(), 30U);
    for (const std::size_t age : {0, 12, 29})
        QVERIFY(changedFiles(must(restoreBackup(scratch.path(), versions.back(), backups[age])), versions[32 - age])
                    .empty());
}

} // namespace
} // namespace rw::test
