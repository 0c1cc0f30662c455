#include "core/base/hash.h"
#include "core/edit/asset_edits.h"
#include "core/edit/paint_edits.h"
#include "core/edit/registry_edits.h"
#include "core/merge/merging.h"
#include "core/store/backups.h"
#include "core/store/project_folder.h"
#include "core/store/recovery.h"
#include "tests/support/sample_project.h"
#include "tests/support/sample_tables.h"
#include "tests/support/scratch.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

namespace fs = std::filesystem;

Project painted(const Project& project, int x, const std::string& type)
{
    return must(paintTerrain(project, "hall", std::array{Point(x, 0)}, type));
}

struct InTheHall : Designer {
    Scratch scratch;
    Path folder = scratch / "game";

    InTheHall()
    {
        must(createProject(folder, siteOf({{"hall", {4, 1}}})));
        open(folder / projectFileName);
    }
    void paint(int x, const std::string& type) const { context().document.apply("Paint", painted(project(), x, type)); }
    void paintOutside(int x, const std::string& type) const
    {
        const Project saved = must(loadProject(folder));
        must(saveProject(folder, saved, painted(saved, x, type)));
    }
    QString walls() const { return solidCells(*context().document.project().room("hall")); }
    QString savedWalls() const { return solidCells(*must(loadProject(folder)).room("hall")); }
    std::vector<Path> recoveries() const
    {
        std::vector<Path> files = listFiles(recoveryFolder(folder)).value_or(std::vector<Path>());
        std::erase_if(files, [](const Path& file) { return file.extension() != ".edits"; });
        return files;
    }
};

constexpr int patience = 30'000;

RW_TEST(editsThatACrashLeftAreOfferedBack)
{
    const Scratch crashed;
    {
        const InTheHall designer;
        designer.paint(1, "solid");
        QTRY_COMPARE_WITH_TIMEOUT(designer.recoveries().size(), 1U, patience);
        QCOMPARE(designer.savedWalls(), "....");
        fs::copy(designer.folder, crashed / "game", fs::copy_options::recursive);

        designer.press("Ctrl+S");
        QTRY_VERIFY_WITH_TIMEOUT(designer.recoveries().empty(), patience);
    }
    fs::copy(crashed / "game", crashed / "unwanted", fs::copy_options::recursive);
    const Designer designer;
    designer.open(crashed / "unwanted" / projectFileName);
    designer.click("discardButton");
    QCOMPARE(solidCells(*designer.project().room("hall")), "....");
    designer.open(crashed / "unwanted" / projectFileName);
    QVERIFY(!designer.sees("agreeButton"));

    designer.open(crashed / "game" / projectFileName);
    designer.click("agreeButton");
    QCOMPARE(solidCells(*designer.project().room("hall")), ".#..");
    QVERIFY(designer.context().document.isModified());
}

/// What a crash now would leave in the user's state folder. It is put back once the window has tidied up.
struct StateAtACrash {
    Scratch copy;

