#include "runtime-preview/presentation/draw_list.h"

#include "core/geometry/motion.h"
#include "core/geometry/shapes.h"
#include "runtime-preview/presentation/poses.h"

#include <algorithm>

namespace rw::runtime {

namespace {

long long millisecondsIn(int frames)
{
    return std::max(frames, 0) * 1000LL / stepsPerSecond;
}

bool hasParallax(const ResolvedLayer& layer)
{
    return layer.look.parallax != Vec(1);
}

RoomPart partOf(int room, const Rect& bounds, const ResolvedLayer& layer, Vec eye)
{
    const Vec lag = 1.0 - layer.look.parallax;
    Vec shift = (eye - bounds.centre()) * lag;
    const auto* image = layer.layer->as<ImageLayer>();
    const bool isPattern = image && hasParallax(layer) && (image->repeatX || image->repeatY);
    for (const int axis : {0, 1}) {
        if (isPattern && (axis == 0 ? image->repeatX : image->repeatY))
            shift[axis] = eye[axis] * lag[axis] - bounds.origin()[axis];
    }
    return {room, isPattern ? RoomPart::Kind::Pattern : RoomPart::Kind::Layer, layer.layer->id, rounded(shift)};
}

/// Backgrounds first, and then the backdrops of all rooms, since parallax shifts those over the neighbours.
void addRooms(DrawList& list, const Game& game, const Box& view)
{
    const Level& level = *game.level;
    std::vector<RoomPart> backdrops;
    std::vector<RoomPart> rest;
    for (const SceneRoom* placed : level.scene().within(enclosing(view.grown(std::max(view.width, view.height))))) {
        const int room = static_cast<int>(placed - level.scene().rooms.data());
        if (level.room(room).closed || placed->depth > game.player()->body.depth)
            continue;
        const std::vector<ResolvedLayer>& layers = level.room(room).content->layers;
        if (std::ranges::none_of(layers, hasParallax)) {
            const bool isSplit =
                std::ranges::any_of(layers, [](const ResolvedLayer& layer) { return layer.look.inFront; });
            rest.push_back({room, isSplit ? RoomPart::Kind::BehindActors : RoomPart::Kind::Everything});
            if (isSplit)
                list.inFront.push_back({room, RoomPart::Kind::BeforeActors});
            continue;
        }
        list.behind.push_back({room, RoomPart::Kind::Background});
        bool isBackdrop = true;
        for (const ResolvedLayer& layer : layers) {
            if (!layer.look.visible)
                continue;
            isBackdrop =
                isBackdrop && (hasParallax(layer) || layer.layer->as<ImageLayer>() || layer.layer->as<ObjectLayer>());
            const bool isFar = layer.look.parallax.x < 1 && layer.layer->as<ImageLayer>();
            (layer.look.inFront                                         ? list.inFront
             : isFar || (isBackdrop && !layer.layer->as<ObjectLayer>()) ? backdrops
                                                                        : rest)
                .push_back(partOf(room, placed->bounds, layer, view.centre()));
        }
    }
    list.behind.insert(list.behind.end(), backdrops.begin(), backdrops.end());
    list.behind.insert(list.behind.end(), rest.begin(), rest.end());
}

struct FigureMaker {
    const Game& game;
    const Project& project;
    Box view;
    double blend;
    std::vector<Figure>& figures;
    // Of what is being added, on the ground.
    int room = 0;
    Vec foot{};

    const SceneRoom& placed() const { return game.level->scene().rooms[room]; }

    /// Its box is around its foot, and is taken to where that is seen.
    void add(Figure figure) const
    {
        if (!placed().grid.style.isOrthogonal()) {
            // It stands on the floor, where from above it would lie around its middle.
            const double sunk = figure.kind == Figure::Kind::Tile ? 0 : std::max(figure.box.bottom() - foot.y - 1, 0.0);
            figure.box = figure.box.moved(game.level->seenAt(foot, room) - foot - Vec(0, sunk));
            figure.facing = glm::sign(rounded(2.0 * slanted(figure.facing, placed().grid.slant())));
        }
        std::tie(figure.room, figure.foot) = std::pair(room, placed().toScene(foot));
        if (figure.box.overlaps(view))
            figures.push_back(std::move(figure));
    }

    void addTile(const Marker& marker, const Box& box) const
    {
        add({.kind = Figure::Kind::Tile,
             .box = placed().grid.style.isOrthogonal() ? box : marker.source->tileBox.moved(foot),
             .tile = *marker.source->tile});
    }

    Color colorOf(const std::string& className) const
    {
        const ObjectClass* kind = project.settings->classNamed(className);
        return kind ? kind->color : Color{209, 140, 255};
    }

