#include "editor/features/assets/frame_editor.h"

#include "core/render/onion_skin.h"
#include "core/render/qt_types.h"

namespace rw::editor {
namespace {

Vec originIn(const SpriteSheet& sprite)
{
    return Vec(sprite.frameSize) / 2.0 + Vec(sprite.origin);
}

} // namespace

void FrameEditor::showFrame(const Animation& animation, std::size_t frame, bool withOnionSkin)
{
    show(m_art.thing().frameSize, [this, sprite = m_art.thing(), animation, frame,
                                   withOnionSkin](const PaintContext& context, const Box& box) {
        const QImage sheet = m_editor.images.image(m_editor.document.project().assets, sprite.file, {});
        if (withOnionSkin)
            drawOnionSkin(context.painter, toQt(box), sheet, sprite, animation, static_cast<std::ptrdiff_t>(frame));
        context.painter.drawImage(toQt(box), sheet, toQt(sprite.regionOf(animation.frames[frame])));
        if (!sprite.hitbox.empty()) {
            context.drawFrame(Box::between(toScreen(sprite.hitbox.origin()), toScreen(sprite.hitbox.end())),
                              context.colors.danger, 2);
            drawHandles(context, toBox(sprite.hitbox), context.colors.danger);
        }
        const Vec origin = toScreen(originIn(sprite));
        for (const auto& [color, size] :
             {std::pair(QColor(Qt::white), Vec(20, 4)), {context.colors.accent, Vec(18, 2)}}) {
            for (const Vec bar : {size, Vec(size.y, size.x)})
                context.painter.fillRect(toQt(Box::at(origin - bar / 2.0, bar)), color);
        }
    });
}

std::pair<QString, PictureEditor::Drag> FrameEditor::begin(Vec point)
{
    const SpriteSheet& sprite = m_art.thing();
    if (isNear(point, originIn(sprite)))
        return {Tr::tr("Move the origin"), [changer = m_art.changer()](const Project& before, Vec by) {
                    return changer(before, [by](SpriteSheet& each) { each.origin += rounded(by); });
                }};
    const std::optional<Point> grip = sprite.hitbox.empty() ? std::nullopt : gripOn(toBox(sprite.hitbox), point);
    const Box box = grip ? toBox(sprite.hitbox) : Box::at(rounded(point), {});
    return {Tr::tr("Change the hitbox"), [changer = m_art.changer(), box, grip](const Project& before, Vec by) {
                return changer(before, [&](SpriteSheet& each) {
                    each.hitbox = enclosing(pulled(box, grip.value_or(Point(1)), by));
                });
            }};
}

void FrameEditor::remove()
{
    m_art.change(Tr::tr("Remove the hitbox"), [](SpriteSheet& sprite) { sprite.hitbox = {}; });
}

} // namespace rw::editor
