#include "core/check/problems.h"
#include "core/check/checker.h"

namespace rw {

namespace {

/// The problems of one check that have a safe fix. Ids come first, since other fixes find their objects by id.
Problems nextToFix(Problems problems)
{
    std::erase_if(problems, [](const Problem& each) { return !each.fix.safe; });
    const bool hasIds = std::ranges::count(problems, duplicateIdCheck, &Problem::check) > 0;
    const std::string check = hasIds ? duplicateIdCheck : problems.empty() ? "" : problems.front().check;
    std::erase_if(problems, [&](const Problem& each) { return each.check != check; });
    return problems;
}

std::string attemptAt(const Problem& problem)
{
    return problem.key() + problem.object.text();
}

} // namespace

Problems findProblems(const Project& project, ImageCheck checkImage)
{
    return Checker(Checker::Scope::All, checkImage).check(project);
}

Problems findErrors(const Project& project, ImageCheck checkImage)
{
    return Checker(Checker::Scope::Errors, checkImage).check(project);
}

Project withSilenced(const Project& project, const Problem& problem)
{
    Settings settings = *project.settings;
    // In order, so that two branches that each silence something merge.
    settings.silenced.insert(std::ranges::upper_bound(settings.silenced, problem.key()), problem.key());
    return project.with(std::move(settings));
}

Fixed withSafeFixes(const Project& project, IdSource& ids)
{
    Fixed fixed{project};
    // What seems to be missing may be in a damaged file.
    if (!project.damaged.empty())
        return fixed;
    Checker checker(Checker::Scope::Fixable);
    const auto take = [&](const Result<Project>& after, std::span<const Problem> problems) {
        if (!after || *after == fixed.project)
            return;
        fixed.project = *after;
        fixed.problems.insert(fixed.problems.end(), problems.begin(), problems.end());
    };
    // Each check is run afresh, since the fixes of the last may have moved what it is about. None is tried twice.
    for (std::set<std::string> tried;;) {
        Problems found = checker.check(fixed.project);
        std::erase_if(found, [&](const Problem& each) { return tried.contains(attemptAt(each)); });
        const Problems problems = nextToFix(std::move(found));
        if (problems.empty())
            return fixed;
        for (auto first = problems.begin(), end = first; first != problems.end(); first = end) {
            const auto together = first->fix.applyToAll;
            end = std::find_if(first + 1, problems.end(),
                               [&](const Problem& each) { return !together || each.fix.applyToAll != together; });
            for (const Problem& problem : std::span(first, end))
                tried.insert(attemptAt(problem));
            take(together ? together(fixed.project, {first, end}, ids) : first->fix.apply(fixed.project, ids),
                 {first, end});
        }
    }
}

Warnings errorsAsWarnings(const Problems& problems)
{
    Warnings warnings;
    for (const Problem& problem : problems) {
        if (problem.severity == Problem::Severity::Error)
            warnings.push_back({problem.subject ? fmt::format("in '{}': {}", problem.subject->name, problem.message)
                                                : problem.message});
    }
    return warnings;
}

} // namespace rw
