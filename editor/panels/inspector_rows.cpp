#include "core/edit/room_edits.h"
#include "core/edit/site_edits.h"
#include "core/layout/seams.h"
#include "core/registry/cell_text.h"
#include "core/render/qt_types.h"
#include "editor/panels/form.h"
#include "editor/panels/panel_rows.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

void addProject(Form& form, const Settings& settings)
{
    const auto changed = [](Project project, auto change) {
        Settings copy = *project.settings;
        change(copy);
        project.settings = std::move(copy);
        return Result<Project>(std::move(project));
    };
    form.heading("Project");
    form.text("Name", settings.name, "Rename the project", [changed](const Project& project, const std::string& name) {
        return name.empty() ? fail("a name cannot be empty")
                            : changed(project, [&](Settings& each) { each.name = name; });
    });
    form.choice("Movement", movementWords, settings.movement, "Change the movement",
                [changed](const Project& project, Movement movement) {
                    return changed(project, [&](Settings& each) { each.movement = movement; });
                });
    for (const int axis : {0, 1}) {
        form.integer(axis == 0 ? "Tile width" : "Tile height", settings.tileSize[axis], "Change the tile size",
                     [changed, axis](const Project& project, int side) -> Result<Project> {
                         Size tileSize = project.settings->tileSize;
                         tileSize[axis] = side;
                         RW_CHECK(checkRoomSize({1, 1}, tileSize));
                         return changed(project, [&](Settings& each) { each.tileSize = tileSize; });
                     });
    }
}

void addRoom(Form& form, const Room& room)
{
    form.heading("Room");
    form.text(
        "Name", room.name, "Rename " + room.name,
        [old = room.name](const Project& project, const std::string& name) { return renameRoom(project, old, name); });
    for (const int axis : {0, 1}) {
        form.integer(axis == 0 ? "Columns" : "Rows", room.size[axis], "Resize " + room.name,
                     [name = room.name, size = room.size, axis](const Project& project, int side) {
                         return resizeRoom(project, name, axis == 0 ? Size(side, size.y) : Size(size.x, side));
                     });
    }
    form.fact("Tile size", fmt::format("{} × {} px", room.tileSize.x, room.tileSize.y));
}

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

void addLinks(Form& form, const Site& site, const std::string& id)
{
    enum class Way { Both, Out, In, None };
    static constexpr Spelling<Way, 4> wayWords{{"both ways", "only to it", "only from it", "unlink"}};
    bool first = true;
    for (const auto& [key, each] : site.links) {
        if (key.first != id && key.second != id)
            continue;
        if (std::exchange(first, false))
            form.heading("Links");
        const std::string other = key.first == id ? key.second : key.first;
        form.choice(
            toQt(other), wayWords,
            each->twoWay       ? Way::Both
            : each->from == id ? Way::Out
                               : Way::In,
            fmt::format("Change the link from {} to {}", id, other),
            [name = site.name, id, other, extras = each->extras](const Project& project, Way way) -> Result<Project> {
                RW_TRY(Project unlinked, unlink(project, name, id, other));
                if (way == Way::None)
                    return unlinked;
                return link(unlinked, name,
                            way == Way::In ? Link{other, id, false, extras}
                                           : Link{id, other, way == Way::Both, extras});
            });
    }
}

} // namespace

std::vector<Row> inspectorRows(Workspace& app)
{
    Form form(app.document);
    const Project& project = app.document.project();
    const SceneRoom* placed = app.view.selected();
    const Room* room = app.view.selectedRoom();
    if (!placed && app.document.hasProject())
        addProject(form, *project.settings);
    if (room)
        addRoom(form, *room);
    if (const Instance* instance = app.view.selectedInstance(); placed && instance) {
        addPlacement(form, app.view.scene(), *placed, *instance);
        addLinks(form, *project.site(placed->site), placed->key.instance);
    }
    if (room && !room->properties.empty()) {
        form.heading("Properties");
        for (const Property& property : room->properties)
            form.fact(toQt(property.name), cellText(property.value));
    }
    return form.takeRows();
}

} // namespace rw::editor
