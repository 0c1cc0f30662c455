#include "app/command.h"
#include "app/git_repository.h"
#include "core/base/text.h"
#include "core/issues/issue_files.h"
#include "core/merge/merging.h"
#include "core/store/project_folder.h"
#include "importers/linked/linked_game.h"

namespace rw::app {
namespace {

using Places = std::vector<std::string>;
using Versions = std::array<Path, 3>;

/// Both files whole, between git's markers, which nothing that reads a project accepts.
std::string markedConflict(const std::string& ours, const std::string& theirs)
{
    const auto lines = [](const std::string& text) {
        return text.empty() || text.ends_with('\n') ? text : text + '\n';
    };
    return fmt::format("<<<<<<< ours\n{}=======\n{}>>>>>>> theirs\n", lines(ours), lines(theirs));
}

Result<Places> mergeTexts(const Versions& files, const std::string& name)
{
    RW_TRY(const std::string base, readPlainText(files[0]));
    RW_TRY(const std::string ours, readText(files[1]));
    RW_TRY(const std::string theirs, readPlainText(files[2]));
    IdSource ids = IdSource::random();
    Result<Merged> merged = mergeFile(base, ours, theirs, ids);
    RW_CHECK(saveFileOver(files[1], merged ? std::move(merged->text) : markedConflict(ours, theirs)));
    if (merged)
        return merged->conflicts;
    Error& error = merged.error();
    error.file = error.file.empty() ? name : fmt::format("{} ({})", name, error.file);
    error.cause += "; the file now holds both sides between conflict markers";
    return Failure(error);
}

Result<Places> mergeDatabases(const Versions& files, const std::string& name)
{
    // Git's base for a file that both sides added is empty.
    Tracker base(stampOf(files[0]).size == 0 ? Path() : files[0]);
    Tracker ours(files[1]);
    Tracker theirs(files[2]);
    Result<Places> merged = mergeIssues(base, ours, theirs);
    if (merged)
        return merged;
    Error& error = merged.error();
    error.file = fmt::format("{} ({})", name,
                             error.file == files[0]   ? "base"
                             : error.file == files[1] ? "ours"
                                                      : "theirs");
    // What git is left with must not pass for the result. A project's own database, named by hand, is just left alone.
    const bool isInUse = files[1].filename() == trackerFileName && isProjectFolder(realPath(files[1]).parent_path());
    if (!isInUse && noteFailedMerge(ours, {error.text()}))
        error.cause += "; 'roomwright check' fails until the issue that says so is closed";
    return Failure(error);
}

/// What cannot be merged by meaning is left to git, as it would be without us.
Result<> mergeLinked(const Versions& files, const std::string& name, const Arguments& arguments)
{
    std::array<std::string, 3> texts;
    for (std::size_t side = 0; side < files.size(); ++side) {
        RW_TRY(texts[side], readFile(files[side]));
    }
    const Result<std::string> merged =
        projectFolder(arguments).and_then([&](const Path& folder) { return mergeGameFile(folder, name, texts); });
    if (merged)
        return saveFileOver(files[1], *merged);
    if (GitRepository{realPath(".")}.run({"merge-file", "-L", "ours", "-L", "base", "-L", "theirs", "--",
                                          files[1].string(), files[0].string(), files[2].string()}))
        return {};
    return inFile<void>(name, fail("{}; the file now holds both sides between conflict markers", merged.error().cause));
}

Result<> merge(const Arguments& arguments)
{
    const Versions files{arguments.text("BASE"), arguments.text("OURS"), arguments.text("THEIRS")};
    const std::string name = arguments.text("--path", arguments.text("OURS"));
    if (arguments.has("--linked"))
        return mergeLinked(files, name, arguments);
    bool isDatabase = Path(name).filename() == trackerFileName;
    for (const Path& file : files) {
        RW_TRY(const std::string bytes, readFile(file));
        isDatabase = isDatabase || bytes.starts_with("SQLite format 3");
    }
    RW_TRY(const Places conflicts, isDatabase ? mergeDatabases(files, name) : mergeTexts(files, name));
    for (const std::string& place : conflicts)
        fmt::print(stderr, "conflict: {}: {}\n", name, place);
    return conflicts.empty() ? Result<>()
                             : inFile<void>(name, fail("{}; open the project, and choose under Problems",
                                                       countOf(conflicts.size(), "conflict")));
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
              {"--path", "What to call the file in messages", Form::Text, "NAME"},
              {"--linked", "It is the file at --path of the game that the project is linked to", Form::Flag}},
             merge}};
}

} // namespace rw::app
