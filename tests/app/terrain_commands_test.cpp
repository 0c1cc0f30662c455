#include "core/store/project_folder.h"
#include "tests/support/scratch.h"
#include "tests/support/sketches.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test {
namespace {

RW_TEST(navmaskAndPathPrintARoomsOwn)
{
    const Scratch scratch;
    must(createProject(scratch.path(), sketched({"...", "##.", "###"})));
    const auto ran = [&](const QString& words) { return roomwright(words.split(' '), scratch.path()); };
    QCOMPARE(ran("navmask room").out, "000\n930\nc47\n");
    QCOMPARE(ran("navmask room --edges clamp").out, "000\n130\n001\n");
    QCOMPARE(ran("path room --from 0,0 --to 2,1").out, "3.000000\n");
    scratch.write("q.csv", "\xEF\xBB\xBF"
                           "0,0,2,0\r\n\r\n0, 0, 0, 1\r\n");
    QCOMPARE(ran("path room --queries q.csv --moves 4").out, "2.000000\nnone\n");
    scratch.write("q.csv", "0,0,2,0\n0,0,3,0\n");
    VERIFY_CONTAINS(ran("path room --queries q.csv").err, "q.csv:2:1: the cell 3,0 is outside 'room'");
    QCOMPARE(ran("path room --from 0,0").status, 2);
    QCOMPARE(ran("navmask hall").status, 1);
}

RW_TEST(generateWritesTheSameFilesForASeedAndNoneIfItIsRefused)
{
    const Scratch scratch;
    const auto generated = [&](const QString& folder, const QString& words) {
        roomwright({"new", folder}, scratch.path());
        roomwright(("-C " + folder + " generate " + words).split(' '), scratch.path());
        const Path file = scratch / folder.toStdString() / "rooms/crypt.room.json";
        return readFile(file).value_or("");
    };
    const std::string first = generated("a", "dungeon crypt --seed 3 --size 40x30 --locks 2");
    QCOMPARE(QString(first.c_str()).count("\"door\""), 2);
    QCOMPARE(generated("b", "dungeon crypt --seed 3 --size 40x30 --locks 2"), first);
    QCOMPARE(generated("c", "dungeon crypt --seed 3 --size 12x12"), "");
    VERIFY_CONTAINS(generated("d", "maze crypt --seed 3 --size 12x12").c_str(), "\"goal\"");
}

} // namespace
} // namespace rw::test