    Figure spriteAt(const SpriteSheet& sprite, const Animation* animation, int since, Vec position, Color color) const
    {
        // With a hitbox, that is what stands where the actor is.
        return {.kind = Figure::Kind::Sprite,
                .box = sprite.hitbox.empty() ? sprite.boxAt(position)
                                             : Box::at(position - sprite.hitbox.centre(), sprite.frameSize),
                .color = color,
                .sprite = &sprite,
                .frame = animation ? animation->frameAt(millisecondsIn(game.state.frame - since)) : Point{}};
    }

    /// An object that is several frames wide or high, such as a gate or a belt, is filled with them.
    void addRepeated(Figure figure, const Box& area) const
    {
        constexpr int most = 64;
        const Vec frame(figure.sprite->frameSize);
        const Point count = glm::clamp(rounded(area.size() / frame), Point(1), Point(most));
        const Box first = figure.box.moved(-Vec(count - 1) * frame / 2.0);
        for (int index = 0; index < count.x * count.y; ++index) {
            figure.box = first.moved(Vec(index % count.x, index / count.x) * frame);
            add(figure);
        }
    }

    const SpriteSheet* spriteOf(const Marker& marker) const
    {
        const ObjectClass* kind = project.settings->classNamed(marker.source->className);
        const bool isPickup = marker.kind == Marker::Kind::Pickup;
        for (const std::string& name : {marker.sprite, isPickup ? marker.subject : "", isPickup ? marker.ability : "",
                                        kind && !kind->sprite.empty() ? kind->sprite : marker.source->className}) {
            if (const SpriteSheet* sprite = name.empty() ? nullptr : project.sprite(name))
                return sprite;
        }
        return nullptr;
    }

    void addThing(const Marker& marker)
    {
        using Kind = Marker::Kind;
        const Box before = marker.boxAt(game.state.frame - 1);
        Box box = before.moved((marker.boxAt(game.state.frame).origin() - before.origin()) * blend);
        foot = box.centre();
        if (marker.source->tile && marker.source->visible)
            addTile(marker, box);
        if (marker.hasPicture || !box.moved(game.level->seenAt(foot, room) - foot).grown(256).overlaps(view))
            return;
        const auto item = marker.kind == Kind::Pickup ? game.rules.items.find(marker.subject) : game.rules.items.end();
        const Color color = item != game.rules.items.end() ? item->second.color : colorOf(marker.source->className);
        const bool isWall = marker.kind == Kind::Door || marker.kind == Kind::Platform;
        if (const SpriteSheet* sprite = spriteOf(marker))
            return addRepeated(spriteAt(*sprite, animationFor(*sprite, 0, "right"), 0, box.centre(), color),
                               isWall ? box : Box());
        if (!isWall || box.empty()) {
            const double bob = turned({1, 0}, game.state.frame % 90 * 0.0698).y * game.rules.tile.y / 16;
            box = Box::at(box.centre() - game.rules.tile * 0.4 + Vec(0, bob), game.rules.tile * 0.8);
        }
        const Figure::Kind kind = marker.kind == Kind::Key      ? Figure::Kind::Key
                                  : marker.kind == Kind::Goal   ? Figure::Kind::Star
                                  : marker.kind == Kind::Pickup ? Figure::Kind::Ball
                                  : marker.kind == Kind::Door   ? Figure::Kind::Door
                                                                : Figure::Kind::Block;
        add({kind, box, color});
    }

    void addAnimated(const Entity& entity, const SpriteSheet& sprite, const Box& box, Color color) const
    {
        const std::string_view way = wayOf(game, entity.body);
        const Scripted* record = game.state.scripts.find(entity.id);
        const Animation* played =
            record && !record->animation.empty() ? animationNamed(sprite, record->animation, way) : nullptr;
        const Animation* animation = played ? played : animationFor(sprite, entity.poses, way);
        Figure figure =
            spriteAt(sprite, animation, played ? record->animationSince + 1 : entity.poseSince, box.centre(), color);
        figure.mirrored = way == "left" && !(animation && animation->name.ends_with("_left"));
        figure.box.x = figure.mirrored ? 2 * box.centre().x - figure.box.right() : figure.box.x;
        addRepeated(figure, entity.isObject ? box : Box());
    }

