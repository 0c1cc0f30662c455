#include "core/check/problems.h"
#include "core/edit/paint_edits.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/registry/game_tables.h"
#include "core/terrain/biome.h"
#include "importers/linked/linked_game.h"
#include "runtime-preview/gameplay/start.h"
#include "tests/support/games.h"
#include "tests/support/linked_game.h"

#include <QTest>

/// An MFDB game is rooms and tables at once.
namespace rw::test {
namespace {

Path addRealAdventure(const Scratch& scratch)
{
    return addFromCorpus(scratch, "bejson/32-bit-adventure/SwordSlasherDB");
}

std::size_t rowOfKey(const Project& project, const std::string& table, const std::string& key)
{
    return *Reference{.target = table, .targetColumn = 0}.rowOf(project, key);
}

RW_TEST(roomsAndTablesFollowOneAnother)
{
    LinkedCopy game(addAdventure);
    QVERIFY(game.project.registry("Level") && game.project.registry("Lore")
            && game.project.room("yard")->biome == "green");
    game.save();
    QCOMPARE(game.changedFiles(), QStringList());

    game.command({"object", "set", "den", "imp_1", "--set", "health=5"});
    QCOMPARE(game.changedFiles(), QStringList{"data/actor.bejson"});
    QCOMPARE(game.newLines("data/actor.bejson").size(), 1);
    must(game.edit(setCell(game.project, "Level", 0, 1, 5)));
    QCOMPARE(game.project.room("yard")->size, Size(5, 1));

    game.editAndSave(paintTerrain(game.project, "yard", std::array{Point(4, 0)}, "stone_wall"));
    VERIFY_CONTAINS(game.text("data/yard_tile_chunk_0_0.bejson"), "t_4_0");
    VERIFY_CONTAINS(game.text("104a.mfdb.bejson"), "data/yard_tile_chunk_0_0.bejson");
}

RW_TEST(aTerrainTypeThatTheRulesLackIsAddedOrRefused)
{
    LinkedCopy game(addAdventure);
    VERIFY_CONTAINS(errorOf(game.edit(paintTerrain(game.project, "den", std::array{Point(1, 0)}, "lava"))),
                    "ObjectRules has no 'lava'");
    game.editAndSave(paintTerrain(game.project, "den", std::array{Point(1, 0)}, "solid"));
    VERIFY_CONTAINS(game.text("data/object_rules.bejson"), R"("solid", true)");
}

RW_TEST(aRenamedKeyIsFollowedWithACount)
{
    LinkedCopy game(addAdventure);
    const Project stranded = must(setCell(game.project, "ActorStats", 1, 0, "ogre"));
    QVERIFY(std::ranges::count(findProblems(stranded), "Actor", &Problem::table) == 1);

    game.editAndSave(setCellAndUses(game.project, "ActorStats", 1, 0, "ogre"));
    VERIFY_CONTAINS(game.text("data/actor.bejson"), R"("ogre")");
    game.editAndSave(setCellAndUses(game.project, "Level", 1, 0, "lair"));
    VERIFY_CONTAINS(game.text("data/portal.bejson"), R"("lair")");
    QCOMPARE(game.reopened().room("lair")->terrain().at({11, 0}), "stone_wall");
    game.command({"room", "rename", "lair", "den"});
    QCOMPARE(game.changedFiles().join(' '), "assets/enemy_imp.bejson data/actor.bejson data/actor_stats.bejson");
}

RW_TEST(thirtyTwoBitAdventureIsEditedAndPlayedWhereItLies)
{
    NEED_CORPUS();
    LinkedCopy game(addRealAdventure);
    game.save();
    QCOMPARE(game.changedFiles(), QStringList());
    for (const auto& [name, room] : game.project.rooms)
        QVERIFY(room->biome.empty() || findBiome(game.project, room->biome));
    runtime::Engine engine = must(runtime::startGame(
        stageOf(game.project), runtime::runOf({Subject::Kind::World, game.project.worlds.entry(0).first})));
    const Vec start = engine.state().player().body.box().centre();
    for (int frame = 0; frame < 10; ++frame)
        engine.step({.right = true});
    QVERIFY(engine.state().player().body.box().centre().x > start.x);

    const std::size_t problems = findProblems(game.project).size();
    must(game.edit(
        setCellAndUses(game.project, "ActorStats", rowOfKey(game.project, "ActorStats", "enemy_boss"), 0, "warlord")));
    game.editAndSave(setCellAndUses(game.project, "Level", rowOfKey(game.project, "Level", "cave"), 0, "grotto"));
    QVERIFY(!game.text("data/actor.bejson").contains(R"("enemy_boss")")
            && !game.text("data/portal.bejson").contains(R"("cave")"));
    QCOMPARE(findProblems(game.reopened()).size(), problems);
}

} // namespace
} // namespace rw::test
