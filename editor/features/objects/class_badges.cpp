#include "editor/features/objects/class_badges.h"

#include "core/render/tile_art.h"
#include "editor/ui/icon_provider.h"
#include "editor/ui/paint_context.h"
#include "editor/ui/words.h"

#include <QRegularExpression>

namespace rw::editor {

namespace {

QString iconOfClass(const std::string& className)
{
    static const std::map<std::string, QString> icons{
        {"", "objects"},    {"anchor", "anchor"}, {"camera", "camera"}, {"door", "door"},         {"goal", "star"},
        {"key", "key"},     {"path", "polyline"}, {"pickup", "gem"},    {"platform", "platform"}, {"spawn", "actor"},
        {"start", "start"}, {"trigger", "bolt"},  {"light", "light"},   {"decal", "image"},       {"model", "cube"}};
    const auto found = icons.find(className);
    return found == icons.end() ? QString() : found->second;
}

/// Of its first two words; or of one word, its first two letters.
QString initialsOf(const QString& name)
{
    static const QRegularExpression between(R"([\s_\-.]+|(?<=\p{Ll})(?=\p{Lu}))");
    const QStringList words = name.split(between, Qt::SkipEmptyParts);
    return words.size() > 1 ? (words[0].left(1) + words[1].left(1)).toUpper() : capitalised(name.left(2));
}

} // namespace

QColor colorOfClass(const Settings& settings, const std::string& className)
{
    const ObjectClass* kind = settings.classNamed(className);
    if (className.empty() || (kind && kind->color != ObjectClass().color))
        return toQt(kind ? kind->color : ObjectClass().color);
    return QColor::fromHsv(static_cast<int>(Id{}.derive(className).value % 360), 130, 235);
}

QImage badgeOfClass(const Settings& settings, const std::string& className, const QFont& font, double side,
                    double pixelRatio)
{
    static QCache<QString, QImage> badges(500);
    const QColor color = colorOfClass(settings, className);
    const int pixels = static_cast<int>(std::lround(side * pixelRatio));
    const QString key = color.name() + QString::number(pixels) + '/' + toQt(className);
    if (const QImage* known = badges.object(key))
        return *known;

    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor dark(20, 22, 28);
    painter.setPen(QPen(dark, pixelRatio));
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(image.rect()).adjusted(0.5, 0.5, -0.5, -0.5), pixels / 4.0, pixels / 4.0);
    const QColor ink = qGray(color.rgb()) > 110 ? dark : QColor(Qt::white);
    if (const QString icon = iconOfClass(className); !icon.isEmpty()) {
        const int inner = pixels * 4 / 5;
        painter.drawImage((pixels - inner) / 2, (pixels - inner) / 2,
                          IconProvider().requestImage(icon + '/' + ink.name().mid(1), nullptr, {inner, inner}));
    } else {
        QFont bold = font;
        bold.setPixelSize(pixels / 2);
        bold.setWeight(QFont::Bold);
        painter.setFont(bold);
        painter.setPen(ink);
        painter.drawText(image.rect(), Qt::AlignCenter, initialsOf(toQt(className)));
    }
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    badges.insert(key, new QImage(image));
    return image;
}

Drawing drawingOfClass(EditorContext& editor, const std::string& className)
{
    return {[&editor, className](const PaintContext& context, const Box& box) {
        const Project& project = editor.document.project();
        const ObjectClass* kind = project.settings->classNamed(className);
        if (const SpriteSheet* sprite =
                kind ? project.sprite(kind->sprite.empty() ? className : kind->sprite) : nullptr)
            context.drawFitted(box, frameOf(*sprite, sprite->stillFrame(), project.assets, editor.images, kind->color));
        else
            context.painter.drawImage(toQt(box.origin()),
                                      badgeOfClass(*project.settings, className, context.colors.font, box.height,
                                                   context.painter.deviceTransform().m11()));
    }};
}

} // namespace rw::editor
