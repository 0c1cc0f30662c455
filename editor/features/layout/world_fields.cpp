#include "core/edit/anchor_edits.h"
#include "core/edit/portal_edits.h"
#include "core/edit/world_edits.h"
#include "core/layout/world_layout.h"
#include "core/model/names.h"
#include "editor/features/layout/layout_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

enum class Answer { No, Yes };

void addAnchors(Form& form, const Room& room, const Site& site, const std::string& id)
{
    for (const auto& [object, position] : anchorObjects(room)) {
        std::string promoted;
        for (const auto& [name, anchor] : site.anchors)
            promoted = anchor.instance == id && anchor.object == object->id ? name : promoted;
        const std::string name = promoted.empty() ? unusedName(usableName(object->name), site.anchors) : promoted;
        const QStringList words{Tr::tr("room's anchor only"), Tr::tr("site anchor")};
        form.choice(
            toQt(name), words, promoted.empty() ? Answer::No : Answer::Yes, Tr::tr("Change the anchor %1").with(name),
            [siteName = site.name, id, name, objectId = object->id.text()](const Project& project, Answer answer) {
                return answer == Answer::Yes ? promoteAnchor(project, siteName, id, objectId, name)
                                             : demoteAnchor(project, siteName, name);
            });
        if (!promoted.empty())
            form.text(Tr::tr("Anchor's name"), name, Tr::tr("Rename the anchor %1").with(name),
                      [siteName = site.name, name](const Project& project, const std::string& newName) {
                          return renameAnchor(project, siteName, name, newName);
                      });
    }
}

void addPortalList(Form& form, Selection& selection, const Project& project, const std::string& room)
{
    const std::vector<Portal> portals = project.portals();
    for (std::size_t row = 0; row < portals.size(); ++row) {
        if (const Portal& portal = portals[row]; portal.room == room)
            form.button(Tr::tr("Portal at %1,%2").with(portal.cell.x, portal.cell.y),
                        Tr::tr("to %1").with(portal.targetRoom), [&selection, row] { selection.selectPortal(row); });
    }
}

void addPortal(Form& form, const Portal& portal, std::size_t row)
{
    const QString step = Tr::tr("Change the portal %1").with(portal.id);
    form.heading(Tr::tr("Portal"));
    form.text(Tr::tr("Id"), portal.id, step, [portal, row](const Project& project, const std::string& id) {
        Portal changed = portal;
        changed.id = id;
        return replacePortal(project, row, changed);
    });
    for (const auto cell : {&Portal::cell, &Portal::targetCell}) {
        const bool start = cell == &Portal::cell;
        const QStringList labels = start ? QStringList{Tr::tr("From"), Tr::tr("From column"), Tr::tr("From row")}
                                         : QStringList{Tr::tr("To"), Tr::tr("To column"), Tr::tr("To row")};
        form.fact(labels[0], start                            ? portal.room
                             : portal.target.instance.empty() ? portal.targetRoom
                                                              : portal.target.instance);
        for (const int axis : {0, 1}) {
            form.integer(labels[axis + 1], (portal.*cell)[axis], step,
                         [portal, row, cell, axis](const Project& project, int value) {
                             Portal changed = portal;
                             (changed.*cell)[axis] = value;
                             return replacePortal(project, row, changed);
                         });
        }
    }
}

void addSitePlacement(Form& form, const World& world, const SceneRoom& placed)
{
    const std::string id = placed.key.siteInstance;
    form.heading(Tr::tr("Site %1 in world %2").with(id, world.name));
    form.text(Tr::tr("Site's id"), id, Tr::tr("Rename %1").with(id),
              [name = world.name, id](const Project& project, const std::string& newId) {
                  return renameSiteInstance(project, name, id, newId);
              });
    const auto moveTo = [name = world.name, id](const Project& project, Point position) {
        return moveSiteInstance(project, name, id, position);
    };
    const Point at = placed.siteOrigin;
    if (const std::optional<Join>& join = world.sites.find(id)->join) {
        const std::string joined = Tr::tr("%1 of %2").with(join->parentAnchor, join->parent).toStdString();
        form.text(Tr::tr("Joined to"), joined, Tr::tr("Detach site %1").with(id),
                  [=](const Project& project, const std::string&) { return moveTo(project, at); },
                  {toQt(joined), Tr::tr("(nothing)")});
        return;
    }
    form.integer(Tr::tr("Site X"), at.x, Tr::tr("Move site %1").with(id),
                 [=](const Project& project, int x) { return moveTo(project, {x, at.y}); });
    form.integer(Tr::tr("Site Y"), at.y, Tr::tr("Move site %1").with(id),
                 [=](const Project& project, int y) { return moveTo(project, {at.x, y}); });
}

} // namespace

void addWorldFields(Form& form, const Project& project, const SceneView& view, Selection& selection)
{
    if (const std::optional<std::size_t>& row = selection.portal())
        return addPortal(form, project.portals().at(*row), *row);
    const SceneRoom* placed = selection.placed();
    const Site* site = placed ? project.site(placed->site) : nullptr;
    if (!placed)
        return;
    if (site) {
        const std::string id = placed->key.instance;
        form.heading(Tr::tr("Ways in and out"));
        form.choice(Tr::tr("Gateway"), {Tr::tr("no"), Tr::tr("yes")}, placed->gateway ? Answer::Yes : Answer::No,
                    Tr::tr("Change the gateway %1").with(id),
                    [name = site->name, id](const Project& before, Answer answer) {
                        return setGateway(before, name, id, answer == Answer::Yes);
                    });
        if (const Room* room = selection.room())
            addAnchors(form, *room, *site, id);
    }
    addPortalList(form, selection, project, placed->room);
    if (!placed->key.siteInstance.empty())
        addSitePlacement(form, *project.world(view.subject()->name), *placed);
}

} // namespace rw::editor
