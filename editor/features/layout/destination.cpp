#include "editor/features/layout/destination.h"

#include "core/edit/site_edits.h"
#include "core/edit/world_edits.h"
#include "core/model/names.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

const SceneRoom* nearestRoom(const SceneView& view, Vec point)
{
    const auto nearest = std::ranges::min_element(view.scene().rooms, {}, [&](const SceneRoom& room) {
        return std::pair(glm::distance(point, glm::clamp(point, Vec(room.bounds.origin()), Vec(room.bounds.end()))),
                         view.isGhosted(room));
    });
    return nearest == view.scene().rooms.end() ? nullptr : &*nearest;
}

Result<Project> withNewSite(const Project& before, const std::string& site, const std::optional<Subject>& subject)
{
    IdSource ids = IdSource::random();
    RW_TRY(Project project, newSite(before, site, ids));
    if (!subject)
        return project;
    if (subject->kind == Subject::Kind::World)
        return addSiteInstance(project, subject->name, site, site, {});
    return addInstance(project, site, subject->name, subject->name, {});
}

} // namespace

Destination destinationAt(const ToolContext& context, Vec point)
{
    const SceneView& view = context.view;
    const std::optional<Subject>& subject = view.subject();
    Destination found{.project = context.document.committed(), .depth = view.depth().value_or(0)};
    if (const SceneRoom* room = nearestRoom(view, point); room && !room->site.empty())
        return {found.project,
                room->site,
                room->key.siteInstance,
                room->siteOrigin,
                room->bounds.origin(),
                view.depth().value_or(room->depth),
                false,
                room->grid};
    if (subject && subject->kind == Subject::Kind::Site)
        return {.project = found.project, .site = subject->name, .depth = found.depth};

    const World* world =
        subject && subject->kind == Subject::Kind::World ? found.project.world(subject->name) : nullptr;
    for (const auto& [id, placed] : world ? world->sites : decltype(World::sites)()) {
        if (found.project.site(placed.site))
            return {found.project, placed.site, id, placed.position, placed.position, found.depth};
    }
    found.site = unusedName("main", found.project.sites);
    found.siteInstance = world ? found.site : "";
    found.isNewSite = !world;
    found.project = withNewSite(found.project, found.site, subject).value_or(found.project);
    return found;
}

void Destination::commit(const ToolContext& context, const QString& label, const Result<Project>& edited,
                         const std::vector<std::string>& ids) const
{
    if (!context.document.apply(label, edited))
        return;
    if (isNewSite)
        context.view.showInPlace({Subject::Kind::Site, site});
    std::vector<RoomKey> keys(ids.size());
    std::ranges::transform(ids, keys.begin(), [this](const std::string& id) { return RoomKey{siteInstance, id}; });
    context.selection.selectMany(std::move(keys));
}

} // namespace rw::editor
