#include "core/foreign/linked.h"
#include "importers/linked/linked_game.h"
#include "tests/support/linked_game.h"

#include <QTest>

/// After any edits of a linked game, what is read from its files is what the editor had.
namespace rw::test {
namespace {

/// More than one looks harder.
int roundCount()
{
    return std::max(qEnvironmentVariableIntValue("ROOMWRIGHT_TEST_ROUNDS"), 1);
}

struct RandomSession {
    LinkedCopy& game;
    std::mt19937 random;
    QStringList steps;

    /// Makes so many edits that are not refused. The room is followed by its id; with none, each edit has any room.
    void edit(int count, Id room = {})
    {
        for (int tries = 0, made = 0; made < count && tries < 20 * count; ++tries) {
            const auto found = findById(game.project, Subject::Kind::Room, room);
            const std::string name =
                found ? found->name : game.project.rooms.entry(random() % game.project.rooms.size()).first;
            const Project before = game.project;
            const RandomEdit edit = randomEdit(before, name, random, game.ids);
            if (!game.edit(edit.edited) || game.project == before)
                continue;
            steps.append(QString::fromStdString(edit.name));
            ++made;
        }
    }

    QString saveAndCompare()
    {
        game.save();
        const QString difference = firstDifference(contentsOf(game.project), contentsOf(game.reopened()));
        return difference.isEmpty()
                   ? ""
                   : "after " + steps.mid(std::max<qsizetype>(steps.size() - 8, 0)).join(", ") + '\n' + difference;
    }

