#include "editor/features/layout/room_placing.h"

#include "core/base/text.h"
#include "core/edit/site_edits.h"
#include "core/edit/world_edits.h"
#include "core/layout/seams.h"
#include "core/layout/site_layout.h"
#include "core/render/qt_types.h"
#include "editor/ui/tr.h"

namespace rw::editor {

int snapReach(const Camera& camera)
{
    return static_cast<int>(std::ceil(14 / camera.zoom()));
}

std::vector<SnapTarget> snapTargets(const Scene& scene, const std::string& siteInstance, int depth)
{
    std::vector<SnapTarget> targets;
    for (const SceneRoom& room : scene.rooms) {
        if (room.key.siteInstance == siteInstance && room.depth == depth)
            targets.push_back({room.key.instance, room.bounds, room.grid});
    }
    return targets;
}

std::string describeRooms(const std::vector<std::string>& ids)
{
    return ids.size() == 1 ? ids.front() : countOf(ids.size(), "room");
}

Result<Project> linkInScene(const Project& project, const Subject& subject, const SceneRoom& from, const SceneRoom& to,
                            bool twoWay)
{
    if (from.key.siteInstance != to.key.siteInstance)
        return linkSites(project, subject.name, {from.key, to.key, twoWay});
    return link(project, from.site, {from.key.instance, to.key.instance, twoWay});
}

Result<Project> unlinkInScene(const Project& project, const Subject& subject, const SceneRoom& a, const SceneRoom& b)
{
    if (a.key.siteInstance != b.key.siteInstance)
        return unlinkSites(project, subject.name, a.key, b.key);
    return unlink(project, a.site, a.key.instance, b.key.instance);
}

Result<> checkSelectionCanMove(const Project& project, const SceneView& view, const Selection& selection)
{
    const SceneRoom& room = *selection.placed();
    const SiteInstance* placed = room.key.siteInstance.empty()
                                     ? nullptr
                                     : project.world(view.subject()->name)->sites.find(room.key.siteInstance);
    const Site& site = *project.site(room.site);
    const SiteAnchor* anchor = placed && placed->join ? site.anchors.find(placed->join->anchor) : nullptr;
    if (anchor && withDescendants(site, selection.instanceIds()).contains(anchor->instance))
        return failure(
            Tr::tr("'%1' is held by its site's join; Ctrl-drag to move the site, or open the site to rearrange it")
                .with(anchor->instance));
    return {};
}

void drawSnap(const OverlayPainter& overlay, const Snap& snap, const GridGeometry& grid,
              std::span<const SnapTarget> targets)
{
    const Attachment& attachment = snap.attachment;
    const auto parent = std::ranges::find(targets, attachment.parent, &SnapTarget::id);
    const std::optional<Seam> seam =
        parent == targets.end() ? std::nullopt
                                : seamBetween(Footprint{parent->bounds, parent->grid}, Footprint{snap.bounds, grid});
    if (!seam)
        return;
    overlay.line(seam->from, seam->to, overlay.colors.link, 4);
    QString text =
        Tr::tr("On the %1 of %2, aligned %3")
            .with(sideWords.of(attachment.side), attachment.parent, alignWords(attachment.side).of(attachment.align));
    if (attachment.offset != 0)
        text += Tr::tr(" %1 px").with(fmt::format("{:+}", attachment.offset));
    overlay.label(toQt(overlay.camera.toScreen(Vec(seam->from + seam->to) / 2.0) + Vec(10, 18)), text,
                  overlay.colors.label);
}

} // namespace rw::editor
