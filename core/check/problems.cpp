#include "core/check/problems.h"
#include "core/check/checker.h"

namespace rw {

Problems findProblems(const Project& project)
{
    return Checker().check(project);
}

Problems findErrors(const Project& project)
{
    return Checker(Checker::Scope::Errors).check(project);
}

Project withSilenced(const Project& project, const Problem& problem)
{
    Settings settings = *project.settings;
    // In order, so that two branches that each silence something merge.
    settings.silenced.insert(std::ranges::upper_bound(settings.silenced, problem.key()), problem.key());
    return project.with(std::move(settings));
}

Fixed withSafeFixes(const Project& project)
{
    Fixed fixed{project};
    // What seems to be missing may be in a damaged file.
    if (!project.damaged.empty())
        return fixed;
    Checker checker;
    // Each fix is found afresh, since the last may have moved what it is about. None is tried twice.
    for (std::set<std::string> tried;;) {
        const Problems problems = checker.check(fixed.project);
        const auto next = std::ranges::find_if(problems, [&](const Problem& each) {
            return each.fix.safe && tried.insert(each.key() + each.object.text()).second;
        });
        if (next == problems.end())
            return fixed;
        if (Result<Project> after = next->fix.apply(fixed.project); after && *after != fixed.project) {
            fixed.project = std::move(*after);
            fixed.problems.push_back(*next);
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
