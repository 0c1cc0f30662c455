#include "app/command.h"
#include "core/base/text.h"
#include "core/issues/issue_files.h"
#include "core/merge/merging.h"
#include "core/store/file_batch.h"
#include "core/store/project_folder.h"
#include "core/store/project_kinds.h"

#include <QProcess>

namespace rw::app {
namespace {

using Places = std::vector<std::string>;

Result<Places> mergeTexts(const std::array<Path, 3>& files, const std::string& name)
{
    RW_TRY(const std::string base, readPlainText(files[0]));
    RW_TRY(const std::string ours, readFile(files[1]).map(decodeText));
    RW_TRY(const std::string theirs, readPlainText(files[2]));
    Result<Merged> merged = mergeFile(base, ours, theirs);
    if (!merged) {
        merged.error().file = merged.error().file.empty() ? name : fmt::format("{} ({})", name, merged.error().file);
        return Failure(merged.error());
    }
    FileBatch batch;
    batch.write(files[1], std::move(merged->text));
    RW_CHECK(batch.commit({}, FileBatch::Durability::Flushed));
    return merged->conflicts;
}

Result<> merge(const Arguments& arguments)
{
    const std::array<Path, 3> files{arguments.text("BASE"), arguments.text("OURS"), arguments.text("THEIRS")};
    const std::string name = arguments.text("--path", arguments.text("OURS"));
    bool isDatabase = false;
    for (const Path& file : files) {
        RW_TRY(const std::string bytes, readFile(file));
        isDatabase = isDatabase || bytes.starts_with("SQLite format 3");
    }
    Tracker base(files[0]);
    Tracker ours(files[1]);
    Tracker theirs(files[2]);
    RW_TRY(const Places conflicts, isDatabase ? mergeIssues(base, ours, theirs) : mergeTexts(files, name));
    for (const std::string& place : conflicts)
        fmt::print(stderr, "conflict: {}: {}\n", name, place);
    return conflicts.empty() ? Result<>()
                             : inFile<void>(name, fail("{}; open the project, and choose under Problems",
                                                       countOf(conflicts.size(), "conflict")));
}

Result<> git(const Path& folder, const QStringList& arguments)
{
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder.string()));
    process.start("git", arguments);
    if (!process.waitForFinished())
        return fail("git could not be run; install it first");
    return process.exitCode() == 0
               ? Result<>()
               : inFile<void>(folder.string(),
                              fail("git says: {}", process.readAllStandardError().trimmed().toStdString()));
}

Result<> setUpGit(const Arguments& arguments)
{
    RW_TRY(const Path folder, projectFolder(arguments));
    RW_CHECK(rw::loadProject(folder));
    // This program itself, which need not be on the PATH. Git gives the line to a shell, after filling in each %.
    QString program = QString::fromStdString(ownProgram(arguments).string());
    program = '\'' + program.replace('\'', R"('\'')").replace('%', "%%") + '\'';
    RW_CHECK(git(folder, {"config", "--local", "merge.roomwright.name", "Roomwright's files, merged by meaning"}));
    RW_CHECK(git(folder, {"config", "--local", "merge.roomwright.driver", program + " merge %O %A %B --path=%P"}));

    std::vector<std::string> lines{projectFileName.string() + " merge=roomwright", "*.bejson merge=roomwright",
                                   trackerFileName.string() + " -text -diff merge=roomwright"};
    forEachKind([&](const auto& kind) { lines.push_back('*' + kind.suffix() + " merge=roomwright"); });
    RW_TRY(std::string attributes, isFile(folder / ".gitattributes") ? readFile(folder / ".gitattributes") : "");
    for (const std::string& line : lines) {
        if (attributes.find(line) == std::string::npos)
            attributes += (attributes.empty() || attributes.ends_with('\n') ? "" : "\n") + line + '\n';
    }
    FileBatch batch;
    batch.write(".gitattributes", std::move(attributes));
    RW_CHECK(batch.commit(folder, FileBatch::Durability::Flushed));
    fmt::print(
        "Git now merges this project's files by meaning. Commit .gitattributes, and run this once in each clone.\n");
    return {};
}

} // namespace

Commands mergeCommands()
{
    return {{"merge",
             "Merge three versions of one of a project's files, as git's merge driver; the result replaces OURS",
             "merge base.json ours.json theirs.json",
             {{"BASE", "The version that both began from"},
              {"OURS", "This side's"},
              {"THEIRS", "The other side's"},
              {"--path", "What to call the file in messages", Form::Text, "NAME"}},
             merge},
            {"git-setup", "Register that driver in the project's git repository", "git-setup", {}, setUpGit}};
}

} // namespace rw::app
