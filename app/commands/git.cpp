#include "app/command.h"
#include "app/git_repository.h"
#include "core/base/text.h"
#include "core/edit/damage.h"
#include "core/merge/merging.h"
#include "core/store/project_folder.h"
#include "core/store/project_kinds.h"
#include "importers/linked/linked_game.h"

#include <fmt/format.h>

namespace rw::app {
namespace {

std::string shellWord(const std::string& text)
{
    std::string word = "'";
    for (const char character : text)
        word += character == '\'' ? std::string(R"('\'')") : std::string(1, character);
    return word + '\'';
}

std::string withLine(const std::string& text, const std::string& line)
{
    return text + (text.empty() || text.ends_with('\n') ? "" : "\n") + line + '\n';
}

Result<std::string> attributesFor(const GitRepository& git)
{
    std::vector<std::string> patterns{projectFileName.string(), "*.bejson", trackerFileName.string()};
    forEachKind([&](const auto& kind) { patterns.push_back('*' + kind.suffix()); });
    const Path file = git.folder / ".gitattributes";
    RW_TRY(std::string text, isFile(file) ? readText(file) : "");
    for (const std::string& pattern : patterns) {
        const std::string line = pattern + (pattern == trackerFileName ? " -text -diff" : "") + " merge=roomwright";
        // A later line may undo ours, so git is asked too.
        RW_TRY(const std::string inForce, git.run({"check-attr", "merge", "--", pattern}));
        if (std::ranges::count(split(text, '\n'), line, trimmed) == 0 || !inForce.ends_with(": roomwright"))
            text = withLine(text, line);
    }
    return text;
}

/// Our line goes first in each hook, since what is there may end the script. It takes the place of an earlier one.
Result<FileBatch> hooksFor(const GitRepository& git, const std::string& program, Warnings& warnings)
{
    RW_TRY(const std::string prefix, git.run({"rev-parse", "--show-prefix"}));
    RW_TRY(const std::string folder, git.run({"rev-parse", "--git-path", "hooks"}));
    const bool isShared = git.run({"config", "core.hooksPath"}).has_value();
    FileBatch hooks;
    for (const std::string hook : {"post-merge", "post-commit", "post-rewrite"}) {
        const std::string call = fmt::format(" -C {} git-finish --hook {}", shellWord("./" + prefix), hook);
        const std::string line = fmt::format("[ ! -x {0} ] || {0}{1}{2} </dev/null", program, call,
                                             hook == "post-rewrite" ? R"(-"$1")" : "");
        const Path file = git.folder / folder / hook;
        RW_TRY(const std::string old, isFile(file) ? readFile(file) : "#!/bin/sh\n");
        const std::vector<std::string_view> lines = split(old, '\n');
        std::error_code missing;
        const std::filesystem::file_status status = std::filesystem::symlink_status(file, missing);
        const bool isOff =
            exists(status)
            && (status.permissions() & std::filesystem::perms::owner_exec) == std::filesystem::perms::none;
        if (isShared || is_symlink(status) || isOff || !lines.front().starts_with("#!")
            || !trimmed(lines.front()).ends_with("sh")) {
            if (old.find(call) == std::string::npos)
                warnings.push_back(
                    {"this hook is shared, switched off or no shell script, so it is left alone; have it run: " + line,
                     file.string()});
            continue;
        }
        std::string text = fmt::format("{}\n{}", lines.front(), line);
        for (const std::string_view each : std::span(lines).subspan(1))
            text += each.find(call) == std::string_view::npos ? '\n' + std::string(each) : "";
        hooks.write(file, std::move(text));
    }
    return hooks;
}

/// All of it is inside `.git`, so that the rest of the team sees nothing of it.
Result<> setUpGameRepository(const Path& folder, const Project& project, const Arguments& arguments)
{
    if (!project.storage)
        return fail("this project is not linked to a game; see 'roomwright import --in-place'");
    const GitRepository git{gameFolderOf(folder, project)};
    RW_TRY(const std::string path, git.run({"rev-parse", "--git-path", "info/attributes"}));
    RW_TRY(std::string text, isFile(git.folder / path) ? readText(git.folder / path) : "");
    for (const std::string suffix : {"tmx", "tmj", "tsx", "tsj", "world", "ldtk", "ldtkl", "bejson"}) {
        if (const std::string line =
                fmt::format("*.{} merge={}", suffix, suffix == "bejson" ? "roomwright" : "roomwright-linked");
            std::ranges::count(split(text, '\n'), line, trimmed) == 0)
            text = withLine(text, line);
    }
    const auto forGit = [](const Path& word) {
        return fmt::format("{}", fmt::join(split(shellWord(word.string()), '%'), "%%"));
    };
    const std::string program = forGit(ownProgram(arguments));
    RW_CHECK(git.run({"config", "--local", "merge.roomwright.driver", program + " merge %O %A %B --path=%P"}));
    RW_CHECK(git.run({"config", "--local", "merge.roomwright-linked.driver",
                      fmt::format("{} -C {} merge --linked %O %A %B --path=%P", program, forGit(realPath(folder)))}));
    RW_CHECK(saveFileOver(git.folder / path, text));
    report("Git now merges the game's maps by meaning, in this clone alone. None of the game's files has changed.\n");
    return {};
}

Result<> setUpGit(const Arguments& arguments)
{
    RW_TRY(const Path folder, projectFolder(arguments));
    RW_TRY(const Project project, openProject(folder));
    const GitRepository git{folder};
    if (arguments.has("--linked"))
        RW_CHECK(setUpGameRepository(folder, project, arguments));
    else if (project.storage)
        report("To have git merge the game's own files by meaning too, run this with --linked.\n");
    if (project.storage && !git.run({"rev-parse", "--git-dir"}))
        return {};
    // This program itself, which need not be on the PATH. Git gives the line to a shell, after filling in each %.
    const std::string program = shellWord(ownProgram(arguments).string());
    const std::string driver = fmt::format("{} merge %O %A %B --path=%P", fmt::join(split(program, '%'), "%%"));
    Warnings warnings;
    RW_TRY(FileBatch files, hooksFor(git, program, warnings));
    const std::vector<Path> hooks = files.paths();
    RW_TRY(std::string attributes, attributesFor(git));
    files.write(folder / ".gitattributes", std::move(attributes));

    Staging staging(FileBatch::Durability::Flushed);
    RW_CHECK(staging.add(files, {}));
    RW_CHECK(git.run({"config", "--local", "merge.roomwright.name", "Roomwright's files, merged by meaning"}));
    RW_CHECK(git.run({"config", "--local", "merge.roomwright.driver", driver}));
    RW_CHECK(staging.putInPlace());
    for (std::error_code ignored; const Path& hook : hooks)
        std::filesystem::permissions(hook, std::filesystem::perms::owner_exec, std::filesystem::perm_options::add,
                                     ignored);
    printWarnings(warnings);
    report("Git now merges this project's files by meaning. Commit .gitattributes, and run this once in each clone.\n");
    return {};
}

/// The two commits that were brought together; nothing if the last thing that git did was not that.
std::optional<std::array<std::string, 2>> sidesOf(const GitRepository& git, const std::string& hook)
{
    if (hook != "post-rewrite-rebase") {
        const bool isMerge = !hook.starts_with("post-rewrite") && git.run({"rev-parse", "--verify", "HEAD^2"});
        return isMerge ? std::optional(std::array<std::string, 2>{"HEAD^1", "HEAD^2"}) : std::nullopt;
    }
    const auto noted = [&](const char* name) -> std::string {
        for (const char* way : {"rebase-merge/", "rebase-apply/"}) {
            if (const auto text =
                    readFile(git.folder / git.run({"rev-parse", "--git-path", std::string(way) + name}).value_or("")))
                return std::string(trimmed(*text));
        }
        return {};
    };
    const std::array sides{noted("onto"), noted("orig-head")};
    return sides[0].empty() || sides[1].empty() ? std::nullopt : std::optional(sides);
}

Result<> finishMerge(const Arguments& arguments)
{
    RW_TRY(const Path folder, projectFolder(arguments));
    const GitRepository git{folder};
    const std::string hook = arguments.text("--hook");
    const auto sides = hook.empty() || isProjectFolder(folder) ? sidesOf(git, hook) : std::nullopt;
    if (!sides)
        return hook.empty() ? fail("the last commit is not a merge") : Result<>();
    const std::string baseCommit = git.run({"merge-base", (*sides)[0], (*sides)[1]}).value_or((*sides)[0]);
    // Only a merge that has just been made here is made again, and only if nothing else would go into it.
    const std::string lastDone = git.run({"reflog", "-1", "--format=%gs"}).value_or("");
    const bool isFresh =
        !hook.empty()
        && (lastDone.starts_with("commit (merge)") || lastDone.find(": Merge made by") != std::string::npos);
    // An older merge has been finished already, and the designer may have changed its result since.
    if (!hook.empty() && !isFresh && hook != "post-rewrite-rebase")
        return {};
    const bool isClean = git.run({"diff", "--quiet", "--cached"}).has_value();
    RW_TRY(const std::string dirty, git.run({"diff", "--name-only", "--relative", "-z"}));

    std::vector<std::string> files;
    RW_CHECK(editProject(arguments, [&](const Project& merged) -> Result<Project> {
        // Its earlier versions cannot be told from the project's folder alone.
        if (merged.storage)
            return merged;
        RW_CHECK(checkReadable(merged, Anywhere));
        RW_TRY(const Project base, git.projectAt(baseCommit, merged));
        RW_TRY(const Project ours, git.projectAt((*sides)[0], merged));
        RW_TRY(const Project theirs, git.projectAt((*sides)[1], merged));
        RW_TRY(Project finished, withMergeFinished(merged, base, ours, theirs));
        files = changedFiles(merged, finished);
        return finished;
    }));
    if (files.empty())
        return {};
    const bool wasEdited = std::ranges::find_first_of(files, split(dirty, '\0')) != files.end();
    const bool isCommitted = isFresh && isClean && !wasEdited && git.amendWith(files);
    report(fmt::format("Roomwright made each side's changes follow the other's in {}{}\n", fmt::join(files, ", "),
                       isCommitted ? "; the merge commit has that" : "; commit that too"));
    return {};
}

} // namespace

Commands gitCommands()
{
    return {{"git-setup",
             "Have the project's git repository merge its files by meaning",
             "git-setup",
             {{"--linked", "Also the files of the game that it is linked to, in this clone", Form::Flag}},
             setUpGit},
            {"git-finish",
             "After a merge, make what each side added follow what the other renamed or resized; git's hooks run it",
             "git-finish",
             {{"--hook", "Which hook this is", Form::Text, "NAME"}},
             finishMerge}};
}

} // namespace rw::app
