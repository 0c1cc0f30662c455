#include "core/edit/paint_edits.h"
#include "core/edit/portal_edits.h"
#include "core/edit/registry_edits.h"
#include "core/json/json_scanner.h"
#include "core/merge/merging.h"
#include "core/store/project_folder.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace rw::test {
namespace {

using Edit = std::function<Project(const Project&)>;

struct Repository {
    Scratch scratch;
    Path folder = scratch / "my game";

    Repository()
    {
        must(createProject(folder, withRecord(siteOf({{"hall", {30, 20}}}), "ActorStats", "bat", R"({"atk": 1})")));
        command({"issue", "add", "old"});
        git({"init", "-q", "-b", "ours"});
        command({"git-setup"});
        commit();
        git({"branch", "theirs"});
    }

    Ran git(const QStringList& arguments) const
    {
        return run("git",
                   QStringList{"-c", "user.name=t", "-c", "user.email=t@example.org", "-c", "commit.gpgsign=false"}
                       + arguments,
                   folder);
    }
    QString command(const QStringList& arguments) const
    {
        const Ran ran = roomwright(arguments, folder);
        must(ran.status == 0 ? Result<>() : fail("{}", ran.err.toStdString()));
        return ran.out;
    }
    void edit(const Edit& change) const
    {
        const Project saved = must(loadProject(folder));
        must(saveProject(folder, saved, change(saved)));
    }
    void paint(Point cell, const std::string& type) const
    {
        edit([&](const Project& project) { return must(paintTerrain(project, "hall", std::array{cell}, type)); });
    }
    void setBat(const std::string& fields) const
    {
        edit([&](const Project& project) { return withRecord(project, "ActorStats", "bat", fields); });
    }
    void commit() const
    {
        git({"add", "-A"});
        git({"commit", "-q", "-m", "work"});
    }
    /// Does the work on each branch, and merges theirs into ours.
    Ran merged(const std::function<void(bool isOurs)>& work) const
    {
        for (const bool isOurs : {false, true}) {
            git({"checkout", "-q", isOurs ? "ours" : "theirs"});
            work(isOurs);
            commit();
        }
        return git({"merge", "--no-edit", "theirs"});
    }
};

RW_TEST(branchesThatChangeDifferentThingsMergeClean)
{
    const Repository repository;
    const Ran ran = repository.merged([&](bool isOurs) {
        const QString name = isOurs ? "attic" : "cellar";
        repository.command({"room", "new", name, "--size", "4x4"});
        repository.command({"site", "add", "keep", name});
        repository.command({"site", "attach", "keep", "hall", isOurs ? "top" : "bottom", name});
        repository.command({"issue", "add", "in the " + name});
        repository.command({"issue", "log", "1", name});
        repository.paint({isOurs ? 3 : 4, 2}, isOurs ? "solid" : "water");
        repository.setBat(isOurs ? R"({"atk": 7})" : R"({"def": 9})");
    });
    QVERIFY2(ran.status == 0, qPrintable(ran.out + ran.err));
    const Project project = must(loadProject(repository.folder));
    QCOMPARE(project.site(keep)->instances.size(), 3U);
    QCOMPARE(project.site(keep)->links.size(), 2U);
    QCOMPARE(project.room("hall")->terrain().at({3, 2}), "solid");
    QCOMPARE(project.room("hall")->terrain().at({4, 2}), "water");
    QCOMPARE(project.registry("ActorStats")->table.text(),
             withRecord(project, "ActorStats", "bat", R"({"atk": 7, "def": 9})").registry("ActorStats")->table.text());
    QVERIFY(conflictProblems(project).empty());
    VERIFY_CONTAINS(repository.command({"issue", "show", "2"}), "in the attic");
    VERIFY_CONTAINS(repository.command({"issue", "show", "3"}), "in the cellar");
    for (const char* entry : {"attic", "cellar"})
        VERIFY_CONTAINS(repository.command({"issue", "show", "1"}), entry);
    QCOMPARE(repository.git({"status", "--porcelain"}).out, "");
}

RW_TEST(whatOneSideAddsFollowsWhatTheOtherRenames)
{
    const Repository repository;
    const Ran ran = repository.merged([&](bool isOurs) {
        if (isOurs)
            return void(repository.command({"room", "rename", "hall", "porch"}));
        repository.command({"site", "new", "annex"});
        repository.command({"site", "add", "annex", "hall"});
        repository.edit([](const Project& project) {
            return must(addPortal(project, {"p", "hall", {1, 1}, "hall", {2, 2}}, freshIds()));
        });
    });
    QVERIFY2(ran.status == 0, qPrintable(ran.out + ran.err));
    const Project project = must(loadProject(repository.folder));
    QCOMPARE(project.site("annex")->instances.entry(0).second->room, "porch");
    QCOMPARE(project.portals().at(0).targetRoom, "porch");
    QCOMPARE(repository.git({"status", "--porcelain"}).out, "");
}

RW_TEST(portalsThatBothSidesAddAreAllKeptAndCounted)
{
    const Repository repository;
    const Ran ran = repository.merged(
        [&](bool isOurs) { repository.command({"portal", "add", "hall", isOurs ? "1,1" : "2,2", "hall", "9,9"}); });
    QVERIFY2(ran.status == 0, qPrintable(ran.out + ran.err));
    const std::vector<Portal> portals = must(loadProject(repository.folder)).portals();
    QVERIFY(portals.size() == 2 && portals[0].id != portals[1].id && portals[0].cell != portals[1].cell);
    QVERIFY(!repository.command({"registry", "validate", "registries"}).contains("record_count"));
}

RW_TEST(attachmentsThatTogetherMakeACycleAreAConflict)
{
    const Repository repository;
    repository.command({"site", "add", "keep", "hall", "--as", "twin", "--at", "0,900"});
    repository.commit();
    repository.git({"branch", "-f", "theirs"});
    const Ran ran = repository.merged([&](bool isOurs) {
        repository.command({"site", "attach", "keep", isOurs ? "hall" : "twin", "right", isOurs ? "twin" : "hall"});
    });
    QCOMPARE(ran.status, 1);
    const Project project = must(loadProject(repository.folder));
    QCOMPARE(conflictProblems(project).size(), 1U);
    QVERIFY(!project.site(keep)->instance("hall")->attachment && project.site(keep)->instance("twin")->attachment);
}

RW_TEST(anotherRoomInThePlaceOfOneIsNoRename)
{
    const Repository repository;
    const Ran ran = repository.merged([&](bool isOurs) {
        if (!isOurs)
            return void(repository.command({"site", "move", "keep", "hall", "--at", "500,500"}));
        repository.command({"room", "new", "attic", "--size", "4x4"});
        repository.command({"site", "remove", "keep", "hall"});
        repository.command({"site", "add", "keep", "attic"});
    });
    QCOMPARE(ran.status, 1);
    QCOMPARE(boundsOf(must(loadProject(repository.folder)), "attic").x, 0);
}

RW_TEST(aMergeIsFinishedOnlyOnce)
{
    const Repository repository;
    repository.merged([&](bool isOurs) {
        repository.command(isOurs ? QStringList{"room", "resize", "hall", "32x20", "--from", "top-left"}
                                  : QStringList{"portal", "add", "hall", "3,3", "hall", "9,9", "--as", "p"});
    });
    const auto column = [&] { return must(loadProject(repository.folder)).portals().at(0).cell.x; };
    QCOMPARE(column(), 5);
    repository.command({"portal", "remove", "p"});
    repository.command({"portal", "add", "hall", "3,3", "hall", "11,9", "--as", "p"});
    repository.git({"commit", "-qa", "--amend", "--no-edit"});
    QCOMPARE(column(), 3);
}

RW_TEST(aHookThatIsSwitchedOffStaysSo)
{
    const Repository repository;
    std::filesystem::remove(repository.folder / ".git/hooks/post-merge");
    const Path hook = repository.scratch.write("my game/.git/hooks/post-merge", "#!/bin/sh\nold\n");
    VERIFY_CONTAINS(roomwright({"git-setup"}, repository.folder).err, "left alone");
    QCOMPARE(must(readFile(hook)), "#!/bin/sh\nold\n");
}

RW_TEST(anAttributeThatIsCommentedOutIsSetAgain)
{
    const Repository repository;
    repository.scratch.write("my game/.gitattributes", "# *.room.json merge=roomwright\n");
    repository.command({"git-setup"});
    VERIFY_CONTAINS(repository.git({"check-attr", "merge", "rooms/hall.room.json"}).out, "merge: roomwright");
}

RW_TEST(aTrueConflictOpensAndOffersBothValues)
{
    const Repository repository;
    const Ran ran = repository.merged([&](bool isOurs) {
        repository.paint({3, 2}, isOurs ? "solid" : "water");
        repository.setBat(isOurs ? R"({"atk": 7})" : R"({"atk": 9})");
        repository.command({"site", "move", "keep", "hall", "--at", isOurs ? "16,0" : "32,0"});
    });
    QCOMPARE(ran.status, 1);
    VERIFY_CONTAINS(ran.err, "conflict: rooms/hall.room.json");
    const Project project = must(loadProject(repository.folder));
    QVERIFY(project.damaged.empty());
    QCOMPARE(conflictProblems(project).size(), 3U);
    QCOMPARE(roomwright({"check"}, repository.folder).status, 1);
    for (const bool ours : {true, false}) {
        Project chosen = project;
        for (const Problem& problem : conflictProblems(project))
            chosen = must((ours ? problem.fix : problem.otherFix).apply(chosen, freshIds()));
        QVERIFY(conflictProblems(chosen).empty());
        QCOMPARE(chosen.room("hall")->terrain().at({3, 2}), ours ? "solid" : "water");
        QCOMPARE(boundsOf(chosen, "hall").x, ours ? 16 : 32);
        QCOMPARE(chosen.registry("ActorStats")->table.text(),
                 withRecord(chosen, "ActorStats", "bat", ours ? R"({"atk": 7})" : R"({"atk": 9})")
                     .registry("ActorStats")
                     ->table.text());
    }
}

} // namespace
} // namespace rw::test
