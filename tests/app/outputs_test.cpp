#include "core/store/project_folder.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <pugixml.hpp>
#include <unistd.h>

namespace rw::test {
namespace {

namespace fs = std::filesystem;

struct Sample {
    Scratch scratch;
    Path folder = scratch / "game";
    Project project;

    Sample()
    {
        roomwright({"new", "game", "--template", "top-down"}, scratch.path());
        project = must(loadProject(folder));
    }
    Ran command(const QString& line) const { return roomwright(line.split(' '), folder); }
    QString room() const { return QString::fromStdString(project.rooms.entry(0).first); }
    QString world() const { return QString::fromStdString(project.worlds.entry(0).first); }
};

RW_TEST(noOutputReplacesOneOfTheProjectsOwnFiles)
{
    const Sample sample;
    QCOMPARE(sample.command("issue add damp").status, 0);
    fs::create_directory_symlink(sample.folder, sample.scratch / "link");
    const auto before = sample.scratch.contents("game");
    const QString room = "rooms/" + sample.room() + ".room.json";
    for (const QString& file :
         {room, "../link/" + room, QString("project.roomwright"), QString("registries/data/items.bejson"),
          qPath(trackerFileName), QString::fromStdString(sample.project.tilesets.entry(0).second->file)}) {
        for (const QString& command :
             {"render --room " + sample.room() + " --out ", "solve --world " + sample.world() + " --witness ",
              QString("playtest --junit "), QString("issue export --format json --out ")}) {
            if (command.startsWith("render") && !file.endsWith(".png"))
                continue;
            const Ran ran = sample.command(command + file);
            VERIFY_CONTAINS(ran.err, "own files");
            QCOMPARE(ran.status, 1);
        }
    }
    QVERIFY(sample.scratch.contents("game") == before);
}

RW_TEST(aFileThatSomeoneElseWroteOrChangedIsBackedUpOrRefused)
{
    const Sample sample;
    const QString exporting = "export --format lua --out ../out";
    sample.scratch.write("out/game.lua", "by hand");
    const Ran refused = sample.command(exporting + " --no-clobber");
    QCOMPARE(refused.status, 1);
    VERIFY_CONTAINS(refused.err, "game.lua");
    QVERIFY(sample.scratch.contents("out") == (std::map<Path, std::string>{{"game.lua", "by hand"}}));

    const Ran first = sample.command(exporting);
    QCOMPARE(first.status, 0);
    VERIFY_CONTAINS(first.err, "game.lua.~1~");
    QCOMPARE(sample.scratch.contents("out").at("game.lua.~1~"), "by hand");

    // Its own files it replaces without a word, also in a clone of the folder.
    fs::rename(sample.scratch / "out", sample.scratch / "clone");
    QCOMPARE(sample.command("room new attic --size 4x4").status, 0);
    const Ran again = sample.command("export --format lua --out ../clone --no-clobber");
    QVERIFY2(again.status == 0 && again.err.isEmpty(), qPrintable(again.err));

    sample.scratch.write("clone/game.lua", "a teammate's");
    VERIFY_CONTAINS(sample.command("export --format lua --out ../clone").err, "game.lua.~2~");
    QCOMPARE(sample.scratch.contents("clone").at("game.lua.~2~"), "a teammate's");
}

RW_TEST(anOutputThatTheProjectHasComeToUseIsItsOwn)
{
    const Sample sample;
    QCOMPARE(sample.command("atlas --out assets/packed").status, 0);
    QCOMPARE(sample.command("atlas --out assets/packed --padding 4").status, 0);
    const Project saved = must(loadProject(sample.folder));
    must(saveProject(sample.folder, saved, saved.with(SpriteSheet{Id{3}, "packed", "assets/packed/atlas.png"})));
    VERIFY_CONTAINS(sample.command("atlas --out assets/packed --padding 6").err, "own files");
}

RW_TEST(aSingleOutputIsRememberedToo)
{
    const Sample sample;
    sample.scratch.write("list.csv", "by hand");
    VERIFY_CONTAINS(sample.command("issue export --format csv --out ../list.csv").err, "list.csv.~1~");
    QCOMPARE(sample.command("issue add damp").status, 0);
    QCOMPARE(sample.command("issue export --format csv --out ../list.csv").err, "");
    QVERIFY(!isFile(sample.scratch / "list.csv.~2~"));
}

RW_TEST(aCommandThatCannotRemoveAFileChangesNothingNowOrLater)
{
    const Sample sample;
    const auto before = sample.scratch.contents("game");
    fs::permissions(sample.folder / "rooms", fs::perms::owner_read | fs::perms::owner_exec);
    const QStringList words{"room", "delete", sample.room(), "--force"};
    // Root may write anywhere, until it gives that up.
    const Ran ran = geteuid() == 0
                        ? run("setpriv", QStringList{"--bounding-set=-dac_override", program()} + words, sample.folder)
                        : roomwright(words, sample.folder);
    const int checked = sample.command("check").status;
    fs::permissions(sample.folder / "rooms", fs::perms::owner_all);
    VERIFY_CONTAINS(ran.err, "cannot remove it");
    QVERIFY(ran.status == 1 && checked == 0 && sample.command("check").status == 0);
    QVERIFY(sample.scratch.contents("game") == before);
}

RW_TEST(aSaveIntoAFolderThatIsGoneIsRefused)
{
    const Sample sample;
    fs::rename(sample.folder, sample.scratch / "moved");
    QVERIFY(!saveProject(sample.folder, sample.project,
                         must(newRoom(sample.project, "attic", {4, 4}, {16, 16}, freshIds()))));
    QVERIFY(!isFolder(sample.folder));
}

RW_TEST(whatCannotBeReadIsNotTakenForUnused)
{
    const Sample sample;
    for (const auto& [name, site] : sample.project.sites)
        sample.scratch.write("game/sites/" + name + ".site.json", "{");
    const auto before = sample.scratch.contents("game");
    for (const QString& command : {"room delete " + sample.room(), "room rename " + sample.room() + " other"}) {
        const Ran ran = sample.command(command);
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.err, ".site.json");
    }
    QVERIFY(!sample.command("check --fix").out.contains("[unused-"));
    QVERIFY(sample.scratch.contents("game") == before);
}

RW_TEST(anEmptyIssueDatabaseIsDamaged)
{
    const Sample sample;
    QCOMPARE(sample.command("issue add damp").status, 0);
    for (const char* name : {"base", "ours"})
        fs::copy(sample.folder / trackerFileName, sample.scratch / name);
    sample.scratch.write("theirs", "");
    QCOMPARE(roomwright({"merge", "base", "ours", "theirs"}, sample.scratch.path()).status, 1);
    fs::copy(sample.scratch / "ours", sample.folder / trackerFileName, fs::copy_options::overwrite_existing);
    VERIFY_CONTAINS(sample.command("issue list").out, "damp");
    QCOMPARE(sample.command("check").status, 1);

    sample.scratch.write("game" / trackerFileName, "");
    QCOMPARE(sample.command("issue list").status, 1);
}

RW_TEST(aMergeThatCannotBeDoneLeavesAFileThatDoesNotOpen)
{
    const Sample sample;
    const std::string file = "rooms/" + sample.room().toStdString() + ".room.json";
    fs::copy(sample.folder / file, sample.scratch / "base");
    sample.scratch.write("theirs", "{half");
    QCOMPARE(sample.command("merge ../base " + qPath(file) + " ../theirs").status, 1);
    QVERIFY(must(readFile(sample.folder / file)).find("{half") != std::string::npos);
    VERIFY_CONTAINS(sample.command("check").out, "conflict marker");
}

RW_TEST(aReportIsWellFormedAndCountsAPlaytestThatCannotBeRead)
{
    const Sample sample;
    sample.scratch.write("game/playtests/torn.playtest.json", "{");
    QCOMPARE(sample.command("playtest --junit ../report.xml").status, 1);
    pugi::xml_document report;
    QVERIFY(report.load_file((sample.scratch / "report.xml").c_str()));
    QVERIFY(report.select_node("//testcase[@name='torn']/error"));

    sample.scratch.write(
        "odd.json", R"({"format": "roomwright.playtest", "version": 1, "id": "0000000000000001", "room": "a\u0001b"})");
    QCOMPARE(sample.command("playtest ../odd.json --junit ../odd.xml").status, 1);
    const QString odd = QString::fromStdString(must(readFile(sample.scratch / "odd.xml")));
    QVERIFY2(odd.contains("<testcase") && !odd.contains(QRegularExpression("&#0?1;|\x01")), qPrintable(odd));
}

RW_TEST(anImageThatIsNotWholeFailsTheCheckAndWarnsOnExport)
{
    const Sample sample;
    const std::string file = sample.project.tilesets.entry(0).second->file;
    const std::string whole = must(readFile(sample.folder / file));
    for (const std::string& bytes : {std::string(), whole.substr(0, whole.size() / 2)}) {
        sample.scratch.write("game" / Path(file), bytes);
        const Ran checked = sample.command("check");
        QCOMPARE(checked.status, 1);
        VERIFY_CONTAINS(checked.out, "[broken-file]");
        const QString warned = sample.command("export --format json --out ../out").err;
        VERIFY_CONTAINS(warned, file.c_str());
        QVERIFY(!(warned + checked.err).contains("libpng"));
    }
}

RW_TEST(namesThatDifferOnlyInCaseOrFormAreOne)
{
    const Sample sample;
    QCOMPARE(sample.command("room new Școală --size 4x4").status, 0);
    for (const QString& name : {QString("școală"), QString("Școală").normalized(QString::NormalizationForm_D)})
        QCOMPARE(sample.command("room new " + name + " --size 4x4").status, 1);
}

RW_TEST(issuesAreFoundInAnyScript)
{
    const Sample sample;
    const std::pair<QString, QString> titles[] = {
        {"Ελληνικά", "ελληνικα"}, {"Straße", "STRASSE"}, {"Ёжик", "ежик"}, {"Việt", "viet"}};
    for (const auto& [title, word] : titles) {
        QCOMPARE(sample.command("issue add " + title + " --type Ärger").status, 0);
        VERIFY_CONTAINS(sample.command("issue list --search " + word).out, title);
    }
    VERIFY_CONTAINS(sample.command("issue list --type ärger").out, "Straße");
    for (const QString word : {"a\u19b0b", "x\u2e2fy", "a\"b", "-"})
        QCOMPARE(sample.command("issue list --search=" + word).status, 0);
}

RW_TEST(aPositionPastTheLimitIsRefused)
{
    const Scratch scratch;
    must(createProject(scratch / "game", siteOf({{"a", {16, 16}}, {"b", {16, 16}}})));
    scratch.write("far.txt", "site move keep a --at 200000000,0\nsite attach keep a right b\n");
    const Ran ran = roomwright({"-C", "game", "apply", "far.txt"}, scratch.path());
    QCOMPARE(ran.status, 1);
    VERIFY_CONTAINS(ran.err, "limit");
}

} // namespace
} // namespace rw::test
