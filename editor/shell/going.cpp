#include "editor/shell/going.h"

#include "core/edit/object_edits.h"
#include "core/geometry/shapes.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

void lookInSelected(Workspace& app, std::optional<Vec> position, Id object)
{
    const Room* room = app.view.selectedRoom();
    if (!room)
        return;
    if (const FoundObject found = findObject(*room, object); found.object) {
        position = boundsOf(found.object->outline()).centre();
        app.view.setEditing(true);
        app.tools.choose("objects");
        app.inRoom.selectObjects({object});
    }
    if (position)
        app.view.lookAt(
            app.view.selected()->key,
            Rect::at(app.view.selected()->bounds.origin() + floored(*position), {1, 1}).grown(2 * room->tileSize.x));
}

} // namespace

void goToRoom(Workspace& app, const std::string& room, const std::optional<Vec>& position, Id object)
{
    app.play.stop();
    app.tabs.showCanvas();
    app.view.reveal(room);
    lookInSelected(app, position, object);
}

void goToProblem(Workspace& app, const Problem& problem)
{
    if (app.document.project().registry(problem.table))
        app.showCell(problem.table, problem.row, problem.column);
    if (!problem.subject)
        return;
    app.play.stop();
    app.tabs.showCanvas();
    if (problem.subject->kind == Subject::Kind::Room)
        app.view.reveal(problem.subject->name);
    else
        app.view.reveal(*problem.subject, problem.instance);
    const Room* room = app.view.selectedRoom();
    lookInSelected(
        app, room && problem.cell ? std::optional((Vec(*problem.cell) + 0.5) * Vec(room->tileSize)) : std::nullopt,
        problem.object);
}

} // namespace rw::editor