    /// With saves between the edits, and undos past those.
    QString run(int saves)
    {
        std::vector<Project> history{game.project};
        for (int save = 0; save < saves; ++save) {
            if (save % 4 == 3) {
                game.project = history[random() % history.size()];
                game.project.storage = game.saved.storage;
                steps.append("undo");
            }
            edit(2);
            history.push_back(game.project);
            if (QString difference = saveAndCompare(); !difference.isEmpty())
                return difference;
            steps.append("save");
        }
        game.project = history.front();
        game.save();
        const QStringList left = game.changedFiles();
        return !left.empty()                ? "undoing it all leaves " + left.join(' ')
               : steps.size() > 2LL * saves ? ""
                                            : "too many edits were refused";
    }
};

void tryRandomEdits(const std::function<Path(const Scratch&)>& addGame, int sessions, int saves, const Path& title = {})
{
    QStringList faults;
    for (int seed = 1; seed <= sessions * roundCount(); ++seed) {
        LinkedCopy game(addGame);
        if (const QString fault = RandomSession{game, std::mt19937(seed + 1000 * title.native().size())}.run(saves);
            !fault.isEmpty())
            faults.append(QString("%1 seed %2: %3").arg(qPath(title)).arg(seed).arg(fault));
    }
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
}

/// Tiled reads each map and writes it anew. Those files must then read as the project was.
QString differenceFromTiled(const LinkedCopy& game)
{
    for (const auto& [name, room] : game.project.rooms) {
        const Path file = sourceOf(game.project, *room);
        const char* format = file.extension() == ".tmx" ? "tmx" : "json";
        const Ran ran = run("tiled", {"--export-map", format, qPath(file), qPath(file)}, file.parent_path());
        if (ran.status != 0)
            return "Tiled cannot read " + qPath(file) + ": " + ran.err;
    }
    const Project read = game.reopened();
    QStringList differences;
    for (const auto& [name, room] : game.project.rooms)
        differences.append(read.room(name) ? firstDifference(contentsOf(game.project, *room, true),
                                                             contentsOf(read, *read.room(name), true))
                                           : "no " + qPath(name));
    differences.removeAll("");
    return differences.join('\n');
}

void tryEachMapInTiled(const std::function<Path(const Scratch&)>& addGame, int seed, int edits)
{
    LinkedCopy game(addGame);
    RandomSession session{game, std::mt19937(seed)};
    for (const auto& [name, room] : game.saved.rooms)
        session.edit(edits, room->id);
    QVERIFY(session.steps.size() > std::ssize(game.saved.rooms));
    const QString reread = session.saveAndCompare();
    QVERIFY2(reread.isEmpty(), qPrintable(reread));
    const QString difference = differenceFromTiled(game);
    QVERIFY2(difference.isEmpty(), qPrintable(difference));
}

RW_TEST(tiledReadsWhatTheEditorHad)
{
    NEED_TILED();
    for (int seed = 1; seed <= 3 * roundCount(); ++seed)
        tryEachMapInTiled(addHarbour, seed, 10);
}

RW_TEST(tiledReadsWhatTheEditorHadOfEveryRealMap)
{
    NEED_TILED();
    NEED_CORPUS();
    for (const char* folder : {"tiled", "tuxemon"})
        tryEachMapInTiled([&](const Scratch& scratch) { return addFromCorpus(scratch, folder); }, roundCount(), 3);
}

RW_TEST(aTiledGameReadsAsItWasEdited)
{
    tryRandomEdits(addHarbour, 12, 8);
}

RW_TEST(anLdtkGameReadsAsItWasEdited)
{
    tryRandomEdits(addBurrow, 12, 8);
}

RW_TEST(anMfdbGameReadsAsItWasEdited)
{
    tryRandomEdits(addAdventure, 6, 8);
}

RW_TEST(realLdtkProjectsReadAsTheyWereEdited)
{
    NEED_CORPUS();
    for (const Path& file : must(listFiles(corpus() / "ldtk"))) {
        if (file.extension() == ".ldtk")
            tryRandomEdits([&](const Scratch& scratch) { return addFromCorpus(scratch, "ldtk") / file; }, 1, 4, file);
    }
}

RW_TEST(editedLdtkProjectsFitLdtksSchema)
{
    NEED_CORPUS();
    const Path schema = corpus() / "ldtk/docs/JSON_SCHEMA.json";
    if (!isFile(schema))
        QSKIP("the corpus has no ldtk/docs/JSON_SCHEMA.json");
    // Most of the samples are older than the schema, so each may go on having the kinds of fault that it has.
    const QString listFaults = "import json, sys, jsonschema\n"
                               "judge = jsonschema.Draft7Validator(json.load(open(sys.argv[1])))\n"
                               "for fault in judge.iter_errors(json.load(open(sys.argv[2]))):\n"
                               "  print([p for p in fault.absolute_path if type(p) is str], fault.message[-60:])\n"
                               "print('judged')";
    for (const Path& file : must(listFiles(corpus() / "ldtk/app"))) {
        if (file.extension() != ".ldtk")
            continue;
        LinkedCopy game([&](const Scratch& scratch) { return addFromCorpus(scratch, "ldtk/app") / file; });
        const auto faults = [&] {
            return run("/usr/bin/python3", {"-c", listFaults, qPath(schema), qPath(file)}, game.scratch / "game")
                .out.split('\n');
        };
        const QStringList known = faults();
        QVERIFY(known.contains("judged"));
        RandomSession session{game, std::mt19937(file.native().size() * roundCount())};
        session.edit(40);
        game.save();
        for (const QString& fault : faults())
            QVERIFY2(known.contains(fault), qPrintable(qPath(file) + ": " + fault));
    }
}

RW_TEST(realTiledGamesReadAsTheyWereEdited)
{
    NEED_CORPUS();
    tryRandomEdits([](const Scratch& scratch) { return addFromCorpus(scratch, "tiled"); }, 1, 12);
}

RW_TEST(thirtyTwoBitAdventureReadsAsItWasEdited)
{
    NEED_CORPUS();
    tryRandomEdits(
        [](const Scratch& scratch) { return addFromCorpus(scratch, "bejson/32-bit-adventure/SwordSlasherDB"); }, 1, 8);
}

} // namespace
} // namespace rw::test
