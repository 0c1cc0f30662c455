#include "core/edit/arrange_edits.h"
#include "core/edit/room_edits.h"
#include "core/edit/site_edits.h"
#include "core/edit/subject_edits.h"
#include "core/edit/world_edits.h"
#include "core/model/names.h"
#include "core/render/qt_types.h"
#include "editor/actions/renaming.h"
#include "editor/actions/standard_actions.h"
#include "editor/shell/workspace.h"
#include "editor/tools/room_placing.h"

namespace rw::editor {
namespace {

/// The attached instance of the selected link's two, or else the selected instance if it is attached.
const SceneRoom* childAtSeam(const Workspace& app)
{
    const auto parentOf = [&](const SceneRoom& room) {
        const Site* site = app.document.committed().site(room.site);
        const Instance* instance = site ? site->instance(room.key.instance) : nullptr;
        return instance && instance->attachment ? instance->attachment->parent : "";
    };
    const SceneLink* link = app.view.selectedLink();
    if (!link)
        return app.view.selected() && !parentOf(*app.view.selected()).empty() ? app.view.selected() : nullptr;
    const SceneRoom& from = app.view.scene().rooms[link->from];
    const SceneRoom& to = app.view.scene().rooms[link->to];
    if (from.key.siteInstance != to.key.siteInstance)
        return nullptr;
    return parentOf(to) == from.key.instance ? &to : parentOf(from) == to.key.instance ? &from : nullptr;
}

void insertRoom(Workspace& app)
{
    const SceneRoom child = *childAtSeam(app);
    const Site& site = *app.document.committed().site(child.site);
    const Attachment& attachment = *site.instance(child.key.instance)->attachment;
    const Size tile = app.document.committed().settings->tileSize;
    Size size = ceilDiv(child.bounds.size(), tile);
    size[axisAcross(attachment.side)] = 8;
    IdSource ids = IdSource::random();
    const std::string name = unusedName("room", app.document.committed().rooms);
    const std::string id = unusedInstanceId(site, name);
    const auto insert = [&](const Project& project) {
        return insertBetween(project, child.site, attachment.parent, child.key.instance, name, id);
    };
    if (app.document.apply("Insert " + name, newRoom(app.document.committed(), name, size, tile, ids).and_then(insert)))
        app.view.select(RoomKey{child.key.siteInstance, id});
}

void addInstanceActions(Workspace& app)
{
    const auto makeOwn = [&app] {
        const SceneRoom room = *app.view.selected();
        IdSource ids = IdSource::random();
        app.document.apply("Make " + room.key.instance + " unique",
                           makeUnique(app.document.committed(), room.site, room.key.instance,
                                      unusedName(usableName(room.room), app.document.committed().rooms), ids));
    };
    const auto detachAll = [&app] {
        Result<Project> project = app.document.committed();
        for (const SceneRoom* room : app.view.selection())
            project =
                project.and_then([&](const Project& each) { return detach(each, room->site, room->key.instance); });
        app.document.apply("Detach " + describeRooms(app.view.selectedIds()), project);
    };
    app.actions.addGroup({
        {"room.insert",
         "Insert Room Between",
         "",
         {},
         [&app] { insertRoom(app); },
         [&app] { return app.isArranging() && childAtSeam(app); }},
        {"room.detach", "Detach", "", {}, detachAll, [&app] { return app.arrangesInstances(); }},
        {"room.unique",
         "Make Unique",
         "",
         {},
         makeOwn,
         [&app] { return app.isDesigning() && app.view.selectedInstance() && app.view.selectedRoom(); }},
        {"room.rename",
         "Rename Room…",
         "",
         {"F2"},
         [&app] { renameAfterAsking(app, {Subject::Kind::Room, app.view.selected()->room}); },
         [&app] { return app.isDesigning() && app.view.selectedRoom(); }},
        {"room.delete",
         "Delete Room from Project",
         "",
         {"Shift+Delete"},
         [&app] { deleteAfterAsking(app, {Subject::Kind::Room, app.view.selected()->room}); },
         [&app] { return app.isArranging() && app.view.selectedRoom(); }},
    });
}

void addSiteActions(Workspace& app)
{
    const auto make = [&app](Subject::Kind kind) {
        return [&app, kind] {
            const Project& project = app.document.committed();
            const bool site = kind == Subject::Kind::Site;
            const Subject subject{kind, site ? unusedName("site", project.sites) : unusedName("world", project.worlds)};
            IdSource ids = IdSource::random();
            if (app.document.apply("New " + std::string(subjectWords.of(kind)),
                                   (site ? newSite : newWorld)(project, subject.name, ids)))
                app.view.show(subject);
        };
    };
    const auto infer = [&app] {
        std::set<std::string> sites;
        for (const SceneRoom& room : app.view.scene().rooms)
            sites.insert(room.site);
        Result<Project> project = app.document.committed();
        for (const std::string& site : sites)
            project = project.and_then([&](const Project& each) { return inferConnections(each, site); });
        app.messages.inform(project == app.document.committed() ? "The rooms that touch are connected already"
                                                                : "Attached and linked the rooms that touch");
        app.document.apply("Infer attachments and links", project);
    };
    const auto removeSite = [&app] {
        const std::string id = app.view.selected()->key.siteInstance;
        app.document.apply("Remove site " + id,
                           removeSiteInstance(app.document.committed(), app.view.subject()->name, id));
    };
    const auto designing = [&app] { return app.isDesigning(); };
    const auto showsLayout = [&app] {
        return app.isDesigning() && app.view.subject() && app.view.subject()->kind != Subject::Kind::Room;
    };
    app.actions.addGroup({
        {"site.new", "New Site", "site", {}, make(Subject::Kind::Site), designing},
        {"site.newWorld", "New World", "world", {}, make(Subject::Kind::World), designing},
    });
    app.actions.addGroup({
        {"site.infer", "Infer Attachments and Links", "", {}, infer, showsLayout},
        {"site.remove",
         "Remove Selected Room's Site from World",
         "",
         {},
         removeSite,
         [&app] { return app.arrangesInstances() && !app.view.selected()->key.siteInstance.empty(); }},
        {"site.delete",
         "Delete This Site or World",
         "",
         {},
         [&app] { deleteAfterAsking(app, *app.view.subject()); },
         showsLayout},
    });
}

} // namespace

void addLayoutActions(Workspace& app)
{
    addInstanceActions(app);
    addSiteActions(app);
}

} // namespace rw::editor
