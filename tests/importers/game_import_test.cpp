#include "core/check/problems.h"
#include "core/database/database.h"
#include "core/json/json_scanner.h"
#include "core/registry/game_tables.h"
#include "core/render/images.h"
#include "core/store/project_folder.h"
#include "exporters/export.h"
#include "runtime-preview/gameplay/start.h"
#include "tests/support/games.h"
#include "tests/support/linked_game.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace rw::test {
namespace {

/// Fails unless the copy has each of the original's tables at its path, with the same columns and rows.
void compareTables(const Project& original, const Project& copy, const std::string& except = {})
{
    std::map<std::string, Json> tables;
    for (const auto& [name, registry] : copy.registries)
        tables[registry->file] = tableAsJson(registry->table);
    for (const auto& [name, registry] : original.registries)
        QVERIFY2(name == except || tables[registry->file] == tableAsJson(registry->table),
                 qPrintable(QString::fromStdString(name + toText(tables[registry->file]))));
}

runtime::Engine started(const Project& project, const std::string& plan)
{
    Playtest run = runtime::runOf({Subject::Kind::World, project.worlds.entry(0).first});
    run.plan = must(parseJson(plan));
    return must(runtime::startGame(stageOf(project), run));
}

RW_TEST(aGamesTablesBecomeRoomsThatPlayAndComeBack)
{
    const Scratch scratch;
    const Project project = must(importOne(addAdventure(scratch))).project;
    QCOMPARE(project.room("den")->terrain().at({11, 0}), "stone_wall");
    QVERIFY(!project.registry("Level") && project.registry("Lore"));
    const QImage imp = must(decodeImage(must((*project.assets.find(project.sprite("enemy_imp")->file))->read())));
    QCOMPARE(imp.size(), QSize(32, 32));
    QVERIFY(imp.pixelColor(9, 9).red() == 0 && imp.pixelColor(9, 9).green() > 150);

    runtime::Engine engine = started(project, "null");
    for (int frame = 0; frame < 60; ++frame)
        engine.step({.right = true});
    QCOMPARE(engine.state().entities.at(1).health->most, 77);

    must(createProject(scratch / "own", project));
    must(exportProject(must(loadProject(scratch / "own")), "mfdb", scratch / "out"));
    QCOMPARE(roomwright({"registry", "validate", "out"}, scratch.path()).err, "");
    compareTables(must(loadDatabase(scratch / "game")), must(loadDatabase(scratch / "out")), "ActorStats");
    QVERIFY(must(importOne(scratch / "game/104a.mfdb.bejson", project)).project == project);
}

RW_TEST(aProjectsOwnRowsAndRoomsSurviveAnImport)
{
    const Scratch scratch;
    const Project project = must(importOne(addAdventure(scratch), siteOf({{"den", {2, 2}}}))).project;
    QCOMPARE(project.room("den")->size, Size(2, 2));
    QCOMPARE(project.portals().at(0).targetRoom, "den-2");
    const Table& stats = project.registry("ActorStats")->table;
    QCOMPARE(stats.cell(0, 1).text() + stats.cell(1, 0).text() + stats.cell(stats.rows.size() - 1, 0).text(),
             "50villagerenemy_imp");
}

RW_TEST(thirtyTwoBitAdventureComesBackAsItWas)
{
    NEED_CORPUS();
    const Path game = corpus() / "bejson/32-bit-adventure";
    for (const char* form : {"SwordSlasherDB", "standalone/data/mfdb.json"}) {
        const Scratch scratch;
        const Imported imported = must(importOne(game / form));
        QCOMPARE(warningsOf(imported), "");
        QCOMPARE(imported.project.sprites.size(), 38U);
        must(exportProject(imported.project, "mfdb", scratch / "out"));
        QCOMPARE(roomwright({"registry", "validate", "out"}, scratch.path()).err, "");
        const Project original = must(loadDatabase(game / form));
        const Project copy = must(loadDatabase(scratch / "out"));
        compareTables(original, copy);
        QVERIFY(tableAsJson(*copy.manifest) == tableAsJson(*original.manifest));
    }
}

RW_TEST(thirtyTwoBitAdventurePlaysFromTheVillageToTheBoss)
{
    NEED_CORPUS();
    const Project project = must(importOne(corpus() / "bejson/32-bit-adventure/SwordSlasherDB")).project;
    runtime::Engine engine =
        started(project, R"([{"type": "MOVE_TO", "payload": {"room": "village", "position": {"x": 336, "y": 624}}},
        {"type": "MOVE_TO", "payload": {"room": "path", "position": {"x": 336, "y": 624}}}, {"type": "MOVE_TO", "payload": {"targetId": "boss_1"}}])");
    QCOMPARE(engine.state().entities.at(1).name, "npc_1");
    QCOMPARE(engine.state().equipped.at("sword"), "wep_rusty");
    for (int frame = 0; frame < 6000 && engine.state().outcome == runtime::State::Outcome::Playing; ++frame) {
        const runtime::Entity* boss = engine.state().entity("boss_1");
        const Vec way = boss ? boss->body.position - engine.state().player().body.position : Vec();
        engine.step({.left = way.x < -8,
                     .right = way.x > 8,
                     .up = way.y < -8,
                     .down = way.y > 8,
                     .attack = boss && frame % 10 == 0});
    }
    QCOMPARE(engine.state().outcome, runtime::State::Outcome::Won);
}

RW_TEST(swordSlasherImportsAndSaysWhatIsLeftOut)
{
    NEED_CORPUS();
    const Imported imported = must(importOne(corpus() / "bejson/sword-slasher-v2"));
    QCOMPARE(imported.rooms.size(), 6U);
    QCOMPARE(imported.project.portals().size(), 5U);
    QCOMPARE(imported.project.room("ganon_sanctuary")->terrain().at({40, 40}), "stone_floor");
    VERIFY_CONTAINS(warningsOf(imported), "rarity_tier_type");
    VERIFY_CONTAINS(warningsOf(imported), "names an event that is not there");
    QCOMPARE(started(imported.project, "null").state().player().health->most, 120);
}

RW_TEST(aCsvGridBecomesTerrain)
{
    const Scratch scratch;
    const auto roomOf = [&](const std::string& text) {
        return *must(importOne(scratch.write("grid.csv", text))).project.room("grid");
    };
    for (const char* text : {"1,0,1\n0,0,1\n",
                             "\xEF\xBB\xBF"
                             "1;0;1\r\n0;0;1.0",
                             "1,0,1,\n0,0,1,\n\n", "solid\t\t\"solid\"\n\t\t solid "})
        QCOMPARE(solidCells(roomOf(text)), "#.#/..#");
    QCOMPARE(roomOf("-1,0,7").terrain().legend, (std::vector<std::string>{"0", "7"}));
    const Imported ragged = must(importOne(scratch.write("grid.csv", "lava,grass\nlava")));
    VERIFY_CONTAINS(warningsOf(ragged), "rows differ in length");
    QVERIFY(findProblems(ragged.project).empty());
    VERIFY_CONTAINS(errorOf(importOne(scratch.write("grid.csv", std::string(9000, ',')))), "8192");
}

} // namespace
} // namespace rw::test
