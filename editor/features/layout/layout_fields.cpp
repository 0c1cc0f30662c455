#include "core/edit/site_edits.h"
#include "core/layout/seams.h"
#include "editor/features/layout/layout_parts.h"
#include "editor/features/layout/room_placing.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

void addAttachment(Form& form, const std::string& site, const std::string& id, const Attachment& attachment)
{
    const auto changing = [=](auto member) {
        return [=](const Project& project, auto value) {
            Attachment changed = attachment;
            changed.*member = value;
            return attach(project, site, id, changed, Linking::None);
        };
    };
    form.choice(Tr::tr("Side"), sideWords, attachment.side, Tr::tr("Move %1").with(id), changing(&Attachment::side));
    form.choice(Tr::tr("Align"), alignWords(attachment.side), attachment.align, Tr::tr("Align %1").with(id),
                changing(&Attachment::align));
    form.integer(Tr::tr("Offset"), attachment.offset, Tr::tr("Move %1").with(id), changing(&Attachment::offset));
}

void addPlacement(Form& form, const Scene& scene, const SceneRoom& placed, const Instance& instance)
{
    const std::string site = placed.site;
    const std::string id = placed.key.instance;
    const std::string free = Tr::tr("(nothing)").toStdString();
    std::map<std::string, Attachment> flush;
    for (const SceneRoom& other : scene.rooms) {
        const std::optional<Seam> seam = seamBetween(other.footprint(), placed.footprint());
        if (seam && other.key.siteInstance == placed.key.siteInstance)
            flush.emplace(other.key.instance,
                          attachmentAt(other.key.instance, other.footprint(), placed.footprint(), seam->side));
    }
    if (instance.attachment)
        flush.emplace(instance.attachment->parent, *instance.attachment);
    QStringList parents{toQt(free)};
    for (const auto& [parent, attachment] : flush)
        parents.append(toQt(parent));

    form.heading(Tr::tr("In site %1").with(site));
    form.text(Tr::tr("Id"), id, Tr::tr("Rename %1").with(id), [=](const Project& project, const std::string& newId) {
        return renameInstance(project, site, id, newId);
    });
    form.text(
        Tr::tr("Attached to"), instance.attachment ? instance.attachment->parent : free,
        Tr::tr("Change what holds %1").with(id),
        [=](const Project& project, const std::string& parent) {
            return flush.contains(parent) ? attach(project, site, id, flush.at(parent), Linking::None)
                                          : detach(project, site, id);
        },
        parents);
    if (instance.attachment) {
        addAttachment(form, site, id, *instance.attachment);
    } else {
        const Point at = instance.position;
        form.integer("X", at.x, Tr::tr("Move %1").with(id),
                     [=](const Project& project, int x) { return moveInstance(project, site, id, {x, at.y}); });
        form.integer("Y", at.y, Tr::tr("Move %1").with(id),
                     [=](const Project& project, int y) { return moveInstance(project, site, id, {at.x, y}); });
    }
    form.integer(Tr::tr("Depth"), instance.depth, Tr::tr("Change the depth of %1").with(id),
                 [=](const Project& project, int depth) { return setDepth(project, site, id, depth); });
}

void addLink(Form& form, const Subject& subject, const SceneRoom& own, const SceneRoom& other, const SceneLink& link,
             bool startsHere)
{
    enum class Way { Both, Out, In, None };
    const QStringList ways{Tr::tr("both ways"), Tr::tr("only to it"), Tr::tr("only from it"), Tr::tr("unlink")};
    const std::string name =
        (own.key.siteInstance == other.key.siteInstance ? "" : other.key.siteInstance + ": ") + other.key.instance;
    form.choice(toQt(name), ways,
                link.twoWay  ? Way::Both
                : startsHere ? Way::Out
                             : Way::In,
                Tr::tr("Change the link from %1 to %2").with(own.key.instance, name),
                [subject, own, other](const Project& project, Way way) -> Result<Project> {
                    if (way == Way::None)
                        return unlinkInScene(project, subject, own, other);
                    // Two-way first, or a one-way link would merge with the one that it is meant to replace.
                    RW_TRY(const Project opened, linkInScene(project, subject, own, other, true));
                    return way == Way::In ? linkInScene(opened, subject, other, own, false)
                                          : linkInScene(opened, subject, own, other, way == Way::Both);
                });
}

} // namespace

void addLayoutFields(Form& form, const SceneView& view, const Selection& selection)
{
    const Scene& scene = view.scene();
    if (const SceneLink* link = selection.link()) {
        const bool forwards = scene.rooms[link->from].key < scene.rooms[link->to].key;
        const SceneRoom& own = scene.rooms[forwards ? link->from : link->to];
        form.heading(Tr::tr("Link from %1").with(own.key.instance));
        addLink(form, *view.subject(), own, scene.rooms[forwards ? link->to : link->from], *link, forwards);
    }
    const Instance* instance = selection.instance();
    if (!instance)
        return;
    const SceneRoom& placed = *selection.placed();
    addPlacement(form, scene, placed, *instance);
    bool first = true;
    for (const SceneLink& link : scene.links) {
        const bool startsHere = &scene.rooms[link.from] == &placed;
        if (!startsHere && &scene.rooms[link.to] != &placed)
            continue;
        if (std::exchange(first, false))
            form.heading(Tr::tr("Links"));
        addLink(form, *view.subject(), placed, scene.rooms[startsHere ? link.to : link.from], link, startsHere);
    }
}

} // namespace rw::editor
