#include "core/check/problems.h"

namespace rw {

Problems findProblems(const Project& project)
{
    Problems problems;
    for (const auto check : {checkLayoutReferences, checkRoomReferences, checkMissingFiles, checkOverlaps})
        check(project, problems);
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    return problems;
}

} // namespace rw
