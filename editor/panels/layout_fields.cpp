#include "editor/panels/layout_fields.h"

#include "core/edit/site_edits.h"
#include "core/edit/world_edits.h"
#include "core/layout/seams.h"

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

void addLink(Form& form, const QString& label, const Site& site, const std::string& id, const std::string& other)
{
    enum class Way { Both, Out, In, None };
    static constexpr Spelling<Way, 4> wayWords{{"both ways", "only to it", "only from it", "unlink"}};
    const Link& old = **site.links.find(linkKey(id, other));
    form.choice(label, wayWords,
                old.twoWay       ? Way::Both
                : old.from == id ? Way::Out
                                 : Way::In,
                fmt::format("Change the link from {} to {}", id, other),
                [name = site.name, id, other, extras = old.extras](const Project& project, Way way) -> Result<Project> {
                    RW_TRY(Project unlinked, unlink(project, name, id, other));
                    if (way == Way::None)
                        return unlinked;
                    return link(unlinked, name,
                                way == Way::In ? Link{other, id, false, extras}
                                               : Link{id, other, way == Way::Both, extras});
                });
}

void addLinks(Form& form, const Site& site, const std::string& id)
{
    bool first = true;
    for (const auto& [key, each] : site.links) {
        if (key.first != id && key.second != id)
            continue;
        if (std::exchange(first, false))
            form.heading("Links");
        const std::string& other = key.first == id ? key.second : key.first;
        addLink(form, toQt(other), site, id, other);
    }
}

void addSitePlacement(Form& form, const std::string& world, const SceneRoom& placed)
{
    const std::string id = placed.key.siteInstance;
    form.heading(toQt(fmt::format("Site {} in world {}", id, world)));
    for (const int axis : {0, 1}) {
        form.integer(axis == 0 ? "Site X" : "Site Y", placed.siteOrigin[axis], "Move site " + id,
                     [world, id, axis, at = placed.siteOrigin](const Project& project, int value) {
                         return moveSiteInstance(project, world, id,
                                                 axis == 0 ? Point(value, at.y) : Point(at.x, value));
                     });
    }
}

} // namespace

void addLayoutFields(Form& form, const Project& project, const SceneView& view)
{
    if (const SceneLink* link = view.selectedLink()) {
        const auto& [from, to] =
            std::minmax(view.scene().rooms[link->from].key.instance, view.scene().rooms[link->to].key.instance);
        form.heading(toQt("Link from " + from));
        addLink(form, toQt(to), *project.site(view.scene().rooms[link->from].site), from, to);
    }
    const Instance* instance = view.selectedInstance();
    if (!instance)
        return;
    const SceneRoom& placed = *view.selected();
    addPlacement(form, view.scene(), placed, *instance);
    addLinks(form, *project.site(placed.site), placed.key.instance);
    if (!placed.key.siteInstance.empty())
        addSitePlacement(form, view.subject()->name, placed);
}

} // namespace rw::editor
