#include "core/model/names.h"
#include "core/render/tile_art.h"
#include "editor/pages/art_page.h"
#include "editor/pages/pages.h"
#include "editor/panels/property_fields.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

class SpritePage : public ArtPage<SpriteSheet> {
public:
    SpritePage(Workspace& app, Id id) : ArtPage(app, &Project::sprites, id) {}

    QString icon() const override { return "sprite"; }
    QString hint() const override
    {
        return "Drag over frames, or Ctrl-click them in order, and make them an animation";
    }

    std::vector<Row> buttons() override
    {
        const auto add = [this] {
            const std::string name =
                unusedName(thing().animations.empty() ? "idle" : "walk", [this](const std::string& each) {
                    return std::ranges::count(thing().animations, each, &Animation::name) > 0;
                });
            m_current = thing().animations.size();
            change("Add animation " + name, [&](SpriteSheet& sprite) { sprite.animations.push_back({name, m_cells}); });
        };
        const auto refill = [this] {
            change("Change the frames", [this](SpriteSheet& sprite) { sprite.animations[m_current].frames = m_cells; });
        };
        return {button("New Animation from the Chosen Frames", add, !m_cells.empty()),
                button("Use Them for This Animation", refill,
                       current() && !m_cells.empty() && current()->frames != m_cells)};
    }

    void layOut(Sheet& sheet) override
    {
        const SpriteSheet& sprite = thing();
        addCutImage(sheet, {m_app.images.image(project().assets, sprite.file, {}), sprite.frameSize, sprite.margin,
                            sprite.spacing, m_cells,
                            [cells = m_cells](const Easel& easel, const std::function<Box(Point)>& boxOf) {
                                for (std::size_t index = 0; index < cells.size(); ++index) {
                                    const Box tag = Box::at(boxOf(cells[index]).origin(), {18, 14});
                                    easel.painter.fillRect(toQt(tag), easel.accent);
                                    easel.drawText(tag, QString::number(index + 1), Qt::white);
                                }
                            }});
        sheet.heading("Animations");
        sheet.moves = !sprite.animations.empty();
        if (sprite.animations.empty())
            addPreview(sheet, {"(still)"}, 0);
        for (std::size_t index = 0; index < sprite.animations.size(); ++index)
            addPreview(sheet, sprite.animations[index], index);
        sheet.note("The cross is the origin and the red box the hitbox. An actor, terrain type or class of this "
                   "sprite's name is drawn by it.");
    }

    void addFields(Form& form) override
    {
        const SpriteSheet& sprite = thing();
        const std::string step = "Change sprite " + sprite.name;
        addArtHeading(form, m_app, ArtKind::Sprite, sprite.name);
        form.name("Image", sprite.file, imagesOf(project()), step, setting(changer(), &SpriteSheet::file));
        form.last().look.choices.removeFirst();
        form.wholePair("Frame size", sprite.frameSize, step, setting(changer(), &SpriteSheet::frameSize));
        form.integer("Margin", sprite.margin, step, setting(changer(), &SpriteSheet::margin));
        form.integer("Spacing", sprite.spacing, step, setting(changer(), &SpriteSheet::spacing));
        form.wholePair("Origin off centre", sprite.origin, step, setting(changer(), &SpriteSheet::origin));
        form.wholePair("Hitbox size", sprite.hitbox.size(), step, [this](const Project& before, Size size) {
            return changer()(before, [size](SpriteSheet& each) {
                each.hitbox = Rect::at(each.hitbox.empty() ? (each.frameSize - size) / 2 : each.hitbox.origin(), size);
            });
        });
        form.wholePair("Hitbox at", sprite.hitbox.origin(), step, [this](const Project& before, Point at) {
            return changer()(before, [at](SpriteSheet& each) { each.hitbox = Rect::at(at, each.hitbox.size()); });
        });
        if (!current())
            return;
        const auto index = static_cast<std::ptrdiff_t>(m_current);
        const Changer<Animation> animation = [this, index](const Project& before, const auto& how) {
            return changer()(before, [&](SpriteSheet& each) { how(each.animations[index]); });
        };
        form.heading("Animation");
        form.addIcon("trash", [this, index] {
            change("Delete an animation",
                   [index](SpriteSheet& each) { each.animations.erase(each.animations.begin() + index); });
        });
        form.text("Animation name", current()->name, step, setting(animation, &Animation::name));
        form.integer("Frame time, ms", current()->milliseconds, step, setting(animation, &Animation::milliseconds));
        form.flag("Loops", current()->loops, step, setting(animation, &Animation::loops));
    }

private:
    const Animation* current() const
    {
        return m_current < thing().animations.size() ? &thing().animations[m_current] : nullptr;
    }

    void addPreview(Sheet& sheet, const Animation& animation, std::size_t index)
    {
        const auto draw = [this, animation, lit = index == m_current](const Easel& easel, const Box& box) {
            const SpriteSheet& sprite = thing();
            // One that does not loop is shown again after a pause.
            const long long length = std::ssize(animation.frames) * animation.milliseconds + 700;
            const Point frame = animation.frameAt(animation.loops ? easel.milliseconds : easel.milliseconds % length);
            easel.drawCard(box, lit);
            const Box shown = easel.drawFitted(Box::at(box.origin() + 8.0, Vec(128)),
                                               frameOf(sprite, frame, project().assets, m_app.images, missingColor));
            const double zoom = shown.width / sprite.frameSize.x;
            const Vec origin = shown.centre() + Vec(sprite.origin) * zoom;
            if (!sprite.hitbox.empty())
                easel.drawFrame(
                    Box::at(shown.origin() + Vec(sprite.hitbox.origin()) * zoom, Vec(sprite.hitbox.size()) * zoom),
                    easel.danger, 1);
            easel.drawIcon(Box::at(origin - 8.0, Vec(16)), "plus", easel.accent);
            easel.drawText({box.x + 4, box.y + 140, box.width - 8, 18}, toQt(animation.name), easel.text);
        };
        sheet.add(toQt("animation:" + animation.name), {144, 164}, draw,
                  Sheet::onPress([this, index, frames = animation.frames](const Touch&) {
                      m_current = index;
                      m_cells = frames;
                  }));
    }

    std::vector<Point> m_cells;
    std::size_t m_current = 0;
};

} // namespace

std::shared_ptr<Page> makeSpritePage(Workspace& app, Id sprite)
{
    return std::make_shared<SpritePage>(app, sprite);
}

} // namespace rw::editor
