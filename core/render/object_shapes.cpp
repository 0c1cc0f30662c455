#include "core/render/object_shapes.h"

#include "core/geometry/shapes.h"
#include "core/render/class_pictures.h"
#include "core/render/qt_types.h"
#include "core/render/tile_art.h"

#include <QPainter>

namespace rw {
namespace {

constexpr Color plainColor{236, 238, 244};
constexpr Color startColor{94, 214, 128};

/// A flag of one size on the screen, planted at the point.
void drawStart(QPainter& painter, Vec point)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(toQt(point));
    const double scale = painter.worldTransform().m11();
    painter.scale(1 / scale, 1 / scale);
    painter.setPen(QPen(QColor(20, 24, 28), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(toQt(startColor));
    painter.drawEllipse(QPointF(), 4, 3);
    painter.drawPolygon(QPolygonF{{-1, 0}, {-1, -22}, {15, -16}, {2, -11}, {2, 0}});
    painter.restore();
}

void drawShape(QPainter& painter, const Object& object, const std::vector<Vec>& outline, Color color)
{
    if (object.className == startClass)
        return drawStart(painter, boundsOf(outline).centre());
    QPolygonF polygon;
    for (const Vec corner : outline)
        polygon.append(toQt(corner));
    QColor fill = toQt(color);
    fill.setAlpha(36);
    // A dark line under the coloured one lets it be seen on any art.
    for (const bool rim : {true, false}) {
        QPen pen(rim ? QColor(0, 0, 0, 110) : toQt(color), rim ? 3 : 1);
        pen.setCosmetic(true);
        painter.setPen(pen);
        painter.setBrush(rim ? QBrush() : fill);
        if (polygon.boundingRect().isNull()) {
            const double radius = std::max(5.0, 4 / painter.transform().m11());
            painter.drawEllipse(toQt(object.position), radius, radius);
        } else if (object.isLine()) {
            painter.drawPolyline(polygon);
        } else {
            painter.drawPolygon(polygon);
        }
    }
}

} // namespace

const SpriteSheet* spriteOf(const ResolvedRoom& room, const Object& object)
{
    const Property* own = findProperty(object.properties, "sprite");
    if (const Shared<SpriteSheet>* sprite = own ? room.sprites.find(own->value.text()) : nullptr)
        return sprite->get();
    const ObjectClass* kind = room.sprites.empty() ? nullptr : room.settings->classNamed(object.className);
    if (!kind)
        return nullptr;
    const Properties properties = room.propertiesOf(object);
    const Property* named = object.className == "spawn"    ? findProperty(properties, "actor")
                            : object.className == "pickup" ? findProperty(properties, "item")
                                                           : nullptr;
    const Shared<SpriteSheet>* found = named ? room.sprites.find(named->value.text()) : nullptr;
    const Property* ability = object.className == "pickup" ? findProperty(properties, "ability") : nullptr;
    found = found || !ability ? found : room.sprites.find(ability->value.text());
    found = found ? found : room.sprites.find(kind->sprite.empty() ? object.className : kind->sprite);
    return found ? found->get() : nullptr;
}

Color colorOf(const ResolvedRoom& room, const Object& object, const ObjectLayer& layer)
{
    const ObjectClass* kind = room.settings->classNamed(room.classOf(object));
    return kind ? kind->color : layer.color.value_or(plainColor);
}

void drawObjectShape(QPainter& painter, const ResolvedRoom& room, const Object& object, Color color, Outlines which,
                     ImageLibrary& images)
{
    const SpriteSheet* sprite = spriteOf(room, object);
    QImage picture = pictureFromFields(room, object, images);
    if (picture.isNull() && sprite)
        picture = frameOf(*sprite, sprite->stillFrame(), room.assets, images, color);
    if (!picture.isNull()) {
        painter.save();
        // A picture stands upright in the middle of a shape that lies flat.
        const Vec middle = object.localBox().centre();
        painter.translate(toQt(object.position + slanted(middle, object.slant) - middle));
        painter.rotate(object.rotation);
        const ObjectClass* kind = room.settings->classNamed(object.className);
        // As in play, a hitbox is what stands where the object is.
        const Point origin = !sprite                  ? Point{}
                             : sprite->hitbox.empty() ? sprite->origin
                                                      : rounded(sprite->hitbox.centre() - Vec(sprite->frameSize) / 2.0);
        drawClassPicture(painter, picture, origin, kind ? *kind : ObjectClass(), object);
        painter.restore();
    }
    if ((which == Outlines::All && (!sprite || object.shape != Shape::Point)) || object.className == startClass
        || (!sprite && isLandmark(room, object.className)))
        drawShape(painter, object, object.outline(), color);
}

void drawObjectShapes(QPainter& painter, const ResolvedRoom& room, const Rect& area, Outlines which,
                      ImageLibrary& images)
{
    for (const ResolvedLayer& layer : room.layers) {
        const auto* objects = layer.layer->as<ObjectLayer>();
        if (!objects || !layer.look.visible)
            continue;
        painter.save();
        painter.translate(toQt(layer.look.offset));
        painter.setOpacity(painter.opacity() * layer.look.opacity);
        const Box seen = toBox(area).moved(-layer.look.offset);
        for (const Shared<Object>& object : objects->objects) {
            const SpriteSheet* sprite = spriteOf(room, *object);
            if (!object->visible || object->hasPicture()
                || (which == Outlines::Landmarks && !isLandmark(room, object->className) && !sprite))
                continue;
            const double margin = 8 + (sprite ? std::max(sprite->frameSize.x, sprite->frameSize.y) : 0);
            if (!boundsOf(object->outline()).grown(margin + room.lift).overlaps(seen))
                continue;
            const QPointF lift = toQt(room.room->liftOf(*object));
            painter.translate(lift);
            drawObjectShape(painter, room, *object, colorOf(room, *object, *objects), which, images);
            painter.translate(-lift);
        }
        painter.restore();
    }
}

bool isLandmark(const ResolvedRoom& room, const std::string& className)
{
    constexpr std::string_view classes[] = {startClass, "goal", "key", "door", "pickup", "spawn", "platform"};
    return std::ranges::count(classes, className) > 0
           || (room.settings->classes.contains(className) && !builtInClasses().contains(className));
}

} // namespace rw
