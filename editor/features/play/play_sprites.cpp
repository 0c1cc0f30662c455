#include "core/render/qt_types.h"
#include "core/render/tile_art.h"
#include "editor/features/play/placeholders.h"
#include "editor/features/play/play_parts.h"
#include "importers/mfdb/game.h"
#include "runtime-preview/engine/engine.h"

#include <ranges>

namespace rw::editor {
namespace {

using Kind = runtime::Marker::Kind;

/// Those that would do, the best first.
std::vector<std::string> animationNames(const runtime::Game& game, const runtime::Entity& actor, std::string_view way)
{
    const runtime::Walker walker = actor.walker.value_or(runtime::Walker());
    const std::pair<bool, const char*> states[] = {
        {std::ranges::count(game.state.swings, actor.id, &runtime::Swing::attacker) > 0, "attack"},
        {walker.climbing, "climb"},
        {walker.swimming, "swim"},
        {game.rules.movement == Movement::Platformer && !actor.body.grounded, "jump"},
        {actor.intent.move != Vec(), "walk"},
        {true, "idle"}};
    std::vector<std::string> names;
    for (const auto& [holds, name] : states) {
        if (holds)
            names.insert(names.end(), {fmt::format("{}_{}", name, way), name});
    }
    return names;
}

class SpriteAdder {
public:
    SpriteAdder(Frame& frame, EditorContext& editor, PlaySession& play)
        : m_frame(frame),
          m_editor(editor),
          m_play(play),
          m_game(play.engine()->game()),
          m_project(editor.document.project())
    {
    }

    void addThings(int room) const
    {
        const std::pair<Kind, const char*> kinds[] = {{Kind::Portal, "portal"}, {Kind::Platform, "platform"},
                                                      {Kind::Door, "door"},     {Kind::Goal, "goal"},
                                                      {Kind::Key, "key"},       {Kind::Pickup, "pickup"}};
        for (const auto& [kind, className] : kinds) {
            for (const runtime::Marker& marker : m_game.level->markers(room, kind)) {
                if (!m_game.state.spent.contains(marker.id) && !marker.hasPicture)
                    addThing(marker, className);
            }
        }
    }

    void addActor(const runtime::Entity& actor) const
    {
        const runtime::ActorKind& kind = m_game.kindOf(actor);
        const Vec position = m_play.drawnPosition(actor.body);
        const Box box = Box::at(position - actor.body.size / 2.0, actor.body.size);
        if (actor.health && actor.health->immune / 4 % 3 == 2 && m_play.isRunning()
            && m_game.state.outcome == runtime::State::Outcome::Playing)
            return;
        if (actor.shot)
            return add(placeholderThing(Kind::Pickup, toQt(kind.color), Vec(1)), box.grown(box.width / 3), true);
        const Vec facing = actor.body.facing;
        const std::string_view way = std::abs(facing.y) > std::abs(facing.x) ? (facing.y < 0 ? "up" : "down")
                                     : facing.x < 0                          ? "left"
                                                                             : "right";
        const SpriteSheet* back = way == "up" ? m_project.sprite(kind.sprite + "_back") : nullptr;
        if (const SpriteSheet* sprite = back ? back : m_project.sprite(kind.sprite))
            return addSprite(*sprite, animationNames(m_game, actor, way), position, way == "left", kind.color);
        const bool tense = actor.mind && actor.mind->phase == runtime::Phase::WindUp && m_game.state.frame / 4 % 2 == 0;
        add(placeholderActor(toQt(kind.color).lighter(tense ? 160 : 100), box.size(),
                             actor.walker ? std::optional(rounded(facing)) : std::nullopt),
            box, true);
    }

private:
    void add(const QImage& image, const Box& box, bool smooth) const
    {
        if (box.overlaps(toBox(m_editor.viewport.camera.visible())))
            m_frame.sprites.push_back({image, image.rect(), m_editor.viewport.camera.toScreen(box), smooth});
    }

