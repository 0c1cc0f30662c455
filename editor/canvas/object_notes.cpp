#include "editor/canvas/object_notes.h"

#include "core/edit/object_edits.h"
#include "core/geometry/shapes.h"
#include "core/json/json_fields.h"
#include "core/model/layer_groups.h"
#include "core/render/qt_types.h"

#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

/// Null if the scene has none.
const SceneRoom* nearestInstance(const Scene& scene, const SceneRoom& from, const Room& target)
{
    const SceneRoom* nearest = nullptr;
    const auto distanceTo = [&](const SceneRoom& room) {
        return glm::distance(room.bounds.centre(), from.bounds.centre());
    };
    for (const SceneRoom& room : scene.rooms) {
        if (room.room == target.name && (!nearest || distanceTo(room) < distanceTo(*nearest)))
            nearest = &room;
    }
    return nearest;
}

void drawArrow(const OverlayPainter& overlay, Vec from, Vec to, const QColor& color)
{
    overlay.arrow(toQt(overlay.camera.toScreen(from)), toQt(overlay.camera.toScreen(to)), false, color);
}

} // namespace

void drawObjectNotes(const OverlayPainter& overlay, const SceneView& view, const Project& project,
                     const SceneRoom& placed)
{
    const Room& room = *project.room(placed.room);
    QRegion labelled;
    ObjectFinder objects(project, room);
    std::map<const Room*, const SceneRoom*> instances;
    forEachObject(room, [&](const Layer& layer, const Object& object) {
        if (!object.visible || !view.lookOf(layer.id).visible)
            return;
        const Box bounds = boundsOf(object.outline()).moved(view.originOf(layer.id));
        for (const Id id : referencesIn(object.properties)) {
            const auto [holder, theirLayer, target] = objects.find(id);
            if (target && !instances.contains(holder))
                instances[holder] = nearestInstance(view.scene(), placed, *holder);
            if (const SceneRoom* instance = target ? instances[holder] : nullptr)
                drawArrow(overlay, bounds.centre(),
                          Vec(instance->bounds.origin()) + offsetOf(*holder, *theirLayer)
                              + boundsOf(target->outline()).centre(),
                          overlay.colors.link);
        }
        for (const Property& property : object.properties) {
            for (const Json& value : property.type == "list" ? property.value.items() : std::span(&property.value, 1)) {
                if (const std::optional<Vec> offset = rw::toVec(value))
                    drawArrow(overlay, bounds.centre(), view.originOf(layer.id) + object.position + *offset,
                              overlay.colors.portal);
            }
        }
        const QRectF screen = overlay.camera.toScreen(bounds.grown(object.hasBox() ? 0 : 6));
        const QRectF below(screen.left(), screen.bottom() + 3, 200, 20);
        if (object.name.empty() || overlay.camera.zoom() < 1 || !overlay.touches(below))
            return;
        // A name that would print over another waits for a closer look.
        if (const QRect plate = QRectF(below.topLeft(), overlay.labelSize(toQt(object.name))).toRect();
            plate.width() <= below.width() && !labelled.intersects(plate)) {
            labelled += plate;
            overlay.labelWithin(below, toQt(object.name), overlay.colors.label);
        }
    });
}

} // namespace rw::editor
