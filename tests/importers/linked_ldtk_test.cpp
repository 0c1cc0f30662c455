#include "core/edit/class_edits.h"
#include "core/edit/kept_tiles.h"
#include "core/edit/object_edits.h"
#include "core/edit/paint_edits.h"
#include "core/json/json_scanner.h"
#include "exporters/export.h"
#include "importers/linked/ldtk/ldtk_text.h"
#include "importers/linked/linked_game.h"
#include "tests/support/linked_game.h"
#include "tests/support/pictures.h"

#include <QTest>

#include <nlohmann/json.hpp>

/// What edits do to an LDtk project, and the tiles that its rules give.
namespace rw::test {
namespace {

using Value = nlohmann::ordered_json;

Value burrowIn(const LinkedCopy& game)
{
    return Value::parse(game.text("burrow.ldtk").toStdString());
}

/// Each as `x,y:tile`, in drawing order.
QString ruleTilesOf(const Value& root)
{
    QStringList tiles;
    for (const Value& tile : root["levels"][0]["layerInstances"][2]["autoLayerTiles"])
        tiles.append(
            QString("%1,%2:%3").arg(tile["px"][0].get<int>()).arg(tile["px"][1].get<int>()).arg(tile["t"].get<int>()));
    return tiles.join(' ');
}

/// The tiles of a den that is all wall, under these rules. Its tiles must be the same in a copy of it.
QString tilesOfRules(const char* rules, const char* layerSettings = "{}")
{
    LinkedCopy game([&](const Scratch& scratch) {
        const Path file = addBurrow(scratch);
        Value root = Value::parse(must(readFile(file)));
        root["defs"]["layers"][2]["autoRuleGroups"][0]["rules"] = Value::parse(rules);
        root["defs"]["layers"][2].update(Value::parse(layerSettings));
        root["levels"][0]["layerInstances"][2]["intGridCsv"] = {1, 1, 1, 1, 1, 1};
        return scratch.write("game/burrow.ldtk", root.dump(1));
    });
    const Project copy = must(retileRoom(must(importOne(game.scratch / "game/burrow.ldtk")).project, "Den"));
    game.command({"room", "retile", "Den"});
    const Subject den{Subject::Kind::Room, "Den"};
    const bool isSame = rendered(copy, den, {.tilesOnly = true}) == rendered(game.project, den, {.tilesOnly = true});
    return isSame ? ruleTilesOf(burrowIn(game)) : "a copy has other tiles";
}

RW_TEST(aRuleThatLooksOutsideFailsOrReadsItsValue)
{
    const QString rule =
        R"([{"uid": 11, "pattern": [0,1,0, 0,1,0, 0,0,0], "tileRectsIds": [[1]], "outOfBoundsValue": %1}])";
    QCOMPARE(tilesOfRules(qPrintable(rule.arg("null"))), "0,16:1 16,16:1 32,16:1");
    QCOMPARE(tilesOfRules(qPrintable(rule.arg("2"))), "0,16:1 16,16:1 32,16:1");
    QCOMPARE(tilesOfRules(qPrintable(rule.arg("1"))), "0,0:1 16,0:1 32,0:1 0,16:1 16,16:1 32,16:1");
}

RW_TEST(rulesStackUntilOneStopsThem)
{
    QCOMPARE(
        tilesOfRules(
            R"([{"uid": 11, "pattern": [1], "tileRectsIds": [[1]], "breakOnMatch": false, "xModulo": 3, "yModulo": 2},
        {"uid": 12, "pattern": [1], "tileRectsIds": [[2]], "breakOnMatch": false, "xModulo": 3, "yModulo": 2},
        {"uid": 13, "pattern": [1], "tileRectsIds": [[3]], "breakOnMatch": true, "xModulo": 3, "yModulo": 2},
        {"uid": 14, "pattern": [1], "tileRectsIds": [[4]], "breakOnMatch": true, "xModulo": 2, "yModulo": 2}])"),
        "32,0:4 0,0:3 0,0:2 0,0:1");
}

RW_TEST(aCentredStampOfEvenWidthLiesBetweenCells)
{
    QCOMPARE(
        tilesOfRules(
            R"([{"uid": 11, "pattern": [1], "tileRectsIds": [[0, 1]], "tileMode": "Stamp", "pivotX": 0.5, "pivotY": 0,
        "xModulo": 3, "xOffset": 1, "yModulo": 2, "tileYOffset": 3}])"),
        "8,3:0 24,3:1");
}

RW_TEST(anotherLayersTilesKeepRulesOut)
{
    QCOMPARE(tilesOfRules(R"([{"uid": 11, "pattern": [1], "tileRectsIds": [[1]], "yModulo": 2}])",
                          R"({"autoTilesKilledByOtherLayerUid": 2})"),
             "16,0:1 32,0:1");
}

