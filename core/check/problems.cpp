#include "core/check/problems.h"

namespace rw {

Problems findProblems(const Project& project)
{
    Problems problems;
    for (const auto check :
         {checkLayoutReferences, checkWorldReferences, checkPortalTargets, checkRoomReferences, checkObjectReferences,
          checkRowReferences, checkCellValues, checkBiomes, checkMissingFiles, checkOverlaps, checkLooseAttachments})
        check(project, problems);
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    return problems;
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
