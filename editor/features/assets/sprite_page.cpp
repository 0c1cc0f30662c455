#include "editor/features/assets/sprite_page.h"

#include "core/model/names.h"
#include "core/render/tile_art.h"
#include "editor/api/property_fields.h"

namespace rw::editor {
SpritePage::SpritePage(EditorContext& editor, const std::string& nameOrId)
    : TabPage(editor), m_art(editor.document, &Project::sprites, nameOrId)
{
    connect(&m_picker, &CellPicker::chosen, this, &TabPage::update);
}

QString SpritePage::hint() const
{
    return Tr::tr("Drag over frames, or Ctrl-click them in order, and make them an animation");
}

std::vector<Row> SpritePage::buttons()
{
    const auto add = [this] {
        const std::string name =
            unusedName(m_art.thing().animations.empty() ? "idle" : "walk", [this](const std::string& each) {
                return std::ranges::count(m_art.thing().animations, each, &Animation::name) > 0;
            });
        m_current = m_art.thing().animations.size();
        m_art.change(Tr::tr("Add animation %1").with(name),
                     [&](SpriteSheet& sprite) { sprite.animations.push_back({name, m_picker.cells}); });
    };
    const auto refill = [this] {
        m_art.change(Tr::tr("Change the frames"),
                     [this](SpriteSheet& sprite) { sprite.animations[m_current].frames = m_picker.cells; });
    };
    return {button(Tr::tr("New Animation from the Chosen Frames"), add, !m_picker.cells.empty()),
            button(Tr::tr("Use Them for This Animation"), refill,
                   current() && !m_picker.cells.empty() && current()->frames != m_picker.cells)};
}

void SpritePage::addFields(Form& form)
{
    const SpriteSheet& sprite = m_art.thing();
    const QString step = Tr::tr("Change sprite %1").with(sprite.name);
    addArtHeading(form, m_editor, ArtKind::Sprite, sprite.name);
    form.name(Tr::tr("Image"), sprite.file, imagesOf(project()), step, setting(m_art.changer(), &SpriteSheet::file));
    form.last().look.choices.removeFirst();
    form.wholePair(Tr::tr("Frame size"), sprite.frameSize, step, setting(m_art.changer(), &SpriteSheet::frameSize));
    form.integer(Tr::tr("Margin"), sprite.margin, step, setting(m_art.changer(), &SpriteSheet::margin));
    form.integer(Tr::tr("Spacing"), sprite.spacing, step, setting(m_art.changer(), &SpriteSheet::spacing));
    form.wholePair(Tr::tr("Origin off centre"), sprite.origin, step, setting(m_art.changer(), &SpriteSheet::origin));
    form.wholePair(Tr::tr("Hitbox size"), sprite.hitbox.size(), step, [this](const Project& before, Size size) {
        return m_art.changer()(before, [size](SpriteSheet& each) {
            each.hitbox = Rect::at(each.hitbox.empty() ? (each.frameSize - size) / 2 : each.hitbox.origin(), size);
        });
    });
    form.wholePair(Tr::tr("Hitbox at"), sprite.hitbox.origin(), step, [this](const Project& before, Point at) {
        return m_art.changer()(before, [at](SpriteSheet& each) { each.hitbox = Rect::at(at, each.hitbox.size()); });
    });
    if (!current())
        return;
    const auto index = static_cast<std::ptrdiff_t>(m_current);
    const Changer<Animation> animation = [this, index](const Project& before, const auto& how) {
        return m_art.changer()(before, [&](SpriteSheet& each) { how(each.animations[index]); });
    };
    form.heading(Tr::tr("Animation"));
    form.addIcon("trash", [this, index] {
        m_art.change(Tr::tr("Delete an animation"),
                     [index](SpriteSheet& each) { each.animations.erase(each.animations.begin() + index); });
    });
    form.text(Tr::tr("Animation name"), current()->name, step, setting(animation, &Animation::name));
    form.integer(Tr::tr("Frame time, ms"), current()->milliseconds, step, setting(animation, &Animation::milliseconds));
    form.flag(Tr::tr("Loops"), current()->loops, step, setting(animation, &Animation::loops));
}

const Animation* SpritePage::current() const
{
    return m_current < m_art.thing().animations.size() ? &m_art.thing().animations[m_current] : nullptr;
}

void SpritePage::prepare()
{
    const SpriteSheet& sprite = m_art.thing();
    const auto number = [cells = m_picker.cells](const PaintContext& context, const std::function<Box(Point)>& boxOf) {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const Box tag = Box::at(boxOf(cells[index]).origin(), {18, 14});
            context.painter.fillRect(toQt(tag), context.colors.accent);
            context.drawText(tag, QString::number(index + 1), Qt::white);
        }
    };
    m_picker.show({m_editor.images.image(project().assets, sprite.file, {}), sprite.frameSize, sprite.margin,
                   sprite.spacing, number});
}

std::vector<Row> SpritePage::animationRows()
{
    if (m_art.thing().animations.empty())
        return {previewOf({Tr::tr("(still)").toStdString()}, 0)};
    std::vector<Row> rows;
    for (const Animation& animation : m_art.thing().animations)
        rows.push_back(previewOf(animation, rows.size()));
    return rows;
}

Row SpritePage::previewOf(const Animation& animation, std::size_t index)
{
    const auto draw = [this, animation, sprite = m_art.thing()](const PaintContext& context, const Box& box) {
        // One that does not loop is shown again after a pause.
        const long long length = std::ssize(animation.frames) * animation.milliseconds + 700;
        const Point frame = animation.frameAt(animation.loops ? context.milliseconds : context.milliseconds % length);

        const Box shown =
            context.drawFitted(box, frameOf(sprite, frame, project().assets, m_editor.images, missingColor));
        const double zoom = shown.width / sprite.frameSize.x;
        const Vec origin = shown.centre() + Vec(sprite.origin) * zoom;
        if (!sprite.hitbox.empty())
            context.drawFrame(
                Box::at(shown.origin() + Vec(sprite.hitbox.origin()) * zoom, Vec(sprite.hitbox.size()) * zoom),
                context.colors.danger, 1);
        context.drawIcon(Box::at(origin - 8.0, Vec(16)), "plus", context.colors.accent);
    };
    const auto choose = [this, index, cells = animation.frames] {
        m_current = index;
        m_picker.cells = cells;
    };
    return {.look = {.label = toQt(animation.name), .selected = index == m_current},
            .click = choose,
            .drawing = {draw, animation.frames.size() > 1}};
}

} // namespace rw::editor
