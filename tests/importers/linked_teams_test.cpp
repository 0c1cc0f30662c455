#include "core/edit/object_edits.h"
#include "core/edit/paint_edits.h"
#include "importers/linked/linked_game.h"
#include "tests/support/linked_game.h"

#include <QTest>

/// Others change a linked game's files too.
namespace rw::test {
namespace {

const Path market = "maps/market.tmj";

Result<Project> withCornerErased(const LinkedCopy& game, const std::string& room)
{
    return paintTiles(game.project, room, game.layer(room, "Ground"), std::array{Point(0, 0)}, std::nullopt);
}

RW_TEST(aSaveOverAnothersChangeIsRefusedWhole)
{
    LinkedCopy game(addHarbour);
    must(game.edit(withCornerErased(game, "quay")));
    must(game.edit(withCornerErased(game, "market")));
    game.replaceInFile(market, "Bea", "Cid");
    VERIFY_CONTAINS(errorOf(savedProject(game.scratch / "own", game.saved, game.project)),
                    "market.tmj: another program has changed");
    QCOMPARE(game.changedFiles(), QStringList{qPath(market)});
    QCOMPARE(game.newLines(market), QStringList{R"("name":"Cid",)"});
}

RW_TEST(anothersChangeIsMergedWithUnsavedEdits)
{
    LinkedCopy game(addHarbour);
    FolderStamps stamps = stampsOf(game.scratch / "own", game.saved);
    must(game.edit(withCornerErased(game, "market")));
    game.replaceInFile(market, "14, 15", "14, 1");
    game.scratch.write("game/maps/annex.tmj", game.original.at(market));
    const Project theirs = must(reloadProject(game.scratch / "own", game.saved, stamps, readGame));
    const MergedProject merged = must(mergeProjects(game.saved, game.project, theirs, game.ids));
    QVERIFY(merged.conflicts.empty() && merged.project.room("annex"));
    must(savedProject(game.scratch / "own", theirs, merged.project));
    QCOMPARE(game.newLines(market), (QStringList{R"("data":[0, 2, 3, 4,)", "13, 14, 1, 16],"}));
}

RW_TEST(aConflictMustBeSettledBeforeASave)
{
    LinkedCopy game(addHarbour);
    must(game.edit(withCornerErased(game, "market")));
    game.replaceInFile(market, "[1, 2", "[9, 2");
    const Project theirs = game.reopened();
    const Project merged = must(mergeProjects(game.saved, game.project, theirs, game.ids)).project;
    VERIFY_CONTAINS(errorOf(savedProject(game.scratch / "own", theirs, merged)), "choose which stays");
    must(savedProject(game.scratch / "own", theirs, must(conflictProblems(merged).at(0).fix.apply(merged, game.ids))));
}

RW_TEST(aMapThatIsMendedIsNoLongerDamaged)
{
    const LinkedCopy game(addHarbour);
    game.scratch.write("game" / market, "<<<<<<<");
    const Project broken = must(readGame(game.scratch / "own", game.saved.storage->own(), game.saved));
    QVERIFY(broken.damaged.size() == 1 && broken.room("market"));
    game.scratch.write("game" / market, game.original.at(market));
    QVERIFY(must(readGame(game.scratch / "own", broken.storage->own(), broken)).damaged.empty());
}

RW_TEST(aDamagedMapIsNamedAndNeverSavedOver)
{
    LinkedCopy game(addHarbour);
    game.replaceInFile(market, R"("nextlayerid")", "<<<<<<< HEAD\n\"nextlayerid\"");
    const QString damaged = game.text(market);
    VERIFY_CONTAINS(roomwright({"-C", "own", "check"}, game.scratch.path()).out, "market.tmj:");
    game.command({"room", "resize", "quay", "7x4"});
    QCOMPARE(game.text(market), damaged);
    VERIFY_CONTAINS(game.text("maps/coast.world"), "market.tmj");
}

RW_TEST(gitMergesAGamesFilesByMeaning)
{
    for (const auto& [addGame, room, layer, tile] :
         {std::tuple(&addHarbour, "quay", "Nets", "shore:1,0"), {&addBurrow, "Den", "Decor", "Soil:1,0"}}) {
        LinkedCopy game(addGame);
        const auto git = [&](const QStringList& arguments) {
            return run("git",
                       QStringList{"-c", "user.name=t", "-c", "user.email=t@example.org", "-c", "commit.gpgsign=false"}
                           + arguments,
                       game.scratch / "game");
        };
        const auto commitWork = [&, room = room, layer = layer, tile = tile](const char* cell) {
            game.command({"room", "paint", room, "--layer", layer, "--at", cell, "--tile", tile});
            game.command({"object", "add", room, "--class", addGame == &addHarbour ? "Fisher" : "Mole", "--at", cell,
                          "--size", "16x16"});
            git({"commit", "-qam", "work"});
        };
        git({"init", "-q", "-b", "ours"});
        git({"add", "-A"});
        git({"commit", "-qm", "first"});
        git({"branch", "theirs"});
        VERIFY_CONTAINS(game.command({"git-setup"}), "--linked");
        game.command({"git-setup", "--linked"});
        QCOMPARE(git({"status", "--short"}).out, "");
        const qsizetype objects = game.command({"object", "list", room}).count('\n');
        commitWork("1,0");
        git({"checkout", "-q", "theirs"});
        commitWork("2,0");
        git({"checkout", "-q", "ours"});
        const Ran merge = git({"merge", "theirs", "-m", "merged"});
        QVERIFY2(merge.status == 0, qPrintable(merge.out + merge.err));
        QCOMPARE(game.command({"object", "list", room}).count('\n'), objects + 2);
        const TileLayer tiles = *layerNamed(*game.project.room(room), layer).as<TileLayer>();
        QVERIFY(tiles.cells.at({1, 0}).column == 1 && tiles.cells.at({2, 0}).column == 1);
    }
}

} // namespace
} // namespace rw::test
