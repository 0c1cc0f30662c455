#include "core/edit/paint_edits.h"
#include "core/store/cell_rows.h"
#include "core/store/file_batch.h"
#include "core/store/project_files.h"
#include "core/store/project_folder.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <set>

namespace rw::test {
namespace {

namespace fs = std::filesystem;

/// A project in format version 1 that uses every key, and some that no version knows. It must always open whole.
Path copyVersion1(const Scratch& scratch)
{
    fs::copy(fixtures() / "version-1", scratch / "game", fs::copy_options::recursive);
    return scratch / "game";
}

std::string hallText()
{
    return must(readFile(fixtures() / "version-1/rooms/hall.room.json"));
}

QString faultWith(const char* old, const char* instead)
{
    return errorOf(readRoom(QByteArray::fromStdString(hallText()).replace(old, instead).toStdString(), "hall"));
}

RW_TEST(version1OpensWhole)
{
    const Scratch scratch;
    const Project project = must(loadProject(copyVersion1(scratch)));
    const Room& hall = *project.room("hall");
    QCOMPARE(hall.pixelSize(), Size(60, 48));
    QCOMPARE(hall.terrain().at({3, 0}), "solid");
    QCOMPARE(hall.terrain().at({1, 1}), "water");
    const Layer& floor = layerNamed(hall, "Floor");
    QCOMPARE(floor.nesting, 1);
    const TileLayer& tiles = *floor.as<TileLayer>();
    QCOMPARE(tiles.tileOf(tiles.cells.at({2, 0})),
             (Tile{"stone", {.row = 1, .column = 3}, flipHorizontal | flipDiagonal}));
    QCOMPARE(tiles.tileOf(tiles.loose[0].tile), (Tile{"props", {.image = "barrel"}}));
    QCOMPARE(layerNamed(hall, "Light").as<DataLayer>()->at({7, 1}), "dim");
    QCOMPARE(layerNamed(hall, "Things").as<ObjectLayer>()->objects.size(), 7U);
    QCOMPARE(hall.properties[2], (Property{"gravity", "float", 1}));
    QCOMPARE(boundsOf(project, "east").origin(), Point(52, -16));
    QCOMPARE(project.tileset("stone")->details({.column = 1})->frames.size(), 2U);
    QCOMPARE((*project.playtests.find("walk"))->input, (std::vector<InputRun>{{18, 12}, {0, 3}, {493, 1}}));
    QCOMPARE(project.settings->physics.jumpHeight, 4.5);
}

RW_TEST(theIssuesOfVersion1OpenWhole)
{
    const Scratch scratch;
    const Path folder = copyVersion1(scratch);
    const Ran shown = roomwright({"issue", "show", "1"}, folder);
    for (const char* part : {"The floor is damp", "hall", "Water shows at the door", "Tried a rug", "art"})
        VERIFY_CONTAINS(shown.out, part);
    VERIFY_CONTAINS(roomwright({"issue", "show", "2"}, folder).out, "closed");
}

RW_TEST(version1IsWrittenAsTheSameBytesWithItsUnknownKeys)
{
    const Scratch scratch;
    must(createProject(scratch / "copy", must(loadProject(copyVersion1(scratch)))));
    auto original = scratch.contents("game");
    QCOMPARE(original.erase("issues.sqlite"), 1U);
    const auto copy = scratch.contents("copy");
    QCOMPARE(copy.size(), original.size());
    for (const auto& [file, bytes] : original)
        QCOMPARE(QString::fromStdString(copy.at(file)), QString::fromStdString(bytes));
}

RW_TEST(anOrdinaryVariationReadsTheSame)
{
    const Room clean = must(readRoom(hallText(), "hall"));
    const QByteArray text = QByteArray::fromStdString(hallText());
    for (const QByteArray& varied :
         {"\xEF\xBB\xBF" + text, QByteArray(text).replace("\n", "\r\n"), QByteArray(text).replace("\n", ""),
          QByteArray(text).replace("[4, 3]", "[4.0, 3e0]").replace("\"lives\": 3", "\"lives\": 3.0")})
        QVERIFY(must(readRoom(varied.toStdString(), "hall")) == clean);
}

RW_TEST(aFaultNamesItsLineAndCause)
{
    QCOMPARE(faultWith("[4, 3]", "[4, 9000]"),
             "line 6, column 11: 'size' must be two whole numbers from 1 to the limit of 8192");
    VERIFY_CONTAINS(faultWith("\"version\": 1", "\"version\": 2"), "is 2, and this Roomwright reads format version 1");
    VERIFY_CONTAINS(faultWith("roomwright.room", "roomwright.site"), "not a Roomwright room file");
    VERIFY_CONTAINS(faultWith("bf3,1HD", "z3,1"), "row 0: 'z3,1' at column 2 is not a cell");
    VERIFY_CONTAINS(faultWith("\"zh*4\"", "\"zh*5\""), "more than the 4 cells");
    VERIFY_CONTAINS(faultWith("\"kind\": \"terrain\"", "\"kind\": \"data\""), "exactly one layer");
    VERIFY_CONTAINS(faultWith("\"seed\": 7", "\"seed\": 7, \"seed\": 8"), "'seed' is given twice");
}

RW_TEST(everyTruncationIsRefused)
{
    const std::string text = hallText();
    for (std::size_t length = 0; length + 1 < text.size(); length += 7)
        QVERIFY(!readRoom(text.substr(0, length), "hall"));
}

RW_TEST(aSaveWritesOnlyWhatChangedAndADabChangesOneLine)
{
    const Scratch scratch;
    const Path folder = copyVersion1(scratch);
    const Project saved = must(loadProject(folder));
    scratch.write("game/sites/keep.site.json", "not touched");
    must(saveProject(folder, saved, must(paintTerrain(saved, "hall", std::vector<Point>{{2, 1}}, "water"))));
    QCOMPARE(must(readFile(folder / "sites/keep.site.json")), "not touched");
    QCOMPARE(must(readFile(folder / "rooms/hall.room.json")),
             QByteArray::fromStdString(hallText()).replace("\"zh jb\"", "\"zh jb*2\"").toStdString());
}

RW_TEST(aSaveDoesNotUndoAnotherProgramsChange)
{
    const Scratch scratch;
    const Path folder = copyVersion1(scratch);
    const Project saved = must(loadProject(folder));
    const Project edited = must(resizeRoom(saved, "hall", {9, 9}));
    scratch.write("game/rooms/hall.room.json",
                  QByteArray::fromStdString(hallText()).replace("cave", "mine").toStdString());
    VERIFY_CONTAINS(errorOf(saveProject(folder, saved, edited)), "hall.room.json: another program has changed");
    QCOMPARE(must(loadProject(folder)).room("hall")->biome, "mine");

    scratch.write("game/rooms/hall.room.json",
                  QByteArray::fromStdString(hallText()).replace("\n", "\r\n").toStdString());
    QCOMPARE(errorOf(saveProject(folder, saved, edited)), "");
}

RW_TEST(aLegendsLettersDoNotDependOnWhatWasPaintedFirst)
{
    const std::string names[] = {"grass", "water"};
    QCOMPARE(lettersFor(names)[1], lettersFor(std::span(names).subspan(1))[0]);
    std::vector<std::string> many(5000, "same");
    for (std::size_t index = 20; index < many.size(); ++index)
        many[index] = std::to_string(index);
    const Letters letters = lettersFor(many);
    QCOMPARE(std::set(letters.begin(), letters.end()).size(), many.size());
}

RW_TEST(aBatchThatCannotBeWrittenWholeChangesNothing)
{
    const Scratch scratch;
    scratch.write("a.txt", "old");
    scratch.write("z", "a file, where a folder is needed");
    const auto before = scratch.contents();
    FileBatch batch;
    batch.write("a.txt", "new");
    batch.write("new/b.txt", "new");
    batch.write("z/c.txt", "new");
    batch.remove("a.txt");
    VERIFY_CONTAINS(errorOf(batch.saveOver(scratch.path(), FileBatch::Durability::Flushed)),
                    "/z: cannot make this folder");
    QVERIFY(scratch.contents() == before);
}

RW_TEST(aNewProjectReplacesNoFile)
{
    const Scratch scratch;
    scratch.write("game/registries/104a.mfdb.bejson", "someone's own");
    VERIFY_CONTAINS(errorOf(createProject(scratch / "game", blankProject("game"))), "would replace this file");
    QVERIFY(!isProjectFolder(scratch / "game"));
}

RW_TEST(whatIsMissingDoesNotStopAProjectOpeningOrLoseItsReferences)
{
    const Scratch scratch;
    const Path folder = copyVersion1(scratch);
    fs::remove_all(folder / "tilesets");
    fs::remove_all(folder / "registries/data");
    const Project project = must(loadProject(folder));
    QCOMPARE(fileText(*project.room("hall")), hallText());
    QCOMPARE(project.manifest->rows.size(), 1U);
}

} // namespace
} // namespace rw::test
