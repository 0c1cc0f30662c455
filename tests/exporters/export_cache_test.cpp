#include "core/edit/paint_edits.h"
#include "core/store/project_folder.h"
#include "exporters/export.h"
#include "tests/support/games.h"
#include "tests/support/linked_game.h"

#include <QTest>

namespace rw::test {
namespace {

/// Each has an exporter of its own, as a new process would.
Exported exportAnew(const Scratch& scratch, const Project& project, const std::string& format,
                    const std::string& folder = "out")
{
    Exporter exporter;
    if (folder == "out")
        exporter.setCacheFolder(scratch / "cache");
    return must(exporter.run(project, {{format, folder}}, scratch.path()));
}

RW_TEST(aNewProcessMakesOnlyWhatHasChanged)
{
    const Scratch scratch;
    const Project project = twoRooms();
    QCOMPARE(exportAnew(scratch, project, "tmj").roomsMade, 2U);
    QCOMPARE(exportAnew(scratch, project, "tmj").roomsMade, 0U);
    const Project painted = must(paintTerrain(project, "hall", std::vector<Point>{{1, 1}}, "water"));
    QCOMPARE(exportAnew(scratch, painted, "tmj").roomsMade, 1U);

    const auto right = scratch.contents("out");
    std::filesystem::remove(scratch / "out/meadow.tmj");
    QCOMPARE(exportAnew(scratch, painted, "tmj").roomsMade, 1U);
    for (auto [file, bytes] : scratch.contents("cache"))
        scratch.write("cache" / file, bytes.replace(bytes.size() / 2, 1, "~"));
    QCOMPARE(exportAnew(scratch, painted, "tmj").roomsMade, 2U);
    std::filesystem::remove_all(scratch / "cache");
    scratch.write("cache", "a file, where nothing can be kept");
    QCOMPARE(exportAnew(scratch, painted, "tmj").roomsMade, 2U);
    QVERIFY(scratch.contents("out") == right);
}

RW_TEST(aRoomThatTakesAnothersFileIsMadeAgain)
{
    const Scratch scratch;
    const Project both = siteOf({{"pack", {5, 5}}, {"pack-2", {9, 9}}});
    exportAnew(scratch, both, "phaser");
    const Project one = must(erase(both, {Subject::Kind::Room, "pack"}));
    exportAnew(scratch, one, "phaser");
    exportAnew(scratch, one, "phaser", "fresh");
    QVERIFY(must(readFile(scratch / "out/pack-2.json")) == must(readFile(scratch / "fresh/pack-2.json")));
}

RW_TEST(afterAnyEditsTheFilesAndWarningsAreThoseOfAnExportWithNoCache)
{
    std::mt19937 random(1);
    for (const char* format : {"tmj", "json", "godot", "phaser", "csv"}) {
        const Scratch scratch;
        Project project = must(importOne(scratch.addMarsh())).project;
        for (int turn = 0; turn < 12; ++turn) {
            const std::string room = project.rooms.entry(random() % project.rooms.size()).first;
            project = randomEdit(project, room, random, freshIds()).edited.value_or(project);
            const std::string fresh = fmt::format("fresh{}", turn);
            QVERIFY(exportAnew(scratch, project, format).warnings
                    == exportAnew(scratch, project, format, fresh).warnings);
            auto cached = scratch.contents("out");
            for (const auto& [file, bytes] : scratch.contents(fresh))
                QVERIFY2(file == Outputs::recordName || cached[file] == bytes, file.c_str());
        }
    }
}

} // namespace
} // namespace rw::test
