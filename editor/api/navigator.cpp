#include "editor/api/navigator.h"

#include "core/edit/object_edits.h"
#include "core/geometry/shapes.h"
#include "editor/api/tab_page.h"
#include "editor/viewport/tool.h"

#include <ranges>

namespace rw::editor {

namespace {

Subject homeOf(const Project& project, const std::string& room)
{
    for (const auto& [name, site] : project.sites) {
        for (const auto& [id, instance] : site->instances) {
            if (instance->room == room)
                return {Subject::Kind::Site, name};
        }
    }
    return {Subject::Kind::Room, room};
}

/// In the scene on the canvas, or else in the fallback, which is then shown. Null if neither has one.
const SceneRoom* findOrShow(SceneView& view, const std::function<bool(const SceneRoom&)>& isIt,
                            const std::function<Subject()>& fallback)
{
    if (std::ranges::none_of(view.scene().rooms, isIt))
        view.show(fallback());
    const auto found = std::ranges::find_if(view.scene().rooms, isIt);
    return found == view.scene().rooms.end() ? nullptr : &*found;
}

} // namespace

bool Navigator::reveal(const Location& location)
{
    if (const auto* subject = std::get_if<Subject>(&location)) {
        m_editor.tabs.showCanvas();
        m_editor.view.show(*subject);
    } else if (const auto* room = std::get_if<RoomLocation>(&location)) {
        revealRoom(*room);
    } else if (const auto* problem = std::get_if<Problem>(&location)) {
        revealProblem(*problem);
    } else if (const auto* tab = std::get_if<TabLocation>(&location)) {
        TabPage* page = m_editor.tabs.show(tab->kind, tab->name);
        if (page && !tab->part.empty()) {
            page->reveal(tab->part);
            page->update();
        }
        return page != nullptr;
    } else {
        return std::ranges::any_of(std::views::reverse(m_destinations),
                                   [&](const auto& destination) { return destination(location); });
    }
    return true;
}

void Navigator::leaveGame()
{
    if (m_editor.viewport.isPlaying())
        m_editor.viewport.simulation()->stop();
}

void Navigator::revealRoom(const RoomLocation& location)
{
    if (!m_editor.document.project().room(location.room))
        return;
    if (location.position || location.object)
        leaveGame();
    m_editor.tabs.showCanvas();
    const SceneRoom* placed = location.instance ? m_editor.view.scene().find(*location.instance) : nullptr;
    if (!placed || placed->room != location.room)
        placed = findOrShow(
            m_editor.view, [&](const SceneRoom& room) { return room.room == location.room; },
            [&] { return homeOf(m_editor.document.project(), location.room); });
    if (placed)
        focusOn(*placed);
    lookInSelected(location.position, location.object);
}

void Navigator::revealProblem(const Problem& problem)
{
    if (m_editor.document.project().registry(problem.table))
        reveal(CellLocation{problem.table, problem.row, problem.column});
    if (!problem.script.empty())
        reveal(TabLocation{problem.isInTools ? "tool" : "script", problem.script, std::to_string(problem.line)});
    if (!problem.subject)
        return;
    Subject subject = *problem.subject;
    leaveGame();
    m_editor.tabs.showCanvas();
    const auto isIt = [&](const SceneRoom& room) {
        return (subject.kind == Subject::Kind::World ? m_editor.view.subject() == subject : room.site == subject.name)
               && room.key.instance == problem.instance;
    };
    if (subject.kind == Subject::Kind::Room)
        revealRoom({subject.name});
    else if (const SceneRoom* placed = findOrShow(m_editor.view, isIt, [&] { return subject; }))
        focusOn(*placed);
    const Room* room = m_editor.selection.room();
    lookInSelected(room && problem.cell ? std::optional(room->relief().centreOf(*problem.cell)) : std::nullopt,
                   problem.object);
}

void Navigator::focusOn(const SceneRoom& room)
{
    const bool editing = m_editor.viewport.tools.current().isInsideRoom();
    m_editor.viewport.camera.glideToFit(
        room.bounds.grown(editing ? 0 : std::min(room.bounds.width, room.bounds.height) / 4));
    if (m_editor.view.isGhosted(room))
        m_editor.view.setDepth(room.depth);
    m_editor.selection.select(room.key);
}

void Navigator::lookInSelected(std::optional<Vec> position, Id object)
{
    Selection& selection = m_editor.selection;
    if (!selection.room())
        return;
    if (const FoundObject found = findObject(*selection.room(), object); found.object) {
        position = boundsOf(found.object->outline()).centre();
        m_editor.viewport.tools.choose(ToolGroup::Objects);
        selection.selectObjects({object});
    }
    if (Camera& camera = m_editor.viewport.camera; position)
        camera.glideTo({Vec(selection.placed()->bounds.origin()) + *position, std::max(camera.zoom(), 1.0)});
}

} // namespace rw::editor