    void addEntity(const Entity& entity)
    {
        std::tie(room, foot) = std::pair(std::max(entity.body.room, 0), positionSeen(entity.body, blend));
        const Box box = Box::at(positionSeen(entity.body, blend) - entity.body.size / 2.0, entity.body.size);
        const Marker* marker = entity.isObject ? game.markerOf(entity) : nullptr;
        const Color color = marker ? colorOf(marker->source->className) : game.kindOf(entity).color;
        if (entity.shot)
            return add({Figure::Kind::Ball, box.grown(box.width / 3), color});
        if (marker && marker->source->isBuiltIn)
            return;
        const std::string name = spriteNameOf(game, entity);
        const SpriteSheet* back = wayOf(game, entity.body) == "up" ? project.sprite(name + "_back") : nullptr;
        const Scripted* record = game.state.scripts.find(entity.id);
        if (marker && marker->source->tile && marker->sprite.empty() && record->sprite.empty())
            return addTile(*marker, box);
        if (const SpriteSheet* sprite = back ? back : project.sprite(name))
            return addAnimated(entity, *sprite, box, color);
        if (marker && (marker->hasPicture || (marker->source->isBorrowed && !entity.solid)))
            return;
        add({.kind = entity.isObject ? Figure::Kind::Block
                     : entity.walker ? Figure::Kind::Actor
                                     : Figure::Kind::Crate,
             .box = box,
             .color = color,
             .facing = rounded(entity.body.facing),
             .flashes = entity.mind && entity.mind->phase == Phase::WindUp && game.state.frame / 4 % 2 == 0,
             .label = entity.isObject ? name : ""});
    }
};

/// From the back to the front, each followed by what hides it.
std::vector<Figure> sortedAmongTiles(const Game& game, std::vector<Figure> figures)
{
    std::ranges::stable_sort(figures, {}, [](const Figure& figure) { return figure.foot.y; });
    const Scene& scene = game.level->scene();
    std::vector<Figure> all;
    for (const Figure& figure : figures) {
        all.push_back(figure);
        const SceneRoom& own = scene.rooms[figure.room];
        std::vector<std::size_t> rooms = own.touching;
        rooms.push_back(figure.room);
        std::ranges::sort(rooms);
        for (const std::size_t index : rooms) {
            const NavGrid::Room& room = game.level->room(static_cast<int>(index));
            if (!room.closed && room.content->extent.moved(scene.areas[index].origin()).overlaps(enclosing(figure.box)))
                all.push_back({.kind = Figure::Kind::Cover,
                               .box = toBox(enclosing(figure.box)),
                               .room = static_cast<int>(index),
                               .foot = figure.foot});
        }
    }
    return all;
}

} // namespace

Box groundIn(const SceneRoom& placed, const Box& view)
{
    if (placed.grid.style.isOrthogonal())
        return view;
    // What is high up is seen from further back.
    const Box deep{view.x, view.y, view.width, view.height + 512};
    return boundsOf(std::array{placed.toGround(deep.origin()), placed.toGround(deep.end()),
                               placed.toGround({deep.x, deep.bottom()}), placed.toGround({deep.right(), deep.y})});
}

Vec positionSeen(const Body& body, double blend)
{
    return blend >= 1 ? body.position : body.previous + (body.position - body.previous) * blend;
}

std::vector<Figure> figuresOf(const Game& game, const Entity& entity, double blend)
{
    std::vector<Figure> figures;
    FigureMaker{game, game.stage.project(), entity.body.box().grown(1e4), blend, figures}.addEntity(entity);
    return figures;
}

DrawList drawListOf(const Game& game, const Box& view, double blend)
{
    using Kind = Marker::Kind;
    const State& state = game.state;
    DrawList list{.time = millisecondsIn(state.frame)};
    addRooms(list, game, view);

    FigureMaker maker{game, game.stage.project(), view, blend, list.figures};
    const SceneRoom& here = game.level->scene().rooms[state.player().body.room];
    const Box ground = groundIn(here, view);
    const int depth = state.player().body.depth;
    game.level->forEachRoom(ground.grown(256), depth, [&](int room) {
        maker.room = room;
        for (const Kind kind : {Kind::Prop, Kind::Platform, Kind::Door, Kind::Goal, Kind::Key, Kind::Pickup}) {
            for (const Marker& marker : game.level->markers(room, kind)) {
                if (!state.spent.contains(marker.id))
                    maker.addThing(marker);
            }
        }
    });

    // One that has just been hurt blinks, but only while the game is seen to run.
    const bool blinks = blend < 1 && state.outcome == State::Outcome::Playing;
    std::vector<const Entity*> entities;
    for (const Entity& entity : state.entities) {
        const bool isBlinking = blinks && entity.health && entity.health->immune / 4 % 3 == 2;
        if (entity.visible && !isBlinking && entity.body.depth == depth
            && entity.body.box().grown(128).overlaps(ground))
            entities.push_back(&entity);
    }
    const bool fromAbove = game.rules.movement == Movement::TopDown;
    std::ranges::stable_sort(entities, {}, [fromAbove](const Entity* entity) {
        return std::pair(!entity->isObject || (fromAbove && entity->solid), entity->body.box().bottom());
    });
    for (const Entity* entity : entities)
        maker.addEntity(*entity);
    if (here.grid.style.isOrthogonal())
        return list;
    list.figures = sortedAmongTiles(game, std::move(list.figures));
    // The player shows faintly through whatever is in front.
    const std::size_t count = list.figures.size();
    if (std::ranges::count(entities, &state.player()) > 0)
        maker.addEntity(state.player());
    for (Figure& figure : std::span(list.figures).subspan(count))
        figure.opacity = 0.35;
    return list;
}

} // namespace rw::runtime
