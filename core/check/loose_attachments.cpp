#include "core/check/checks.h"
#include "core/edit/site_edits.h"
#include "core/layout/layout_limits.h"
#include "core/layout/seams.h"
#include "core/layout/site_layout.h"

namespace rw {

void checkLooseAttachments(const Project& project, Problems& problems)
{
    const std::vector<TooFar> tooFar = findTooFar(project);
    for (const auto& [name, site] : project.sites) {
        const Subject subject{Subject::Kind::Site, name};
        // There the rooms are parted by something else than an offset, which other checks name.
        if (!attachmentCycles(*site).empty() || std::ranges::count(tooFar, subject, &TooFar::subject) > 0)
            continue;
        const Scene scene = sceneOf(project, subject).value();
        for (const auto& [id, instance] : site->instances) {
            const SceneRoom* parent = instance->attachment ? scene.find({"", instance->attachment->parent}) : nullptr;
            if (parent && !seamBetween(parent->footprint(), scene.find({"", id})->footprint()))
                problems.push_back(
                    {.severity = Problem::Severity::Warning,
                     .message = fmt::format("'{}' is attached to '{}', but {}", id, parent->key.instance,
                                            parent->grid.fits(scene.find({"", id})->grid)
                                                ? "its offset takes it past their shared edge"
                                                : "their grids differ"),
                     .subject = subject,
                     .instance = id,
                     .fix = {"Detach it where it stands", [own = name, child = id](const Project& before, IdSource&) {
                                 return detach(before, own, child);
                             }}});
        }
    }
}

} // namespace rw
