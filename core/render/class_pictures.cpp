#include "core/render/class_pictures.h"

#include "core/render/qt_types.h"

#include <QPainter>

namespace rw {
namespace {

void drawNineSlices(QPainter& painter, const QImage& picture, const ObjectClass& kind, const Box& box)
{
    const auto sliceOf = [&](const Box& whole, Point part) {
        const Vec cuts[] = {whole.origin(), whole.origin() + Vec(kind.nearBorders), whole.end() - Vec(kind.farBorders),
                            whole.end()};
        return Box::between({cuts[part.x].x, cuts[part.y].y}, {cuts[part.x + 1].x, cuts[part.y + 1].y});
    };
    for (int index = 0; index < 9; ++index) {
        const Box from = sliceOf(Box::at({}, Vec(picture.width(), picture.height())), {index % 3, index / 3});
        const Box to = sliceOf(box, {index % 3, index / 3});
        if (from.empty() || to.empty())
            continue;
        painter.setBrushOrigin(toQt(to.origin()));
        painter.fillRect(toQt(to), QBrush(picture.copy(toQt(enclosing(from)))));
    }
}

} // namespace

QImage pictureFromFields(const ResolvedRoom& room, const Object& object, ImageLibrary& images)
{
    const ObjectClass* kind = room.settings->classNamed(object.className);
    for (const Field& field : kind ? std::span(kind->fields) : std::span<const Field>()) {
        const Json& pictures = field.extras["pictures"];
        const Property* own = pictures.isNull() ? nullptr : findProperty(object.properties, field.name);
        const Json& whole = own ? own->value : field.initial;
        const Json& value = whole.isArray() && !whole.empty() ? whole.items().front() : whole;
        const Json& part = pictures.isTrue() ? value : pictures[value.text()];
        if (!part["image"].isString())
            continue;
        const QImage sheet = images.image(room.assets, part["image"].text(), {});
        const auto side = [&](std::string_view key) {
            return static_cast<int>(std::clamp(part[key].number().value_or(0), 0.0, 1e6));
        };
        if (const QRect region = sheet.rect() & QRect(side("x"), side("y"), side("width"), side("height"));
            !region.isEmpty())
            return sheet.copy(region);
    }
    return {};
}

void drawClassPicture(QPainter& painter, const QImage& picture, Point origin, const ObjectClass& kind,
                      const Object& object)
{
    const Box box = object.localBox();
    const Vec size(picture.width(), picture.height());
    const Vec scales = box.size() / size;
    const auto hung = [&](double scale) { return toQt(Box::at(-object.pivot * size * scale, size * scale)); };
    const SpriteFit fit = box.empty() ? SpriteFit::Centre : kind.fit;
    if (fit == SpriteFit::Cover || fit == SpriteFit::Cropped)
        painter.setClipRect(toQt(box), Qt::IntersectClip);
    switch (fit) {
    case SpriteFit::Centre:
        return painter.drawImage(toQt(Box::at(box.centre() - size / 2.0 - Vec(origin), size)), picture);
    case SpriteFit::Stretch:
        return painter.drawImage(toQt(box), picture);
    case SpriteFit::Inside:
        return painter.drawImage(hung(std::min(scales.x, scales.y)), picture);
    case SpriteFit::Cover:
        return painter.drawImage(hung(std::max(scales.x, scales.y)), picture);
    case SpriteFit::Repeat:
        painter.setBrushOrigin(toQt(box.origin()));
        return painter.fillRect(toQt(box), QBrush(picture));
    case SpriteFit::Cropped:
    case SpriteFit::Uncropped:
        return painter.drawImage(hung(1), picture);
    case SpriteFit::NineSlice:
        return drawNineSlices(painter, picture, kind, box);
    }
}

} // namespace rw
