#include "core/edit/object_edits.h"
#include "core/geometry/shapes.h"
#include "core/json/json_fields.h"
#include "core/model/layer_groups.h"
#include "core/render/object_shapes.h"
#include "core/render/qt_types.h"
#include "editor/features/objects/class_badges.h"
#include "editor/features/objects/object_parts.h"
#include "editor/ui/tr.h"
#include "editor/viewport/object_picking.h"

#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

constexpr Switch objectsSwitch{"view/objects"};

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

/// Arrows to the objects and points that properties refer to.
void drawReferences(const OverlayPainter& overlay, const SceneView& view, const Selection& selection,
                    const Project& project, const SceneRoom& placed)
{
    const Room& room = *project.room(placed.room);

    ObjectFinder objects(project, room);
    std::map<const Room*, const SceneRoom*> instances;
    forEachObject(room, [&](const Layer& layer, const Object& object) {
        if (!object.visible || !selection.lookOf(layer.id).visible)
            return;
        const Box bounds = boundsOf(object.outline()).moved(selection.originOf(layer.id, object));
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
                    drawArrow(overlay, bounds.centre(), selection.originOf(layer.id) + object.position + *offset,
                              overlay.colors.portal);
            }
        }
    });
}

/// Its name; else what it stands for, as a spawn does for its actor; else its class.
QString captionOf(const ResolvedRoom& room, const Object& object)
{
    if (!object.name.empty())
        return toQt(object.name);
    const Properties properties = room.propertiesOf(object);
    for (const char* key : {"actor", "item", "key", "event"}) {
        if (const Property* named = findProperty(properties, key); named && !named->value.text().empty())
            return toQt(named->value.text());
    }
    return toQt(room.classOf(object));
}

/// An icon on each object that has no art, and under objects their labels, as far as those fit.
void drawBadges(const OverlayPainter& overlay, const SceneRoom& placed, const ResolvedRoom& room, Outlines which,
                bool labels)
{
    const double side = overlay.camera.zoom() < 1 ? 14 : 20;
    QRegion labelled;
    for (const ResolvedLayer& layer : room.layers) {
        const auto* content = layer.layer->as<ObjectLayer>();
        if (!content || !layer.look.visible)
            continue;
        for (const Shared<Object>& object : content->objects) {
            const std::string& className = room.classOf(*object);
            if (!object->visible || (which == Outlines::Landmarks && !isLandmark(room, className)))
                continue;
            const Vec origin = Vec(placed.bounds.origin()) + layer.look.offset + room.room->liftOf(*object);
            const SpriteSheet* sprite = spriteOf(room, *object);
            const Box shape = object->isLine() ? Box::at(object->position, {}) : boundsOf(object->outline());
            const Box bounds = sprite ? sprite->boxAt(shape.centre()) : shape;
            QRectF screen = overlay.camera.toScreen(bounds.moved(origin));
            if (!overlay.touches(screen.adjusted(-side, -side, 200, side + 20)))
                continue;
            const bool isPlain = !object->hasPicture() && !sprite;
            if (isPlain && !className.empty() && className != startClass) {
                const QRectF badge(screen.center() - QPointF(side, side) / 2, QSizeF(side, side));
                overlay.painter.drawImage(badge.topLeft().toPoint(),
                                          badgeOfClass(*room.settings, className, overlay.painter.font(), side,
                                                       overlay.painter.deviceTransform().m11()));
                screen = badge;
            }
            const QString caption = labels && (isPlain || !object->name.empty()) ? captionOf(room, *object) : QString();
            const QSizeF size = caption.isEmpty() ? QSizeF() : overlay.labelSize(caption);
            // A label that would print over another waits for a closer look.
            if (const QRect plate =
                    QRectF(QPointF(screen.center().x() - size.width() / 2, screen.bottom() + 2), size).toRect();
                !caption.isEmpty() && !labelled.intersects(plate)) {
                labelled += plate;
                overlay.labelWithin(QRectF(plate).adjusted(0, 0, 1, 1), caption, overlay.colors.label);
            }
        }
    }
}

void drawObjects(const OverlayPainter& overlay, EditorContext& editor, const SceneRoom& placed, Outlines which)
{
    const std::shared_ptr<const ResolvedRoom> room = editor.view.resolved(placed);
    // In play they are drawn as the game has them.
    if (!room || (which == Outlines::Landmarks && editor.viewport.isPlaying()))
        return;
    overlay.painter.save();
    overlay.painter.setTransform(
        QTransform::fromTranslate(placed.bounds.x, placed.bounds.y) * overlay.camera.transform(), true);
    drawObjectShapes(overlay.painter, *room, overlay.camera.visible().moved(-placed.bounds.origin()), which,
                     editor.images);
    overlay.painter.restore();
    if (const bool isEdited = editor.selection.isEditing() && &placed == editor.selection.placed();
        overlay.camera.zoom() >= 0.5)
        drawBadges(overlay, placed, *room, which, overlay.camera.zoom() >= (isEdited ? 1 : 2));
}

void drawSelectedObjects(const OverlayPainter& overlay, const Selection& selection)
{
    for (const FoundObject& found : selection.isEditing() && !selection.objectIds().empty()
                                        ? findObjects(*selection.room(), selection.objectIds())
                                        : std::vector<FoundObject>())
        outlineObject(overlay, *found.object, selection.originOf(found.layer->id, *found.object), overlay.colors.accent,
                      2);
}

} // namespace

void addObjectOverlays(Registrar& add, EditorContext& editor)
{
    using Painter = const OverlayPainter&;
    const Selection& selection = editor.selection;
    add.toggle(
        {{Menu::View, 23}, "view.show.objects", Tr::tr("Show Objects of All Rooms"), "objects", {}, objectsSwitch});
    add.overlay({.id = "objects", .order = 20, .paint = [&editor](Painter overlay) {
                     for (const SceneRoom* room : overlay.rooms) {
                         if (room->bounds.width * overlay.camera.zoom() > 100)
                             drawObjects(overlay, editor, *room,
                                         editor.preferences.isOn(objectsSwitch) ? Outlines::All : Outlines::Landmarks);
                     }
                 }});
    add.overlay({.id = "editedObjects", .order = 50, .paint = [&editor, &selection](Painter overlay) {
                     if (!selection.isEditing())
                         return;
                     const bool all = editor.preferences.isOn(objectsSwitch) || selection.layer()->as<ObjectLayer>();
                     if (all)
                         drawReferences(overlay, editor.view, selection, editor.document.project(),
                                        *selection.placed());
                     drawObjects(overlay, editor, *selection.placed(), all ? Outlines::All : Outlines::Landmarks);
                 }});
    add.overlay(
        {.id = "selectedObjects", .order = 200, .kind = Overlay::Kind::Live, .paint = [&selection](Painter overlay) {
             drawSelectedObjects(overlay, selection);
         }});
}

} // namespace rw::editor