RW_TEST(theRulesOfEveryRealProjectGiveLdtksTiles)
{
    NEED_CORPUS();
    int layers = 0;
    for (const Path& file : must(listFiles(corpus() / "ldtk"))) {
        // Old versions of LDtk mirrored rules otherwise.
        if (file.extension() != ".ldtk" || file.string().find("oldVersions") != std::string::npos)
            continue;
        std::map<Path, std::string> whole;
        LinkedCopy game([&](const Scratch& scratch) {
            addFromCorpus(scratch, "ldtk");
            whole = scratch.contents("game");
            for (const auto& [name, bytes] : whole) {
                const bool isIts = name == file || name.parent_path() == Path(file).replace_extension();
                Json root = isIts ? parseJson(bytes).value_or(Json()) : Json();
                const std::function<void(Json&)> empty = [&](Json& json) {
                    if (!json["autoLayerTiles"].empty()) {
                        json.set("autoLayerTiles", Json::array());
                        ++layers;
                    }
                    std::ranges::for_each(json.editItems(), empty);
                };
                const Json parsed = root;
                empty(root);
                if (root != parsed)
                    scratch.write("game" / name, linked::rewriteLdtk(bytes, parsed, root));
            }
            return scratch / "game" / file;
        });
        game.command({"room", "retile", "--all"});
        game.original = whole;
        QVERIFY2(game.changedFiles().empty(), qPrintable(game.changedFiles().join(' ')));
    }
    QCOMPARE(layers, 119);
}

RW_TEST(filesAreLaidOutAsLdtkDoes)
{
    NEED_CORPUS();
    for (const Path& file : must(listFiles(corpus() / "ldtk/app"))) {
        const std::string text = file.extension() == ".ldtk" ? must(readFile(corpus() / "ldtk/app" / file)) : "{}";
        const QString difference =
            firstDifference(QString::fromStdString(text).split('\n'),
                            QString::fromStdString(linked::ldtkText(must(parseJson(text)))).split('\n'));
        QVERIFY2(difference.isEmpty(), qPrintable(qPath(file) + difference));
    }
}

RW_TEST(paintingTheGridWritesItsValuesAndItsTiles)
{
    LinkedCopy game(addBurrow);
    game.command({"room", "paint", "Den", "--layer", "Collisions", "--at", "0,0", "--value", "1"});
    QCOMPARE(game.newLines("burrow.ldtk").front(), R"("intGridCsv": [1,0,0,)");
    QCOMPARE(ruleTilesOf(burrowIn(game)), "0,0:0 0,16:0");
    QCOMPARE(game.command({"path", "Den", "--from", "0,0", "--to", "1,0"}), "none\n");
    game.command({"room", "paint", "Den", "--layer", "Collisions", "--at", "0,0", "--erase"});
    QVERIFY(burrowIn(game) == Value::parse(game.original.at("burrow.ldtk")));
}

RW_TEST(newThingsTakeUidsFromTheCounter)
{
    LinkedCopy game(addBurrow);
    game.command({"room", "new", "Nest", "--size", "2x2"});
    game.command({"object", "add", "Nest", "--class", "Mole", "--at", "16,16", "--set", "hunger=8"});
    game.editAndSave(addField(game.project, "Mole", "asleep", "bool"));
    const Value root = burrowIn(game);
    const Value& nest = root["levels"][2];
    QVERIFY(nest["identifier"] == "Nest" && nest["uid"] == 30 && nest["worldX"] == 80
            && nest["layerInstances"].size() == 3);
    QVERIFY(root["defs"]["entities"][0]["fieldDefs"][1]["uid"] == 31 && root["nextUid"] == 32);
    const Value& mole = nest["layerInstances"][0]["entityInstances"][0];
    QCOMPARE(mole["px"].dump(), "[24,32]");
    QCOMPARE(mole["fieldInstances"][0]["realEditorValues"].dump(), R"([{"id":"V_Int","params":[8]}])");
    QCOMPARE(root["levels"][1]["__neighbours"].size(), 2U);
}

RW_TEST(aLevelInAFileOfItsOwnIsNeverWrittenOver)
{
    LinkedCopy game([](const Scratch& scratch) {
        Value root = Value::parse(must(readFile(addBurrow(scratch))));
        root["externalLevels"] = true;
        for (Value& level : root["levels"]) {
            const std::string file = "burrow/" + level["identifier"].get<std::string>() + ".ldtkl";
            scratch.write("game/" + file, level.dump());
            level.update({{"layerInstances", nullptr}, {"externalRelPath", file}});
        }
        return scratch.write("game/burrow.ldtk", root.dump());
    });
    game.command({"room", "rename", "Den", "my den"});
    game.command({"room", "new", "My_Den", "--size", "1x1"});
    game.command({"room", "rename", "Larder", "larder"});
    QCOMPARE(game.changedFiles().join(' '), "burrow/Den.ldtkl burrow/Larder.ldtkl burrow/My_Den2.ldtkl "
                                            "burrow/larder.ldtkl burrow/my_den.ldtkl burrow.ldtk");

    game.scratch.write("game/burrow/larder.ldtkl", "<<<<<<<");
    game.command({"room", "resize", "my den", "3x3"});
    QVERIFY(game.project.rooms.size() == 2 && game.project.damaged.size() == 1 && burrowIn(game)["levels"].size() == 3);
    QCOMPARE(game.text("burrow/larder.ldtkl"), "<<<<<<<");
}

