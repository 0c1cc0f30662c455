#include "core/check/checks.h"
#include "core/edit/project_layers.h"

namespace rw {

void checkStaleLayers(const RoomInProject& checked, Problems& problems)
{
    if (std::ranges::none_of(checked.room.layers,
                             [](const Shared<Layer>& layer) { return static_cast<bool>(layer->definition); }))
        return;
    if (const Result<Project> updated = updateLayersOf(checked.project, checked.room.name);
        !updated || *updated->room(checked.room.name) == checked.room)
        return;
    problems.push_back({.severity = Problem::Severity::Warning,
                        .message = "Its layers are out of step with the project's",
                        .subject = checked.subject(),
                        .fix = {"Update its layers", [name = checked.room.name](const Project& project, IdSource&) {
                                    return updateLayersOf(project, name);
                                }}});
}

} // namespace rw
