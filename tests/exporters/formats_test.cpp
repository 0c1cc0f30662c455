#include "core/edit/paint_edits.h"
#include "core/edit/registry_edits.h"
#include "core/json/json_scanner.h"
#include "core/store/project_folder.h"
#include "exporters/export.h"
#include "tests/support/games.h"
#include "tests/support/judges.h"
#include "tests/support/pictures.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"
#include "tests/support/sketches.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

namespace rw::test {
namespace {

const std::string awkward = "=1+1 \"]] --\\ <b>&\n\x01"
                            "é";

/// The version 1 project, with text that every format must escape.
Project awkwardProject()
{
    Project project = must(loadProject(fixtures() / "version-1"));
    Room hall = *project.room("hall");
    hall.properties.push_back({"end", "text", awkward});
    IdSource ids(1);
    return must(addRecord(project.with(std::move(hall)), "Sayings", Json().add("id", awkward), ids));
}

std::string textIn(const Scratch& scratch, const Path& file)
{
    return must(readFile(scratch / file));
}

RW_TEST(everyFormatGivesTheSameBytesAndWritesOnlyWhatChanged)
{
    const Scratch scratch;
    const Project project = must(importOne(scratch.addMarsh())).project;
    const Project edited =
        must(paintTiles(must(paintTerrain(project, "jetty", std::vector<Point>{{3, 3}}, "solid")), "jetty",
                        project.room("jetty")->layers[0]->id, std::vector<Point>{{3, 3}}, {}));
    for (const ExportFormat& format : exportFormats()) {
        if (format.name == "web" && !whatIsMissing({"browser"}).isEmpty())
            continue;
        const ExportTarget target{std::string(format.name), std::string(format.name)};
        Exporter exporter;
        const std::size_t all = must(exporter.run(project, {target}, scratch.path())).files[0].written;
        QVERIFY(all >= 5);
        QCOMPARE(must(exportProject(project, format.name, scratch / format.name)).files[0].unchanged, all);
        // The room, and the site and world where they show it.
        const Exported again = must(exporter.run(edited, {target}, scratch.path()));
        QVERIFY2(again.roomsMade <= 1 && again.files[0].written >= 1 && again.files[0].written <= 3,
                 target.format.c_str());
        must(exportProject(edited, format.name, scratch / "fresh" / format.name));
        QVERIFY(scratch.contents(format.name) == scratch.contents(Path("fresh") / format.name));
    }
}

RW_TEST(aFileThatWasChangedOutsideIsWrittenAgain)
{
    const Scratch scratch;
    const Project project = must(importOne(scratch.addMarsh())).project;
    Exporter exporter;
    must(exporter.run(project, {{"tmj", "out"}}, scratch.path()));
    const std::string map = textIn(scratch, "out/jetty.tmj");
    scratch.write("out/jetty.tmj", "{}");
    QCOMPARE(must(exporter.run(project, {{"tmj", "out"}}, scratch.path())).roomsMade, 1U);
    QCOMPARE(textIn(scratch, "out/jetty.tmj"), map);
}

RW_TEST(watchFollowsEdits)
{
    const Scratch scratch;
    must(createProject(scratch / "game", twoRooms()));
    QProcess watcher;
    watcher.setWorkingDirectory(qPath(scratch.path()));
    watcher.start(program(), {"-C", "game", "export", "--format", "csv", "--out", "out", "--watch"});
    QTRY_VERIFY(isFile(scratch / "out/hall.csv"));
    QCOMPARE(roomwright({"-C", "game", "room", "new", "attic", "--size", "2x1"}, scratch.path()).status, 0);
    QTRY_VERIFY(isFile(scratch / "out/attic.csv"));
    QCOMPARE(roomwright({"-C", "game", "room", "resize", "attic", "3x1"}, scratch.path()).status, 0);
    QTRY_COMPARE(textIn(scratch, "out/attic.csv"), ",,\n");
    watcher.kill();
    watcher.waitForFinished();
}

RW_TEST(luaLoadsAndHoldsWhatTheJsonDoes)
{
    if (QStandardPaths::findExecutable("lua5.4").isEmpty())
        QSKIP("lua5.4 is not installed");
    const Scratch scratch;
    must(exportProject(awkwardProject(), "lua", scratch / "out"));
    for (const auto& [file, bytes] : scratch.contents("out")) {
        if (file.extension() == ".lua" && file != "main.lua") // That one is for LÖVE.
            QCOMPARE(run("lua5.4", {qPath(file)}, scratch / "out").err, "");
    }
    const Ran ran = run("lua5.4",
                        {"-e", "local hall = dofile(dofile('game.lua').rooms.hall); io.write(hall.properties['end'], "
                               "#hall.navmask == hall.rows and '!' or '')"},
                        scratch / "out");
    QCOMPARE(ran.out.toStdString(), awkward + '!');
}

RW_TEST(jsonFitsItsSchema)
{
    const Scratch scratch;
    if (run("/usr/bin/python3", {"-c", "import jsonschema"}, scratch.path()).status != 0)
        QSKIP("Python's jsonschema is not installed");
    must(exportProject(awkwardProject(), "json", scratch / "out"));
    const QString check =
        "import json, pathlib, jsonschema\n"
        "read = lambda path: json.loads(pathlib.Path(path).read_text())\n"
        "judge = jsonschema.Draft202012Validator(read('schema.json'))\n"
        "files = [f for f in pathlib.Path().rglob('*.json') if f.parts[0] not in ('assets', 'schema.json')]\n"
        "print(len(files) > 5, [str(f) for f in files if not judge.is_valid(read(f))])";
    QCOMPARE(run("/usr/bin/python3", {"-c", check}, scratch / "out").out, "True []\n");
    scratch.write("out/rooms/hall.json",
                  toText(must(parseJson(textIn(scratch, "out/rooms/hall.json"))).set("rows", "many")));
    QCOMPARE(run("/usr/bin/python3", {"-c", check}, scratch / "out").out, "True ['rooms/hall.json']\n");
}

RW_TEST(jsonHasNavmasksThatSeeAcrossSeams)
{
    const Scratch scratch;
    must(exportProject(withSketch(sketched({".#"}), "east", {"#."}, {32, 0}), "json", scratch / "out"));
    const Json alone = must(parseJson(textIn(scratch, "out/rooms/room.json")))["navmask"];
    const Json site = must(parseJson(textIn(scratch, "out/sites/keep.json")));
    const Json& placed = site["rooms"].items()[site["rooms"].items()[0]["id"].text() == "room" ? 0 : 1]["navmask"];
    QCOMPARE(toText(alone.items()[0]) + toText(placed.items()[0]), R"("0f""0d")");
}

RW_TEST(csvKeepsTextAsTextAndItsTerrainImportsAgain)
{
    const Scratch scratch;
    const Project project = awkwardProject();
    must(exportProject(project, "csv", scratch / "out"));
    VERIFY_CONTAINS(QString::fromStdString(textIn(scratch, "out/registries/Sayings.csv")), "\n\"'=1+1 \"\"]]");
    const Project plain = sketched({"#..", ".~.", "..."});
    must(exportProject(plain, "csv", scratch / "out"));
    const Room again = *must(importOne(scratch / "out/room.csv")).project.room("room");
    QCOMPARE(again.size, Size(3, 3));
    for (const Point cell : {Point(0, 0), Point(1, 1), Point(2, 2)})
        QCOMPARE(again.terrain().at(cell), plain.room("room")->terrain().at(cell));
}

RW_TEST(anyProjectMakesAValidMfdb)
{
    for (const Project& project : {blankProject("a"), twoRooms()}) {
        const Scratch scratch;
        must(exportProject(project, "mfdb", scratch / "out"));
        const Ran ran = roomwright({"registry", "validate", "out"}, scratch.path());
        QVERIFY2(ran.status == 0, qPrintable(ran.err));
    }
}

RW_TEST(noNameLeadsOutsideTheFolder)
{
    const Scratch scratch;
    Project project = sketched({"#"});
    Room room = *project.room("room");
    room.layers.emplace_back(Layer{Id{9}, "../../../up", ObjectLayer{}});
    project = project.with(room);
    project.registries = project.registries.with("../../up", *project.registries.find("Items"));
    for (const ExportFormat& format : exportFormats())
        must(exportProject(project, format.name, scratch / "a/b/c"));
    for (const auto& [file, bytes] : scratch.contents())
        QVERIFY2(isFolder(scratch / file) || file.string().starts_with("a/b/c/"), file.c_str());
}

RW_TEST(aPictureIsTheSameAcrossItsStripsAndParts)
{
    // Wider than one painter can be given, and several strips tall.
    const Project project = withSketch(sketched({"#"}), "far", Rows(12, "#~#"), {16'368, 0});
    const QImage image = rendered(project, {Subject::Kind::Site, keep}, {});
    QCOMPARE(image.size(), QSize(16'416, 192));
    const QImage alone = rendered(project, {Subject::Kind::Room, "far"}, {});
    QCOMPARE(image.copy(16'368, 0, 48, 192), alone);
    QCOMPARE(image.pixel(8000, 100), 0U);
    Warnings warnings;
    VERIFY_CONTAINS(errorOf(renderPng(project, {Subject::Kind::Site, keep}, {.scale = 100}, warnings)),
                    "limit of 1000000");
}

} // namespace
} // namespace rw::test
