#include "core/store/project_folder.h"
#include "core/store/save_journal.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>
#include <QThread>

namespace rw::test {
namespace {

/// A project, and one edit that changes three of its files.
struct Saving {
    Scratch scratch;
    Path folder = scratch / "game";
    std::map<Path, std::string> before;
    std::map<Path, std::string> after;
    QProcess process;

    Saving()
    {
        must(createProject(scratch / "original", siteOf({{"hall", {30, 20}}, {"cellar", {8, 6}}})));
        scratch.write("edit.txt", "room resize hall 31x20\nroom resize cellar 9x9\nsite move keep hall --at 16,16\n");
        before = scratch.contents("original");
        start();
        process.waitForFinished();
        after = scratch.contents("game");
    }

    void start(const QString& fault = {}, int at = 0)
    {
        std::filesystem::remove_all(folder);
        std::filesystem::copy(scratch / "original", folder, std::filesystem::copy_options::recursive);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        if (!fault.isEmpty()) {
            environment.insert("LD_PRELOAD", ROOMWRIGHT_FAULTS);
            environment.insert("ROOMWRIGHT_FAULT", fault);
            environment.insert("ROOMWRIGHT_FAULT_AT", QString::number(at));
        }
        process.setProcessEnvironment(environment);
        process.start(program(), {"-C", qPath(folder), "apply", qPath(scratch / "edit.txt")});
    }

    /// What the next open finds: `o` for the old files, `n` for the new ones, and `!` for anything else.
    QChar found() const
    {
        const bool opens = loadProject(folder).has_value();
        return !opens ? '!' : scratch.contents("game") == before ? 'o' : scratch.contents("game") == after ? 'n' : '!';
    }
};

RW_TEST(aFailureAtAnyWriteLeavesTheOldProjectOrTheNew)
{
    Saving saving;
    QVERIFY(saving.before != saving.after);
    const QRegularExpression oldThenNew("^o{12,40}n{4,40}$");
    QString killed;
    for (bool died = true; died && killed.size() < 200; killed += saving.found()) {
        saving.start("kill", static_cast<int>(killed.size()) + 1);
        QVERIFY(saving.process.waitForFinished());
        died = saving.process.exitStatus() == QProcess::CrashExit;
    }
    QVERIFY2(oldThenNew.match(killed).hasMatch(), qPrintable(killed));

    // A command that fails has changed nothing, and one that is past the point of no return does not fail.
    QString full;
    while (full.size() < killed.size()) {
        saving.start("full", static_cast<int>(full.size()) + 1);
        QVERIFY(saving.process.waitForFinished() && saving.process.exitStatus() == QProcess::NormalExit);
        const bool failed = saving.process.exitCode() != 0;
        if (failed || hasUnfinishedSave(saving.folder))
            VERIFY_CONTAINS(QString(saving.process.readAllStandardError()),
                            failed ? "No space left" : "the change is saved");
        full += saving.found();
        QCOMPARE(full.back(), failed ? 'o' : 'n');
    }
    QVERIFY2(oldThenNew.match(full).hasMatch(), qPrintable(full));
}

RW_TEST(aProcessKilledAtRandomLeavesTheOldProjectOrTheNew)
{
    Saving saving;
    QElapsedTimer clock;
    saving.start();
    clock.start();
    QVERIFY(saving.process.waitForFinished());
    const qint64 span = clock.nsecsElapsed() / 1000 + 1;
    QRandomGenerator random(11);
    for (int trial = 0; trial < 40; ++trial) {
        saving.start();
        QThread::usleep(random.bounded(span));
        saving.process.kill();
        saving.process.waitForFinished();
        QVERIFY(saving.found() != '!');
    }
}

RW_TEST(commandsThatWriteAtOnceAllTakeEffect)
{
    const Saving saving;
    std::array<QProcess, 10> writers;
    for (int index = 0; QProcess & writer : writers)
        writer.start(program(), {"-C", qPath(saving.folder), "site", "add", "keep", "cellar", "--as",
                                 QString("copy%1").arg(index++)});
    for (QProcess& writer : writers)
        QVERIFY2(writer.waitForFinished() && writer.exitCode() == 0, writer.readAllStandardError());
    QCOMPARE(must(loadProject(saving.folder)).site(keep)->instances.size(), 12U);
}

RW_TEST(writersOfOneTableWaitForEachOtherWhateverTheyCallIt)
{
    const Saving saving;
    const QString table = "registries/data/object_rules.bejson";
    for (int round = 0; round < 5; ++round) {
        std::array<QProcess, 2> writers;
        for (const int row : {0, 1}) {
            writers[row].setWorkingDirectory(qPath(saving.folder));
            writers[row].start(
                program(), QStringList{"registry", "set", "--row", QString::number(row), "--column", "fallback_color"}
                               + (row == 0 ? QStringList{table} : QStringList{"--table", "ObjectRules", "registries"})
                               + QStringList{QString("#abcd%1%2").arg(round).arg(row)});
        }
        for (QProcess& writer : writers)
            QVERIFY2(writer.waitForFinished() && writer.exitCode() == 0, writer.readAllStandardError());
        QCOMPARE(QByteArray::fromStdString(must(readFile(saving.folder / table.toStdString())))
                     .count("#abcd" + QByteArray::number(round)),
                 2);
    }
}

RW_TEST(neitherAnExportNorAnUnfinishedSaveHarmsOtherFiles)
{
    const Saving saving;
    saving.scratch.write("game/NOTES.md", "mine");
    saving.scratch.write("elsewhere/a.room.json", "mine");
    std::filesystem::create_directory_symlink(saving.scratch / "elsewhere", saving.folder / "link");
    const auto before = saving.scratch.contents();
    saving.scratch.write("game/.roomwright-save", R"({"moves": [], "removals": ["NOTES.md", "link/a.room.json"]})");
    VERIFY_CONTAINS(roomwright({"export", "--format", "mfdb", "--out", "registries"}, saving.folder).err, "own files");
    QVERIFY(saving.scratch.contents() == before);
}

RW_TEST(aDamagedFileCostsOnlyItselfAndIsNeverOverwritten)
{
    const Saving saving;
    const std::string marked = "{\n<<<<<<< HEAD\n  \"a\": 1\n=======\n  \"a\": 2\n>>>>>>> other\n}\n";
    saving.scratch.write("game/rooms/cellar.room.json", marked);
    const Ran checked = roomwright({"check"}, saving.folder);
    QCOMPARE(checked.status, 1);
    VERIFY_CONTAINS(checked.out + checked.err, "cellar.room.json:2:1");
    VERIFY_CONTAINS(checked.out + checked.err, "conflict marker");

    VERIFY_CONTAINS(roomwright({"export", "--format", "json", "--out", "out"}, saving.folder).err,
                    "nothing is exported");
    QVERIFY(!isFolder(saving.folder / "out"));

    QCOMPARE(roomwright({"room", "resize", "hall", "5x5"}, saving.folder).status, 0);
    QCOMPARE(roomwright({"room", "new", "Cellar", "--size", "5x5"}, saving.folder).status, 1);
    const Project project = must(loadProject(saving.folder));
    QCOMPARE(project.room("hall")->size, Size(5, 5));
    QVERIFY(project.site(keep)->instance("cellar"));
    QCOMPARE(must(readFile(saving.folder / "rooms/cellar.room.json")), marked);
}

} // namespace
} // namespace rw::test