    /// `mirrored` holds unless it has an animation for going left.
    void addSprite(const SpriteSheet& sprite, const std::vector<std::string>& names, Vec position, bool mirrored,
                   Color fallback) const
    {
        const Animation* animation = sprite.animations.empty() ? nullptr : sprite.animations.data();
        for (const std::string& name : std::views::reverse(names)) {
            const auto found = std::ranges::find(sprite.animations, name, &Animation::name);
            animation = found == sprite.animations.end() ? animation : &*found;
        }
        const Point frame =
            animation ? animation->frameAt(m_game.state.frame * 1000LL / runtime::stepsPerSecond) : Point{};
        mirrored = mirrored && !(animation && animation->name.ends_with("_left"));
        QImage& image = m_play.pictures[fmt::format("{} {} {} {}", frame.x, frame.y, mirrored, sprite.name)];
        if (image.isNull())
            image = frameOf(sprite, frame, m_project.assets, m_editor.images, fallback)
                        .transformed(QTransform::fromScale(mirrored ? -1 : 1, 1));
        // With a hitbox, that is what stands where the actor is.
        Box box = sprite.hitbox.empty() ? sprite.boxAt(position)
                                        : Box::at(position - sprite.hitbox.centre(), sprite.frameSize);
        box.x = mirrored ? 2 * position.x - box.right() : box.x;
        add(image, box, false);
    }

    void addThing(const runtime::Marker& marker, const char* className) const
    {
        const ObjectClass* kind = m_project.settings->classNamed(className);
        const auto item =
            marker.kind == Kind::Pickup ? m_game.rules.items.find(marker.subject) : m_game.rules.items.end();
        const Color color = item != m_game.rules.items.end() ? item->second.color
                            : kind                           ? kind->color
                                                             : Color{209, 140, 255};
        Box box = marker.boxAt(m_game.state.frame);
        box = box.moved(m_play.drawnPosition(
            {.position = {}, .previous = marker.boxAt(m_game.state.frame - 1).origin() - box.origin()}));
        const SpriteSheet* own = marker.kind == Kind::Pickup ? m_project.sprite(marker.subject) : nullptr;
        if (const SpriteSheet* sprite =
                own ? own : m_project.sprite(kind && !kind->sprite.empty() ? kind->sprite : className))
            return addSprite(*sprite, {}, box.centre(), false, color);
        if (marker.kind == Kind::Key || marker.kind == Kind::Pickup || marker.kind == Kind::Goal || box.empty())
            box = Box::at(box.centre() - m_game.rules.tile * 0.4
                              + Vec(0, std::sin(m_game.state.frame * 0.07) * m_game.rules.tile.y / 16),
                          m_game.rules.tile * 0.8);
        add(placeholderThing(marker.kind, toQt(color), box.size()), box, true);
    }

    Frame& m_frame;
    EditorContext& m_editor;
    PlaySession& m_play;
    runtime::Game m_game;
    const Project& m_project;
};

} // namespace

void addPlaySprites(Frame& frame, EditorContext& editor, PlaySession& play)
{
    const SpriteAdder adder(frame, editor, play);
    const runtime::State& state = play.engine()->state();
    const int depth = state.player().body.depth;
    play.engine()->level().forEachRoom(toBox(editor.viewport.camera.visible()).grown(256), depth,
                                       [&](int room) { adder.addThings(room); });
    std::vector<const runtime::Entity*> actors;
    for (const runtime::Entity& entity : state.entities) {
        if (entity.body.depth == depth
            && entity.body.box().grown(128).overlaps(toBox(editor.viewport.camera.visible())))
            actors.push_back(&entity);
    }
    std::ranges::stable_sort(actors, {}, [](const runtime::Entity* actor) { return actor->body.box().bottom(); });
    for (const runtime::Entity* actor : actors)
        adder.addActor(*actor);
}

} // namespace rw::editor