RW_TEST(eachProjectOfAFolderKeepsToItsOwnDefinitions)
{
    LinkedCopy game([](const Scratch& scratch) {
        const QString text = QString::fromStdString(must(readFile(addBurrow(scratch))));
        scratch.write("game/warren.ldtk", QString(text)
                                              .replace("hunger", "thirst")
                                              .replace("Den", "Nook")
                                              .replace(R"("width": 16)", R"("width": 8)")
                                              .toStdString());
        return scratch / "game";
    });
    game.command({"object", "add", "Nook", "--class", "Mole", "--at", "0,0", "--set", "thirst=5"});
    const Value added =
        Value::parse(game.text("warren.ldtk").toStdString())["levels"][0]["layerInstances"][0]["entityInstances"][1];
    QVERIFY(added["width"] == 8 && added["fieldInstances"][0]["__value"] == 5);
    VERIFY_CONTAINS(
        roomwright({"-C", "own", "object", "add", "Nook", "--class", "Mole", "--at", "0,0", "--set", "hunger=5"},
                   game.scratch.path())
            .err,
        "no field 'hunger'");
}

RW_TEST(aLevelThatAnUndoBringsBackIsAsItWas)
{
    LinkedCopy game(addBurrow);
    const Project whole = game.project;
    game.editAndSave(erase(game.project, {Subject::Kind::Room, "Den"}));
    game.project = whole;
    game.editAndSave(
        paintTiles(game.project, "Larder", game.layer("Larder", "Decor"), std::array{Point(0, 0)}, Tile{"Soil"}));
    QVERIFY(burrowIn(game)["levels"][0] == Value::parse(game.original.at("burrow.ldtk"))["levels"][0]);
}

RW_TEST(attachedLevelsReflow)
{
    LinkedCopy game(addBurrow);
    game.command({"room", "resize", "Den", "4x2"});
    const Value root = burrowIn(game);
    QVERIFY(root["levels"][0]["pxWid"] == 64 && root["levels"][1]["worldX"] == 64);
    QCOMPARE(root["levels"][0]["layerInstances"][2]["intGridCsv"].dump(), "[0,0,0,0,1,2,0,0]");
}

RW_TEST(whatLdtkCannotHoldIsRefusedByName)
{
    LinkedCopy game(addBurrow);
    const auto refusalOf = [&](const Result<Project>& edited) { return errorOf(game.edit(edited)); };
    const auto paint = [&](const char* layer, Flips flips) {
        return paintTiles(game.project, "Den", game.layer("Den", layer), std::array{Point(2, 0)},
                          Tile{"Soil", {}, flips});
    };
    VERIFY_CONTAINS(refusalOf(paint("Decor", flipDiagonal)), "not turn it");
    VERIFY_CONTAINS(refusalOf(paint("Collisions tiles", 0)), "rules make the tiles of 'Collisions tiles'");
    VERIFY_CONTAINS(refusalOf(changeObjects(game.project, "Den", {game.object("Den", "Mole")},
                                            [](Object& mole) { mole.rotation = 5; })),
                    "cannot be turned");
    VERIFY_CONTAINS(refusalOf(addField(game.project, "Mole", "two words", "int")), "'two_words'");
    QVERIFY(game.project == game.saved);
}

RW_TEST(anEntitysTileIsStretchedOverIt)
{
    const Scratch scratch;
    const Project project = must(importOne(addBurrow(scratch))).project;
    const QImage den = rendered(project, {Subject::Kind::Room, "Den"}, {});
    // Its box lies over it, in its own colour, thinly.
    for (const int x : {4, 44})
        QCOMPARE_LE(std::abs(den.pixelColor(x, 10).green() - tileColor(2, 0).green()), 10);
    must(exportProject(project, "tmx", scratch / "out"));
    const QString map = QString::fromStdString(must(readFile(scratch / "out/Den.tmx")));
    QVERIFY2(map.contains(QRegularExpression(R"(<object [^>]*gid="\d+"[^>]* width="48" height="16")")),
             qPrintable(map));
}

} // namespace
} // namespace rw::test
