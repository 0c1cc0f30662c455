#include "core/edit/arrange_edits.h"
#include "core/edit/grid_edits.h"
#include "core/edit/room_edits.h"
#include "core/edit/site_edits.h"
#include "core/edit/subject_edits.h"
#include "core/edit/world_edits.h"
#include "core/model/names.h"
#include "core/render/qt_types.h"
#include "editor/api/renaming.h"
#include "editor/features/layout/layout_parts.h"
#include "editor/features/layout/room_placing.h"

namespace rw::editor {
namespace {

/// The attached instance of the selected link's two, or else the selected instance if it is attached.
const SceneRoom* childAtSeam(const EditorContext& editor)
{
    const auto parentOf = [&](const SceneRoom& room) {
        const Site* site = editor.document.committed().site(room.site);
        const Instance* instance = site ? site->instance(room.key.instance) : nullptr;
        return instance && instance->attachment ? instance->attachment->parent : "";
    };
    const SceneLink* link = editor.selection.link();
    if (!link)
        return editor.selection.placed() && !parentOf(*editor.selection.placed()).empty() ? editor.selection.placed()
                                                                                          : nullptr;
    const SceneRoom& from = editor.view.scene().rooms[link->from];
    const SceneRoom& to = editor.view.scene().rooms[link->to];
    if (from.key.siteInstance != to.key.siteInstance)
        return nullptr;
    return parentOf(to) == from.key.instance ? &to : parentOf(from) == to.key.instance ? &from : nullptr;
}

void insertRoom(EditorContext& editor)
{
    const SceneRoom child = *childAtSeam(editor);
    const Site& site = *editor.document.committed().site(child.site);
    const Attachment& attachment = *site.instance(child.key.instance)->attachment;
    const bool isOrthogonal = child.grid.style.isOrthogonal();
    const Size tile = isOrthogonal ? editor.document.committed().settings->tileSize : child.grid.tile;
    Size size = isOrthogonal ? ceilDiv(child.bounds.size(), tile) : child.grid.size;
    size[axisAcross(attachment.side)] = 8;
    IdSource ids = IdSource::random();
    const std::string name = unusedName("room", editor.document.committed().rooms);
    const std::string id = unusedInstanceId(site, name);
    const auto insert = [&](const Project& project) {
        return setGrid(project, name, child.grid.style, tile).and_then([&](const Project& alike) {
            return insertBetween(alike, child.site, attachment.parent, child.key.instance, name, id);
        });
    };
    if (editor.document.apply(Tr::tr("Insert %1").with(name),
                              newRoom(editor.document.committed(), name, size, tile, ids).and_then(insert)))
        editor.selection.select(RoomKey{child.key.siteInstance, id});
}

void addInstanceActions(Registrar& add, EditorContext& editor)
{
    const auto makeOwn = [&editor] {
        const SceneRoom room = *editor.selection.placed();
        IdSource ids = IdSource::random();
        editor.document.apply(Tr::tr("Make %1 unique").with(room.key.instance),
                              makeUnique(editor.document.committed(), room.site, room.key.instance,
                                         unusedName(usableName(room.room), editor.document.committed().rooms), ids));
    };
    const auto detachAll = [&editor] {
        Result<Project> project = editor.document.committed();
        for (const SceneRoom* room : editor.selection.rooms())
            project =
                project.and_then([&](const Project& each) { return detach(each, room->site, room->key.instance); });
        editor.document.apply(Tr::tr("Detach %1").with(describeRooms(editor.selection.instanceIds())), project);
    };
    const Needs need(editor);
    const Requirement placed(Tr::tr("Select a room that is placed in a site"),
                             [&editor] { return editor.selection.instance() != nullptr; });
    add.actions({Menu::Room, 10},
                {{"room.insert",
                  Tr::tr("Insert Room Between"),
                  "",
                  {},
                  [&editor] { insertRoom(editor); },
                  need.arranging
                      && Requirement(Tr::tr("Select an attached room, or the link to one"),
                                     [&editor] { return childAtSeam(editor) != nullptr; })},
                 {"room.detach", Tr::tr("Detach"), "", {}, detachAll, need.arranging && placed},
                 {"room.unique", Tr::tr("Make Unique"), "", {}, makeOwn, need.room && placed},
                 {"room.rename",
                  Tr::tr("Rename Room…"),
                  "",
                  {"F2"},
                  [&editor] { renameAfterAsking(editor, {Subject::Kind::Room, editor.selection.placed()->room}); },
                  need.room},
                 {"room.delete",
                  Tr::tr("Delete Room from Project"),
                  "",
                  {"Shift+Delete"},
                  [&editor] { deleteAfterAsking(editor, {Subject::Kind::Room, editor.selection.placed()->room}); },
                  need.arranging && need.room}});
}

void addSiteActions(Registrar& add, EditorContext& editor)
{
    const auto make = [&editor](Subject::Kind kind) {
        return [&editor, kind] {
            const Project& project = editor.document.committed();
            const bool site = kind == Subject::Kind::Site;
            const Subject subject{kind, site ? unusedName("site", project.sites) : unusedName("world", project.worlds)};
            IdSource ids = IdSource::random();
            if (editor.document.apply(site ? Tr::tr("New site") : Tr::tr("New world"),
                                      (site ? newSite : newWorld)(project, subject.name, ids)))
                editor.navigator.reveal(subject);
        };
    };
    const auto infer = [&editor] {
        std::set<std::string> sites;
        for (const SceneRoom& room : editor.view.scene().rooms)
            sites.insert(room.site);
        Result<Project> project = editor.document.committed();
        for (const std::string& site : sites)
            project = project.and_then([&](const Project& each) { return inferConnections(each, site); });
        editor.messages.inform(project == editor.document.committed()
                                   ? Tr::tr("The rooms that touch are connected already")
                                   : Tr::tr("Attached and linked the rooms that touch"));
        editor.document.apply(Tr::tr("Infer attachments and links"), project);
    };
    const auto removeSite = [&editor] {
        const std::string id = editor.selection.placed()->key.siteInstance;
        editor.document.apply(Tr::tr("Remove site %1").with(id),
                              removeSiteInstance(editor.document.committed(), editor.view.subject()->name, id));
    };
    const Needs need(editor);
    const Requirement showsLayout =
        need.designing && Requirement(Tr::tr("Open a site or a world first"), [&editor] {
            return editor.view.subject() && editor.view.subject()->kind != Subject::Kind::Room;
        });
    const Requirement inWorld(Tr::tr("Select a room in a world first"), [&editor] {
        return editor.selection.instance() && !editor.selection.placed()->key.siteInstance.empty();
    });
    add.actions(
        {Menu::World, 20},
        {{"site.new", Tr::tr("New Site"), "site", {}, make(Subject::Kind::Site), need.project && need.notRunning},
         {"site.newWorld",
          Tr::tr("New World"),
          "world",
          {},
          make(Subject::Kind::World),
          need.project && need.notRunning}});
    add.actions({Menu::World, 30}, {{"site.infer", Tr::tr("Infer Attachments and Links"), "", {}, infer, showsLayout},
                                    {"site.remove",
                                     Tr::tr("Remove Selected Room's Site from World"),
                                     "",
                                     {},
                                     removeSite,
                                     need.arranging && inWorld},
                                    {"site.delete",
                                     Tr::tr("Delete This Site or World"),
                                     "",
                                     {},
                                     [&editor] { deleteAfterAsking(editor, *editor.view.subject()); },
                                     showsLayout}});
}

} // namespace

void addLayoutActions(Registrar& add, EditorContext& editor)
{
    addInstanceActions(add, editor);
    addSiteActions(add, editor);
}

} // namespace rw::editor
