#include "core/edit/anchor_edits.h"
#include "core/edit/portal_edits.h"
#include "core/edit/world_edits.h"
#include "core/layout/world_layout.h"
#include "core/model/names.h"
#include "editor/panels/layout_fields.h"

namespace rw::editor {
namespace {

enum class Answer { No, Yes };
constexpr EnumNames<Answer, 2> answerWords{{"no", "yes"}};

void addAnchors(Form& form, const Room& room, const Site& site, const std::string& id)
{
    for (const auto& [object, position] : anchorObjects(room)) {
        std::string promoted;
        for (const auto& [name, anchor] : site.anchors)
            promoted = anchor.instance == id && anchor.object == object->id ? name : promoted;
        const std::string name = promoted.empty() ? unusedName(usableName(object->name), site.anchors) : promoted;
        static constexpr EnumNames<Answer, 2> words{{"room's anchor only", "site anchor"}};
        form.choice(
            toQt(name), words, promoted.empty() ? Answer::No : Answer::Yes, "Change the anchor " + name,
            [siteName = site.name, id, name, objectId = object->id.text()](const Project& project, Answer answer) {
                return answer == Answer::Yes ? promoteAnchor(project, siteName, id, objectId, name)
                                             : demoteAnchor(project, siteName, name);
            });
        if (!promoted.empty())
            form.text("Anchor's name", name, "Rename the anchor " + name,
                      [siteName = site.name, name](const Project& project, const std::string& newName) {
                          return renameAnchor(project, siteName, name, newName);
                      });
    }
}

void addPortalList(Form& form, SceneView& view, const Project& project, const std::string& room)
{
    const std::vector<Portal> portals = project.portals();
    for (std::size_t row = 0; row < portals.size(); ++row) {
        if (const Portal& portal = portals[row]; portal.room == room)
            form.button(toQt(fmt::format("Portal at {},{}", portal.cell.x, portal.cell.y)),
                        toQt("to " + portal.targetRoom), [&view, row] { view.selectPortal(row); });
    }
}

void addPortal(Form& form, const Portal& portal, std::size_t row)
{
    const std::string step = "Change the portal " + portal.id;
    form.heading("Portal");
    form.text("Id", portal.id, step, [portal, row](const Project& project, const std::string& id) {
        Portal changed = portal;
        changed.id = id;
        return replacePortal(project, row, changed);
    });
    for (const auto cell : {&Portal::cell, &Portal::targetCell}) {
        const bool start = cell == &Portal::cell;
        const QString end = start ? "From" : "To";
        form.fact(end, start                            ? portal.room
                       : portal.target.instance.empty() ? portal.targetRoom
                                                        : portal.target.instance);
        for (const int axis : {0, 1}) {
            form.integer(end + (axis == 0 ? " column" : " row"), (portal.*cell)[axis], step,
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
    form.heading(toQt(fmt::format("Site {} in world {}", id, world.name)));
    form.text("Site's id", id, "Rename " + id,
              [name = world.name, id](const Project& project, const std::string& newId) {
                  return renameSiteInstance(project, name, id, newId);
              });
    const auto moveTo = [name = world.name, id](const Project& project, Point position) {
        return moveSiteInstance(project, name, id, position);
    };
    const Point at = placed.siteOrigin;
    if (const std::optional<Join>& join = world.sites.find(id)->join) {
        const std::string joined = fmt::format("{} of {}", join->parentAnchor, join->parent);
        form.text("Joined to", joined, "Detach site " + id,
                  [=](const Project& project, const std::string&) { return moveTo(project, at); },
                  {toQt(joined), "(nothing)"});
        return;
    }
    form.integer("Site X", at.x, "Move site " + id,
                 [=](const Project& project, int x) { return moveTo(project, {x, at.y}); });
    form.integer("Site Y", at.y, "Move site " + id,
                 [=](const Project& project, int y) { return moveTo(project, {at.x, y}); });
}

} // namespace

void addWorldFields(Form& form, const Project& project, SceneView& view)
{
    if (const std::optional<std::size_t>& row = view.selectedPortal())
        return addPortal(form, project.portals().at(*row), *row);
    const SceneRoom* placed = view.selected();
    const Site* site = placed ? project.site(placed->site) : nullptr;
    if (!placed)
        return;
    if (site) {
        const std::string id = placed->key.instance;
        form.heading("Ways in and out");
        form.choice("Gateway", answerWords, placed->gateway ? Answer::Yes : Answer::No, "Change the gateway " + id,
                    [name = site->name, id](const Project& before, Answer answer) {
                        return setGateway(before, name, id, answer == Answer::Yes);
                    });
        if (const Room* room = view.selectedRoom())
            addAnchors(form, *room, *site, id);
    }
    addPortalList(form, view, project, placed->room);
    if (!placed->key.siteInstance.empty())
        addSitePlacement(form, *project.world(view.subject()->name), *placed);
}

} // namespace rw::editor
