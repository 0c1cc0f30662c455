#include "editor/features/assets/sprite_page.h"

#include "core/model/names.h"
#include "core/render/aseprite.h"
#include "core/render/tile_art.h"
#include "editor/api/property_fields.h"
#include "runtime-preview/presentation/poses.h"
#include <ranges>

namespace rw::editor {
namespace {

/// The animations that play looks for.
QStringList playedNames()
{
    QStringList names{"idle"};
    for (const std::string_view word : std::views::reverse(runtime::poseWords))
        names.append(toQt(word));
    return names;
}

} // namespace

SpritePage::SpritePage(EditorContext& editor, const std::string& nameOrId)
    : TabPage(editor), m_art(editor.document, &Project::sprites, nameOrId)
{
    connect(&m_picker, &CellPicker::chosen, this, &TabPage::update);
}

QString SpritePage::hint() const
{
    return Tr::tr(
        "Drag over frames, or Ctrl-click them in order, and make them an animation  ·  Double-click one to draw on it");
}

std::vector<Row> SpritePage::buttons()
{
    const auto add = [this] {
        const auto isTaken = [this](const std::string& each) {
            return std::ranges::count(m_art.thing().animations, each, &Animation::name) > 0;
        };
        QStringList free = playedNames();
        free.removeIf([&](const QString& each) { return isTaken(each.toStdString()); });
        const std::string name = unusedName(free.value(0, "animation").toStdString(), isTaken);
        m_current = m_art.thing().animations.size();
        m_art.change(Tr::tr("Add animation %1").with(name),
                     [&](SpriteSheet& sprite) { sprite.animations.push_back({name, m_picker.cells}); });
    };
    const auto refill = [this] {
        m_art.change(Tr::tr("Change the frames"), [this](SpriteSheet& sprite) {
            Animation& animation = sprite.animations[m_current];
            animation.frames = m_picker.cells;
            animation.setTimes(animation.allTimes());
        });
    };
    Row onionSkin = button(Tr::tr("Onion Skin"), [this] { m_showsOnionSkin = !m_showsOnionSkin; });
    onionSkin.look.selected = m_showsOnionSkin;
    return {button(Tr::tr("Draw"), [this] { draw(); }),
            button(Tr::tr("New Animation from the Chosen Frames"), add, !m_picker.cells.empty()),
            button(Tr::tr("Use Them for This Animation"), refill,
                   current() && !m_picker.cells.empty() && current()->frames != m_picker.cells),
            button(Tr::tr("New Frame"), [this] { addFrame(); }, current() && !current()->frames.empty()), onionSkin};
}

void SpritePage::draw()
{
    const bool isOfTimeline = current() && m_frame < current()->frames.size()
                              && (m_picker.cells.empty() || m_picker.cells == current()->frames);
    const Point cell = isOfTimeline             ? current()->frames[m_frame]
                       : m_picker.cells.empty() ? Point()
                                                : m_picker.cells.back();
    m_editor.navigator.reveal(TabLocation{"image", m_art.thing().file, fmt::format("{}, {}", cell.x, cell.y)});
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
    if (followsAseprite(sprite))
        form.note(Tr::tr("Its frames and animations are read again each time that the project's %1 is saved. Draw, and "
                         "then Open in Another Editor, opens that file.")
                      .with(sprite.file));
    if (current())
        addAnimationFields(form);
}

Changer<Animation> SpritePage::changerOfCurrent() const
{
    return [sprite = m_art.changer(), index = m_current](const Project& before, const auto& how) {
        return sprite(before, [&](SpriteSheet& each) { how(each.animations[index]); });
    };
}

void SpritePage::addAnimationFields(Form& form)
{
    const QString step = Tr::tr("Change sprite %1").with(m_art.thing().name);
    const auto index = static_cast<std::ptrdiff_t>(m_current);
    const Changer<Animation> animation = changerOfCurrent();
    form.heading(Tr::tr("Animation"));
    form.addIcon("trash", [this, index] {
        m_art.change(Tr::tr("Delete an animation"),
                     [index](SpriteSheet& each) { each.animations.erase(each.animations.begin() + index); });
    });
    form.text(Tr::tr("Animation name"), current()->name, step, setting(animation, &Animation::name));
    QStringList offered;
    for (const QString way : {"", "_left", "_right", "_up", "_down"}) {
        for (const QString& name : playedNames())
            offered.append(name + way);
    }
    form.text(Tr::tr("Play shows it for"),
              offered.contains(toQt(current()->name)) ? current()->name : Tr::tr("(only scripts)").toStdString(), step,
              setting(animation, &Animation::name), offered);
    form.integer(Tr::tr("Frame time, ms"),
                 current()->times.empty() ? std::optional(current()->milliseconds) : std::nullopt, step,
                 [animation](const Project& before, int time) {
                     return animation(before, [time](Animation& each) { each.setTimes({time}); });
                 });
    form.flag(Tr::tr("Loops"), current()->loops, step, setting(animation, &Animation::loops));
}

const Animation* SpritePage::current() const
{
    return m_current < m_art.thing().animations.size() ? &m_art.thing().animations[m_current] : nullptr;
}

void SpritePage::prepare()
{
    const SpriteSheet& sprite = m_art.thing();

    m_picker.show({[this, file = sprite.file] { return m_editor.images.image(project().assets, file, {}); },
                   sprite.frameSize, sprite.margin, sprite.spacing});
    const Animation shown = current() && !current()->frames.empty()
                                ? *current()
                                : Animation{.frames = {m_picker.cells.empty() ? Point() : m_picker.cells.back()}};
    m_frame = std::min(m_frame, shown.frames.size() - 1);
    m_stage.showFrame(shown, m_frame, m_showsOnionSkin);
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
        const long long length = animation.length() + 700;
        const Point frame = animation.frameAt(animation.loops ? context.milliseconds : context.milliseconds % length);

        context.drawFitted(box, frameOf(sprite, frame, project().assets, m_editor.images, missingColor));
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