    void takeOnceWritten() const
    {
        const auto isWritten = [] {
            std::error_code missing;
            return std::ranges::any_of(
                fs::recursive_directory_iterator(userStateFolder(), missing),
                [](const fs::directory_entry& file) { return file.path().extension() == ".edits"; });
        };
        QTRY_VERIFY_WITH_TIMEOUT(isWritten(), patience);
        fs::copy(userStateFolder(), copy.path(), fs::copy_options::recursive);
    }
    void putBack() const
    {
        fs::copy(copy.path(), userStateFolder(), fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    }
};

RW_TEST(aProjectThatWasNeverSavedOutlivesACrash)
{
    const StateAtACrash state;
    {
        const InTheMarsh designer;
        state.takeOnceWritten();
    }
    state.putBack();
    const Designer designer;
    VERIFY_CONTAINS(designer.textOf("dialogMessage"), "was not saved anywhere");
    designer.click("agreeButton");
    QVERIFY(designer.project().room("jetty") && designer.context().document.isModified());
    QVERIFY(!QImage::fromData(
                 QByteArray::fromStdString(must((*designer.project().assets.find("assets/marsh.png"))->read())))
                 .isNull());
}

RW_TEST(editsToARegistryOpenByItselfOutliveACrash)
{
    const Scratch scratch;
    const Path file = scratch.write("loot.bejson", tableText("104", R"("Loot")", {"id:string"}, R"(["old"])"));
    const StateAtACrash state;
    {
        const Designer designer;
        designer.open(file);
        designer.context().document.apply("Edit", must(setCell(designer.project(), "loot.bejson", 0, 0, "new")));
        state.takeOnceWritten();
    }
    state.putBack();
    const Designer designer;
    designer.open(file);
    designer.click("agreeButton");
    QCOMPARE(rowsOf(designer.project().registry("loot.bejson")->table), R"(["new"])");
}

RW_TEST(aDeletedAssetComesBackByUndoAfterASave)
{
    for (const std::size_t size : {20, 3'000'000}) {
        const InTheHall designer;
        const std::string bytes(size, 'x');
        designer.scratch.write("game/assets/spare.txt", bytes);
        QTRY_VERIFY_WITH_TIMEOUT(designer.project().assets.contains("assets/spare.txt"), patience);
        // The window may have looked while the file was half written.
        QTRY_VERIFY_WITH_TIMEOUT((*designer.project().assets.find("assets/spare.txt"))->revision == hashOf(bytes),
                                 patience);
        designer.context().document.apply("Delete", must(removeAsset(designer.project(), "assets/spare.txt")));
        designer.press("Ctrl+S");
        QVERIFY(!isFile(designer.folder / "assets/spare.txt"));
        designer.press("Ctrl+Z");
        designer.press("Ctrl+S");
        QVERIFY(must(readFile(designer.folder / "assets/spare.txt")) == bytes
                && !designer.context().document.isModified());
    }
}

RW_TEST(aSaveAfterTheFolderWasMovedKeepsTheEditsAndOffersAnotherFolder)
{
    const InTheHall designer;
    designer.paint(0, "solid");
    fs::rename(designer.folder, designer.scratch / "moved");
    designer.press("Ctrl+S");
    QVERIFY(designer.context().document.isModified() && !isFolder(designer.folder));
    designer.click("agreeButton");
    designer.giveFolder(designer.scratch / "elsewhere");
    QCOMPARE(solidCells(*must(loadProject(designer.scratch / "elsewhere")).room("hall")), "#...");
}

RW_TEST(aFolderThatComesBackDoesNotOfferThisWindowsOwnEdits)
{
    const InTheHall designer;
    designer.paint(0, "solid");
    QTRY_COMPARE_WITH_TIMEOUT(designer.recoveries().size(), 1U, patience);
    fs::rename(designer.folder, designer.scratch / "moved");
    designer.press("Ctrl+S");
    designer.press("Escape");
    fs::rename(designer.scratch / "moved", designer.folder);
    designer.press("Ctrl+S");
    QCOMPARE(designer.savedWalls(), "#...");
    QTRY_VERIFY_WITH_TIMEOUT(designer.recoveries().empty(), patience);
    QVERIFY(!designer.sees("agreeButton"));
}

RW_TEST(filesThatGoAwayAndComeBackUnchangedAreNoConflict)
{
    const InTheHall designer;
    designer.paint(0, "solid");
    fs::rename(designer.folder / "rooms", designer.scratch / "away");
    // The window waits a little for them, and then asks.
    VERIFY_CONTAINS(designer.textOf("dialogMessage"), "rooms/hall.room.json");
    designer.press("Escape");
    fs::rename(designer.scratch / "away", designer.folder / "rooms");
    designer.press("Ctrl+S");
    QCOMPARE(designer.savedWalls(), "#...");
    QVERIFY(conflictProblems(must(loadProject(designer.folder))).empty());
}

RW_TEST(anExportAsksBeforeItReplacesSomeoneElsesFile)
{
    const InTheHall designer;
    designer.scratch.write("out/game.json", "by hand");
    Settings settings = *designer.project().settings;
    settings.exports = {{"json", "../out"}};
    designer.context().document.apply("Add a target", designer.project().with(settings));
    designer.menu("file.export");
    VERIFY_CONTAINS(designer.textOf("dialogMessage"), "game.json");
    QCOMPARE(designer.scratch.contents("out").size(), 1U);
    designer.click("agreeButton");
    QTRY_VERIFY_WITH_TIMEOUT(isFile(designer.scratch / "out/rooms/hall.json"), patience);
    QCOMPARE(designer.scratch.contents("out").at("game.json.~1~"), "by hand");
}

RW_TEST(aChangeFromOutsideIsMergedInAsAnUndoStep)
{
    const InTheHall designer;
    designer.paint(0, "solid");
    designer.paintOutside(3, "solid");
    QTRY_COMPARE_WITH_TIMEOUT(designer.walls(), "#..#", patience);
    designer.press("Ctrl+Z");
    QCOMPARE(designer.walls(), "#...");
    designer.press("Ctrl+Shift+Z");
    designer.paintOutside(2, "solid");
    designer.press("Ctrl+S");
    QCOMPARE(designer.savedWalls(), "#.##");
}

RW_TEST(aTrueConflictWithAChangeFromOutsideIsAskedAbout)
{
    const InTheHall designer;
    designer.paint(0, "water");
    designer.paintOutside(0, "solid");
    VERIFY_CONTAINS(designer.textOf("dialogMessage"), "rooms/hall.room.json");
    QCOMPARE(conflictProblems(designer.project()).size(), 1U);
    QCOMPARE(designer.savedWalls(), "#...");
}

RW_TEST(unsavedEditsOutliveATypoAndARenameFromOutside)
{
    const InTheHall designer;
    designer.paint(0, "solid");
    const std::string text = must(readFile(designer.folder / "rooms/hall.room.json"));
    designer.scratch.write("game/rooms/hall.room.json", text + ',');
    QTRY_VERIFY_WITH_TIMEOUT(!designer.project().damaged.empty(), patience);
    designer.scratch.write("game/rooms/hall.room.json", text);
    QTRY_VERIFY_WITH_TIMEOUT(designer.project().damaged.empty(), patience);
    QVERIFY(conflictProblems(designer.project()).empty());

    const Project saved = must(loadProject(designer.folder));
    must(saveProject(designer.folder, saved, must(rename(saved, {Subject::Kind::Room, "hall"}, "porch"))));
    QTRY_VERIFY_WITH_TIMEOUT(designer.project().room("porch"), patience);
    QCOMPARE(designer.project().rooms.size(), 1U);
    QCOMPARE(solidCells(*designer.project().room("porch")), "#...");
}

RW_TEST(aCopyInAnotherFolderHasTheIssues)
{
    const InTheHall designer;
    QCOMPARE(roomwright({"issue", "add", "damp"}, designer.folder).status, 0);
    designer.press("Ctrl+Shift+S");
    designer.giveFolder(designer.scratch / "copy");
    VERIFY_CONTAINS(roomwright({"issue", "list"}, designer.scratch / "copy").out, "damp");
}

RW_TEST(aBackupIsRestoredFromItsPage)
{
    const InTheHall designer;
    designer.paint(0, "solid");
    designer.press("Ctrl+S");
    designer.menu("file.backups");
    designer.click(designer.within("backups", {20, 20}));
    QCOMPARE(designer.walls(), "....");
    QCOMPARE(designer.savedWalls(), "#...");
}

} // namespace
} // namespace rw::test
