#include "app/command.h"
#include "core/base/text.h"
#include "core/check/problems.h"
#include "core/issues/issue_files.h"
#include "core/merge/merging.h"
#include "core/render/images.h"
#include "core/store/project_folder.h"
#include "editor/scripting/tools.h"
#include "importers/linked/linked_game.h"
#include "runtime-preview/gameplay/game_problems.h"

namespace rw::app {
namespace {

Json asJson(const Problem& problem)
{
    Json json = Json::object()
                    .add("check", problem.check)
                    .add("severity", severityWords.of(problem.severity))
                    .add("message", problem.message);
    if (problem.subject)
        json.add(std::string(subjectWords.of(problem.subject->kind)), problem.subject->name);
    if (!problem.table.empty())
        json.add("table", problem.table).add("row", problem.row).add("column", problem.column);
    json.addUnless("", "instance", problem.instance).addUnless({}, "cell", problem.cell ? Json(*problem.cell) : Json());
    if (!problem.script.empty())
        json.add("script", (problem.isInTools ? editorScripts : gameScripts).fileOf(problem.script))
            .add("line", problem.line);
    json.addUnless({}, "object", problem.object ? Json(problem.object.text()) : Json());
    return json.addUnless("", "fix", problem.fix.name)
        .addUnless(false, "fixIsSafe", problem.fix.safe)
        .add("key", problem.key());
}

std::string placeOf(const Problem& problem)
{
    return problem.subject
               ? fmt::format("in the {} '{}': ", subjectWords.of(problem.subject->kind), problem.subject->name)
               : "";
}

Result<> check(const Arguments& arguments)
{
    Problems fixed;
    const tools::Host host{.print = [](const std::string& line) { fmt::print(stderr, "{}\n", line); }};
    if (arguments.has("--fix")) {
        RW_CHECK(editProject(arguments, [&](const Project& project) {
            IdSource ids = IdSource::random();
            Fixed outcome = tools::withToolFixes(withSafeFixes(project, ids), host);
            fixed = std::move(outcome.problems);
            return Result<Project>(std::move(outcome.project));
        }));
    }
    for (const Problem& problem : fixed)
        fmt::print(stderr, "fixed: {}{} ({})\n", placeOf(problem), problem.message, problem.fix.name);

    RW_TRY(const Path folder, projectFolder(arguments));
    RW_TRY(const Project project, openProject(folder));
    Problems problems = conflictProblems(project);
    Tracker tracker(folder / trackerFileName);
    std::ranges::move(issueProblems(tracker), std::back_inserter(problems));
    std::ranges::move(
        tools::withToolProblems(runtime::withGameProblems(findProblems(project, checkImage), project), project, host),
        std::back_inserter(problems));
    Json list = Json::array(Json::Layout::Block);
    std::string lines;
    for (const Problem& problem : problems) {
        list.push(asJson(problem));
        lines += fmt::format("{}: {}{} [{}]\n", severityWords.of(problem.severity), placeOf(problem), problem.message,
                             problem.check);
    }
    fmt::print("{}", arguments.has("--json") ? toFileText(list) : problems.empty() ? "No problems\n" : lines);
    const auto errors =
        static_cast<std::size_t>(std::ranges::count(problems, Problem::Severity::Error, &Problem::severity));
    return errors == 0 ? Result<>() : fail("the project has {}", countOf(errors, "error"));
}

} // namespace

Commands checkCommands()
{
    return {{"check",
             "List the project's problems; fails if any is an error",
             "check --fix",
             {{"--json", "As one JSON value", Form::Flag},
              {"--fix", "First apply the fixes that lose nothing", Form::Flag}},
             check}};
}

} // namespace rw::app
