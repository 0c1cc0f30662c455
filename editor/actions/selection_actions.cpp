#include "core/edit/arrange_edits.h"
#include "core/edit/portal_edits.h"
#include "core/edit/site_edits.h"
#include "editor/actions/standard_actions.h"
#include "editor/shell/workspace.h"
#include "editor/tools/destination.h"
#include "editor/tools/room_placing.h"

namespace rw::editor {
namespace {

Result<Clipping> clippingOf(const Workspace& app)
{
    return copyInstances(app.document.committed(), app.view.selected()->site, app.view.selectedIds());
}

/// `corner` is in the scene.
void paste(Workspace& app, const char* verb, const Clipping& clipping, Vec near, Vec corner)
{
    const Destination into = destinationAt(app.tools.context(), near);
    const Size grid = app.document.committed().settings->tileSize;
    const Point at = into.gridOrigin + rounded((corner - Vec(into.gridOrigin)) / Vec(grid)) * grid - into.origin;
    const Result<Pasted> pasted = pasteInstances(into.project, into.site, clipping, at);
    if (!pasted)
        return app.messages.refuse(pasted.error());
    into.commit(app.tools.context(), fmt::format("{} {}", verb, describeRooms(pasted->ids)), pasted->project,
                pasted->ids);
}

void removeSelection(Workspace& app)
{
    if (const std::optional<std::size_t> row = app.view.selectedPortal()) {
        app.document.apply("Delete a portal", removePortal(app.document.committed(), *row));
        return;
    }
    if (const SceneLink* link = app.view.selectedLink()) {
        const SceneRoom& from = app.view.scene().rooms[link->from];
        const SceneRoom& to = app.view.scene().rooms[link->to];
        app.document.apply(fmt::format("Unlink {} and {}", from.key.instance, to.key.instance),
                           unlinkInScene(app.document.committed(), *app.view.subject(), from, to));
        return;
    }
    const InstanceIds ids = app.view.selectedIds();
    app.document.apply("Remove " + describeRooms(ids),
                       removeInstances(app.document.committed(), app.view.selected()->site, ids));
}

void addClipboardActions(Workspace& app)
{
    const auto clipboard = std::make_shared<std::optional<Clipping>>();
    QObject::connect(&app.document, &Document::replaced, &app, [clipboard] { clipboard->reset(); });
    const auto copy = [&app, clipboard] {
        if (const Result<Clipping> clipping = clippingOf(app))
            *clipboard = *clipping;
    };
    const auto pasteAtMouse = [&app, clipboard] {
        const Vec middle = app.tools.hovered().value_or(app.camera.pose().centre);
        paste(app, "Paste", **clipboard, middle, middle - Vec((*clipboard)->size) / 2.0);
    };
    const auto duplicate = [&app] {
        const Rect all = app.view.selectionBounds();
        if (const Result<Clipping> clipping = clippingOf(app))
            paste(app, "Duplicate", *clipping, app.view.selected()->bounds.centre(),
                  all.origin() + 2 * app.document.committed().settings->tileSize);
    };
    const auto selectAll = [&app] {
        std::vector<RoomKey> keys;
        for (const SceneRoom& room : app.view.scene().rooms) {
            if (!app.view.isGhosted(room)
                && (!app.view.selected() || room.key.siteInstance == app.view.selected()->key.siteInstance))
                keys.push_back(room.key);
        }
        app.view.selectMany(std::move(keys));
    };
    const auto selected = [&app] { return app.arrangesInstances(); };
    app.actions.addGroup({
        {"edit.cut",
         "Cut",
         "",
         {"Ctrl+X"},
         [&app, copy] {
             copy();
             removeSelection(app);
         },
         selected},
        {"edit.copy", "Copy", "", {"Ctrl+C"}, copy, selected},
        {"edit.paste",
         "Paste",
         "",
         {"Ctrl+V"},
         pasteAtMouse,
         [&app, clipboard] { return app.isArranging() && clipboard->has_value(); }},
        {"edit.duplicate", "Duplicate", "", {"Ctrl+D"}, duplicate, selected},
        {"edit.remove",
         "Delete",
         "",
         {"Delete"},
         [&app] { removeSelection(app); },
         [&app] {
             return app.arrangesInstances()
                    || (app.isArranging() && (app.view.selectedLink() || app.view.selectedPortal()));
         }},
        {"edit.selectAll", "Select All", "", {"Ctrl+A"}, selectAll, [&app] { return app.isArranging(); }},
    });
}

void addNudgeActions(Workspace& app)
{
    std::vector<EditorAction::Definition> group;
    const std::pair<QString, Point> directions[] = {
        {"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}};
    for (const bool byPixel : {false, true}) {
        for (const auto& [word, direction] : directions) {
            const auto nudge = [&app, byPixel, by = direction] {
                if (const Result<> free = checkSelectionCanMove(app.document.committed(), app.view); !free)
                    return app.messages.refuse(free.error());
                const Room* room = app.view.selectedRoom();
                const Size step = byPixel ? Size(1)
                                  : room  ? room->tileSize
                                          : app.document.committed().settings->tileSize;
                const InstanceIds ids = app.view.selectedIds();
                app.document.apply("Nudge " + describeRooms(ids),
                                   nudgeInstances(app.document.committed(), app.view.selected()->site, ids, by * step));
            };
            group.push_back({"edit.nudge" + word + (byPixel ? "Pixel" : ""),
                             "Nudge " + word + (byPixel ? " a Pixel" : ""),
                             "",
                             {(byPixel ? "Shift+" : "") + word},
                             nudge,
                             [&app] { return app.arrangesInstances(); }});
        }
    }
    app.actions.addGroup(std::move(group));
}

} // namespace

void addSelectionActions(Workspace& app)
{
    addClipboardActions(app);
    addNudgeActions(app);
}

} // namespace rw::editor
