#include "core/json/json_scanner.h"
#include "core/samples/kit.h"
#include "core/store/project_folder.h"
#include "tests/support/games.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test {
namespace {

void trySample(const QString& sample)
{
    const Scratch scratch;
    QCOMPARE(roomwright({"new", "game", "--template", sample}, scratch.path()).status, 0);
    const auto printed = [&](const QStringList& command) {
        const Ran ran = roomwright(command, scratch / "game");
        return ran.status == 0 && ran.err.isEmpty() ? must(parseJson(ran.out.toStdString()))
                                                    : Json(ran.err.toStdString());
    };
    QVERIFY(must(loadProject(scratch / "game")).rooms.size() >= 8);
    QCOMPARE(printed({"check", "--json"}), Json::array());
    QVERIFY(printed({"playtest", "--verify", "--json"}).items().size() >= 3);

    const Json solved = printed({"solve", "--world", "main", "--json"});
    QCOMPARE(solved["finishable"], Json(true));
    QCOMPARE(solved["softlocks"], Json::array());

    const Json issues = printed({"issue", "list", "--json"});
    QVERIFY(issues.items().size() >= 3);
    for (const Json& issue : issues.items())
        QVERIFY(!issue["place"].text().empty() && issue["placeIsGone"] == Json(false));

    const Ran exported = roomwright({"export"}, scratch / "game");
    QCOMPARE(exported.err, "");
    QVERIFY(isFile(scratch / "game/export/json/game.json"));
}

RW_TEST(theTopDownSamplePassesEverything)
{
    trySample("top-down");
}

RW_TEST(thePlatformerSamplePassesEverything)
{
    trySample("platformer");
}

RW_TEST(theMetroidvaniaSamplePassesEverything)
{
    trySample("metroidvania");
    const Project sample = loadSample("metroidvania");
    QVERIFY(sample.rooms.size() >= 12);
    for (const KitScript& script : kitScripts())
        QVERIFY2(sample.scripts.contains(script.name) && (*sample.scripts.find(script.name))->text == script.text,
                 script.name.c_str());
}

RW_TEST(theCrawlerSamplePassesEverything)
{
    trySample("crawler");
}

RW_TEST(anExportNamesWhatItLoses)
{
    const Scratch scratch;
    const auto warningsFor = [&](const QString& game, const QString& format) {
        return roomwright({"-C", game, "export", "--format", format, "--out", "out"}, scratch.path()).err;
    };
    for (const char* sample : {"top-down", "platformer"})
        QCOMPARE(roomwright({"new", sample, "--template", sample}, scratch.path()).status, 0);
    VERIFY_CONTAINS(warningsFor("top-down", "tmx"), "the world 'main' has several sites");
    VERIFY_CONTAINS(warningsFor("platformer", "tmx"), "Tiled has no depths");

    for (const char* folder : {"sites", "worlds"})
        std::filesystem::remove_all(scratch / "top-down" / folder);
    scratch.write("top-down/assets/emberwood.png", "no picture");
    VERIFY_CONTAINS(warningsFor("top-down", "png"), "emberwood.png");
}

RW_TEST(aSampleReplacesNothing)
{
    for (const char* own : {"issues.sqlite", "assets/player.png", "project.roomwright"}) {
        const Scratch scratch;
        scratch.write(Path("game") / own, "mine");
        const auto before = scratch.contents();
        QCOMPARE(roomwright({"new", "game", "--template", "top-down"}, scratch.path()).status, 1);
        QVERIFY2(scratch.contents() == before, own);
    }
}

} // namespace
} // namespace rw::test
