#include "core/check/checks.h"
#include "core/navigation/seam_faults.h"

#include <glm/common.hpp>

namespace rw {

void checkSeams(const Resolver& resolver, const Scene& site, const SceneRoom& placed,
                const std::vector<SceneLink>& links, Problems& problems)
{
    for (SeamFault& fault : seamFaults(resolver, site, {&placed}, links)) {
        const Room& room = *resolver.project().room(fault.room->room);
        const Point middle = floored(fault.area.centre()) - fault.room->ground().origin();
        problems.push_back(
            {.severity = Problem::Severity::Warning,
             .message = std::move(fault.message),
             .subject = Subject{Subject::Kind::Site, fault.room->site},
             .instance = fault.room->key.instance,
             .cell = glm::clamp(room.geometry().cellOnGround(middle), Point(0), room.size - 1),
             .fix = {std::move(fault.remedy),
                     [mend = std::move(fault.fix)](const Project& project, IdSource&) { return mend(project); }}});
    }
}

} // namespace rw
