#include "editor/panels/layout_fields.h"

#include "core/edit/site_edits.h"
#include "core/layout/seams.h"
#include "editor/tools/room_placing.h"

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
    form.choice("Side", sideWords, attachment.side, "Move " + id, changing(&Attachment::side));
    form.choice("Align", alignWords(attachment.side), attachment.align, "Align " + id, changing(&Attachment::align));
    form.integer("Offset", attachment.offset, "Move " + id, changing(&Attachment::offset));
}

void addPlacement(Form& form, const Scene& scene, const SceneRoom& placed, const Instance& instance)
{
    const std::string site = placed.site;
    const std::string id = placed.key.instance;
    const std::string free = "(nothing)";
    std::map<std::string, Attachment> flush;
    for (const SceneRoom& other : scene.rooms) {
        const std::optional<Seam> seam = seamBetween(other.bounds, placed.bounds);
        if (seam && other.key.siteInstance == placed.key.siteInstance)
            flush.emplace(other.key.instance,
                          attachmentAt(other.key.instance, other.bounds, placed.bounds, seam->side));
    }
    if (instance.attachment)
        flush.emplace(instance.attachment->parent, *instance.attachment);
    QStringList parents{toQt(free)};
    for (const auto& [parent, attachment] : flush)
        parents.append(toQt(parent));

    form.heading(toQt("In site " + site));
    form.text("Id", id, "Rename " + id, [=](const Project& project, const std::string& newId) {
        return renameInstance(project, site, id, newId);
    });
    form.text(
        "Attached to", instance.attachment ? instance.attachment->parent : free, "Change what holds " + id,
        [=](const Project& project, const std::string& parent) {
            return flush.contains(parent) ? attach(project, site, id, flush.at(parent), Linking::None)
                                          : detach(project, site, id);
        },
        parents);
    if (instance.attachment) {
        addAttachment(form, site, id, *instance.attachment);
    } else {
        const Point at = instance.position;
        form.integer("X", at.x, "Move " + id,
                     [=](const Project& project, int x) { return moveInstance(project, site, id, {x, at.y}); });
        form.integer("Y", at.y, "Move " + id,
                     [=](const Project& project, int y) { return moveInstance(project, site, id, {at.x, y}); });
    }
    form.integer("Depth", instance.depth, "Change the depth of " + id,
                 [=](const Project& project, int depth) { return setDepth(project, site, id, depth); });
}

void addLink(Form& form, const Subject& subject, const SceneRoom& own, const SceneRoom& other, const SceneLink& link,
             bool startsHere)
{
    enum class Way { Both, Out, In, None };
    static constexpr EnumNames<Way, 4> wayWords{{"both ways", "only to it", "only from it", "unlink"}};
    const std::string name =
        (own.key.siteInstance == other.key.siteInstance ? "" : other.key.siteInstance + ": ") + other.key.instance;
    form.choice(toQt(name), wayWords,
                link.twoWay  ? Way::Both
                : startsHere ? Way::Out
                             : Way::In,
                fmt::format("Change the link from {} to {}", own.key.instance, name),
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

void addLayoutFields(Form& form, const SceneView& view)
{
    const Scene& scene = view.scene();
    if (const SceneLink* link = view.selectedLink()) {
        const bool forwards = scene.rooms[link->from].key < scene.rooms[link->to].key;
        const SceneRoom& own = scene.rooms[forwards ? link->from : link->to];
        form.heading(toQt("Link from " + own.key.instance));
        addLink(form, *view.subject(), own, scene.rooms[forwards ? link->to : link->from], *link, forwards);
    }
    const Instance* instance = view.selectedInstance();
    if (!instance)
        return;
    const SceneRoom& placed = *view.selected();
    addPlacement(form, scene, placed, *instance);
    bool first = true;
    for (const SceneLink& link : scene.links) {
        const bool startsHere = &scene.rooms[link.from] == &placed;
        if (!startsHere && &scene.rooms[link.to] != &placed)
            continue;
        if (std::exchange(first, false))
            form.heading("Links");
        addLink(form, *view.subject(), placed, scene.rooms[startsHere ? link.to : link.from], link, startsHere);
    }
}

} // namespace rw::editor
