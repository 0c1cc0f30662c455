#include "editor/features/view3d/gestures_3d.h"

#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "editor/ui/tr.h"
#include "editor/viewport/object_picking.h"

namespace rw::editor {
namespace {

const QString cellSelector = "paint.marquee";

} // namespace

bool Gestures3d::selects() const
{
    const ToolBox& tools = m_editor.viewport.tools;
    const auto firstForObjects = std::ranges::find(tools.all(), ToolGroup::Objects, &ToolDefinition::group);
    return tools.group() == ToolGroup::Rooms || tools.current().id == cellSelector
           || (firstForObjects != tools.all().end() && &tools.current() == &*firstForObjects);
}

std::optional<Hit3d> Gestures3d::hitAt(const Frame3d& frame, Vec point) const
{
    const std::optional<Hit3d> hit =
        m_editor.viewport.isRunning() ? std::nullopt : pick(frame, point, selects() && m_gesture == Gesture::None);
    // A ceiling is no layer's, and what was painted on it would land on the floor.
    const bool isCeiling = hit && !hit->object && hit->normal.y < 0;
    return hit && hit->room < m_view.scene().rooms.size() && (!isCeiling || selects()) ? hit : std::nullopt;
}

Vec Gestures3d::onTheMap(const Hit3d& hit) const
{
    const runtime::Space3d space(m_view.scene());
    if (m_editor.viewport.tools.group() != ToolGroup::Objects || hit.normal.y != 0 || selects())
        return space.toScene(hit.inside());
    // What is put on a wall hangs in the middle of the face, or stands in front of it.
    const std::string& className = m_editor.viewport.palette.className();
    return space.toScene((hit.face[0] + hit.face[2]) / 2.0
                         + hit.normal * (className == decalClass || className == lightClass ? 0.07 : 0.5));
}

void Gestures3d::hover(Vec point, Qt::KeyboardModifiers modifiers)
{
    m_hovered = hitAt(m_view.frame(), point);
    if (m_hovered)
        m_editor.viewport.tools.move({onTheMap(*m_hovered), point, modifiers});
    else
        m_editor.viewport.tools.leave();
}

void Gestures3d::leave()
{
    if (std::exchange(m_hovered, std::nullopt))
        m_editor.viewport.tools.leave();
}

void Gestures3d::selectObject(Id id, Qt::KeyboardModifiers modifiers)
{
    Selection& selection = m_editor.selection;
    const FoundObject found = findObject(*selection.room(), id);
    if (!found.object)
        return;
    std::vector<Id> ids = selection.objectIds();
    const bool isSelected = std::ranges::count(ids, id) > 0;
    if (!modifiers.testFlag(Qt::ShiftModifier))
        ids = isSelected ? ids : std::vector{id};
    else if (std::erase(ids, id) == 0)
        ids.push_back(id);
    m_editor.viewport.tools.choose(ToolGroup::Objects);
    selection.setLayer(found.layer->id);
    selection.selectObjects(ids);
    m_gesture = Gesture::Objects;
}

void Gestures3d::selectCellsTo(Vec inScene)
{
    Selection& selection = m_editor.selection;
    const Size size = selection.room()->cellSizeOf(*selection.layer());
    const auto cellAt = [&](Vec point) {
        return Rect::at(floorDiv(floored(point - selection.originOf(selection.layer()->id)), size), {1, 1});
    };
    const Rect cells = cellAt(onTheMap(m_first)).united(cellAt(inScene));
    selection.selectCells(CellSet::rectangle(cells.intersected(selection.room()->cellsOf(*selection.layer()))), size,
                          false);
}

void Gestures3d::moveObjects(Vec point, Qt::KeyboardModifiers modifiers)
{
    constexpr double farthest = 64;
    const Selection& selection = m_editor.selection;
    const Camera3d& camera = m_pressed.camera;
    const FoundObject held = findObject(*m_editor.document.committed().room(selection.placed()->room), m_first.object);
    // Over the floor; or, where that is seen too much from the side, across the view.
    const bool isSteep = camera.rayThrough(m_from).y < -0.15;
    const Vec3 normal = isSteep ? Vec3(0, 1, 0) : Camera3d{.facing = camera.facing}.forward();
    const double distance = glm::dot(m_first.point - camera.eye, normal) / glm::dot(camera.rayThrough(point), normal);
    if (!held.object || !std::isfinite(distance) || distance <= 0
        || distance > farthest + glm::distance(m_first.point, camera.eye))
        return;
    const Vec moved =
        runtime::Space3d(m_view.scene()).toScene(camera.eye + camera.rayThrough(point) * distance - m_first.point);
    const Vec by =
        snapped(m_editor.viewport.tools.context(), held.object->position + moved, modifiers) - held.object->position;
    m_editor.document.preview(changeObjects(m_editor.document.committed(), held.room->name, selection.objectIds(),
                                            [by](Object& object) { object.position += by; }));
}

void Gestures3d::press(Vec point, Qt::KeyboardModifiers modifiers)
{
    ToolBox& tools = m_editor.viewport.tools;
    const std::optional<Hit3d> hit = hitAt(m_view.frame(), point);
    if (!hit)
        return selects() ? m_editor.selection.clearContents() : void();
    m_pressed = m_view.frame();
    m_first = *hit;
    m_from = point;
    m_last = onTheMap(*hit);
    m_hasMoved = false;
    const RoomKey key = m_view.scene().rooms[hit->room].key;
    if (!m_editor.selection.placed() || m_editor.selection.placed()->key != key)
        m_editor.selection.select(key);
    if (!m_editor.selection.room())
        return;
    if (!selects()) {
        m_gesture = tools.press({m_last, point, modifiers}) ? Gesture::Tool : Gesture::None;
    } else if (hit->object) {
        selectObject(hit->object, modifiers);
    } else {
        tools.choose(cellSelector);
        // What was clicked is the terrain, unless the current layer has a tile there.
        Selection& selection = m_editor.selection;
        const auto* tiles = selection.layer()->as<TileLayer>();
        const Vec inLayer = onTheMap(*hit) - selection.originOf(selection.layer()->id);
        if (tiles
            && tiles->cells.at(floorDiv(floored(inLayer), selection.room()->cellSizeOf(*selection.layer()))).source
                   == 0)
            selection.setLayer(selection.room()->terrainLayer().id);
        m_gesture = Gesture::Cells;
        selectCellsTo(onTheMap(*hit));
    }
}

void Gestures3d::drag(Vec point, Qt::KeyboardModifiers modifiers)
{
    m_hasMoved = m_hasMoved || glm::distance(point, m_from) > dragThreshold;
    if (m_gesture == Gesture::None || !m_hasMoved || !m_editor.selection.room())
        return;
    if (m_gesture == Gesture::Objects)
        return moveObjects(point, modifiers);
    // A stroke keeps to faces of the kind that it began on, so one along a wall does not spill onto the floor.
    if (const std::optional<Hit3d> hit = hitAt(m_pressed, point);
        hit && (hit->normal.y == m_first.normal.y || m_gesture == Gesture::Cells)) {
        m_hovered = hit;
        m_last = onTheMap(*hit);
        m_gesture == Gesture::Cells ? selectCellsTo(m_last) : m_editor.viewport.tools.move({m_last, point, modifiers});
    }
}

void Gestures3d::release(Vec point, Qt::KeyboardModifiers modifiers)
{
    drag(point, modifiers);
    if (m_gesture == Gesture::Tool)
        m_editor.viewport.tools.release({m_last, point, modifiers});
    else if (m_gesture == Gesture::Objects && m_hasMoved)
        m_editor.document.apply(Tr::tr("Move %1").with(countOf(m_editor.selection.objectIds().size(), "object")),
                                m_editor.document.project());
    m_gesture = Gesture::None;
    m_pressed = {};
}

void Gestures3d::cancel()
{
    if (m_gesture == Gesture::Tool)
        m_editor.viewport.tools.cancel();
    else if (m_gesture == Gesture::Objects)
        m_editor.document.dropPreview();
    m_gesture = Gesture::None;
    m_pressed = {};
}

void Gestures3d::pickUp(Vec point)
{
    ToolBox& tools = m_editor.viewport.tools;
    const std::optional<Hit3d> hit =
        tools.group() == ToolGroup::Cells && !selects() ? hitAt(m_view.frame(), point) : std::nullopt;
    if (!hit)
        return;
    m_editor.selection.select(m_view.scene().rooms[hit->room].key);
    if (const PointerEvent pointer{onTheMap(*hit), point, {}}; tools.pick(pointer))
        tools.release(pointer);
}

} // namespace rw::editor
