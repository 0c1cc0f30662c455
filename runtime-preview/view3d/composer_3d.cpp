#include "runtime-preview/view3d/composer_3d.h"

#include "core/mesh/atmosphere.h"
#include "core/mesh/model_files.h"
#include "core/mesh/textures.h"
#include "runtime-preview/gameplay/first_person.h"

#include <glm/ext/matrix_transform.hpp>

namespace rw::runtime {
namespace {

constexpr Color emptyAir{20, 21, 26};

Box onTheMap(const glm::dmat4& transform, const Box& cells)
{
    const Vec3 low = transform * glm::dvec4(cells.x, 0, cells.y, 1);
    const Vec3 high = transform * glm::dvec4(cells.right(), 0, cells.bottom(), 1);
    return Box::between({low.x, low.z}, {high.x, high.z});
}

} // namespace

Space3d::Space3d(const Scene& scene)
{
    const auto first = std::ranges::find_if(scene.rooms, [](const SceneRoom& room) {
        return room.grid.style.isOrthogonal() && room.grid.tile.x > 1 && room.grid.tile.y > 1;
    });
    m_unit = first != scene.rooms.end() ? first->grid.tile : Size(1);
}

Vec3 Space3d::scaleOf(const SceneRoom& room) const
{
    const Vec scale = Vec(room.grid.tile) / m_unit;
    return {scale.x, scale.y, scale.y};
}

glm::dmat4 Space3d::placingOf(const SceneRoom& room) const
{
    return glm::scale(glm::translate(glm::dmat4(1), of(room.bounds.origin())), scaleOf(room));
}

Vec3 Space3d::above(const SceneRoom& room, const ResolvedRoom& content, Vec inScene, double height) const
{
    const Vec cell = (inScene - Vec(room.bounds.origin())) / Vec(content.room->tileSize);
    return of(inScene, (floorAt(content, cell) + height) * scaleOf(room).y);
}

double distanceToSee(const Space3d& space, const Rect& area, const Camera3d& camera)
{
    const Vec3 half = glm::min(space.of(area.size()) / 2.0, 2 * Composer3d::reach);
    const Vec spread =
        camera.viewport / std::min(camera.viewport.x, camera.viewport.y) * std::tan(glm::radians(camera.lens) / 2);
    const Vec3 up = glm::cross(camera.right(), camera.forward());
    double distance = 2;
    for (int index = 0; index < 8; ++index) {
        const Vec3 corner((index & 1) != 0 ? half.x : -half.x, index >> 2, (index & 2) != 0 ? half.z : -half.z);
        const Vec aside = glm::abs(Vec(glm::dot(corner, camera.right()), glm::dot(corner, up))) / spread;
        distance = std::max(distance, 1.05 * std::max(aside.x, aside.y) - glm::dot(corner, camera.forward()));
    }
    return distance;
}

/// One frame being made.
struct Composer3d::Work {
    /// A room that is in reach.
    struct Near {
        std::size_t index;
        const Placed* placed;
        glm::dmat4 transform;
        glm::vec3 ambient;
        std::vector<std::shared_ptr<const ChunkMesh>> chunks{};
    };

    Composer3d& composer;
    const Resolver& resolver;
    const Scene& scene;
    const Shot3d& shot;
    const ModelSource& models;
    const Game* game;
    double blend;

    Space3d space{scene};
    Frame3d frame{shot.camera};
    Vec3 centre = shot.focus.value_or(shot.camera.eye);
    double range = reach;
    std::vector<Near> rooms{};
    std::vector<Light> lights{};
    std::vector<std::pair<Box, float>> doors{};

    std::shared_ptr<const ResolvedRoom> contentOf(const SceneRoom& placed) const
    {
        if (!game)
            return resolver.room(scene, placed);
        return game->state.roomsOff.contains(static_cast<int>(&placed - scene.rooms.data()))
                   ? nullptr
                   : composer.m_played.of(resolver, scene, placed, game->state);
    }

    void takeAir()
    {
        const SceneRoom* here = scene.at(space.toScene(centre), shot.depth);
        const Room* room = here ? resolver.project().room(here->room) : nullptr;
        const Atmosphere air = room ? Atmosphere::of(*room) : Atmosphere();
        const bool isFoggy = air.fogDistance > 0 && shot.isLit && shot.hasFog && !shot.focus;
        frame.fog = frame.background =
            isFoggy ? air.fogColor.value_or(air.sky.value_or(Color{})) : air.sky.value_or(emptyAir);
        if (shot.focus) {
            const double away = glm::distance(*shot.focus, shot.camera.eye);
            range = std::clamp(1.5 * away, reach, 2 * reach);
            frame.camera.nearest = std::clamp(away / 50, shot.camera.nearest, 4.0);
            frame.camera.farthest = away + 4 * range;
            return;
        }
        range = isFoggy ? std::min(air.fogDistance * space.scaleOf(*here).y, 2 * reach)
                        : std::clamp(4 * centre.y, reach, 2 * reach);
        frame.fogRange = {isFoggy ? 0 : 0.7 * range, range};
        frame.camera.farthest = 2 * range + 8;
    }

    void addRoom(const SceneRoom& room, Placed& placed, const Rect& pixels)
    {
        const Color ambient = shot.isLit ? Atmosphere::of(*placed.content->room).ambient : white;
        // From outside, a dark room must still be made out.
        const glm::vec3 lit =
            glm::mix(glm::vec3(ambient.red, ambient.green, ambient.blue) / 255.0F, glm::vec3(1), shot.focus ? 0.3F : 0);
        Near& near = rooms.emplace_back(
            Near{static_cast<std::size_t>(&room - scene.rooms.data()), &placed, space.placingOf(room), lit});
        for (const auto& [key, chunk] :
             placed.chunks.within(placed.content, cellsUnder(pixels.moved(-room.bounds.origin()), room.grid.tile))) {
            near.chunks.push_back(chunk);
            frame.items.push_back({chunk, near.transform, near.ambient, near.index});
        }
    }

    void gatherRooms()
    {
        // A light that is out of sight may still shine on what is not.
        const double margin = range + 8;
        const Rect pixels = enclosing(Box::between(space.toScene(centre - margin), space.toScene(centre + margin)));
        std::map<RoomKey, Placed> before = std::exchange(composer.m_rooms, {});
        for (const SceneRoom* room : scene.within(pixels)) {
            auto content = room->depth == shot.depth && room->grid.style.isOrthogonal() ? contentOf(*room) : nullptr;
            if (!content)
                continue;
            Placed& placed = composer.m_rooms[room->key] = std::move(before[room->key]);
            if (placed.content != content) {
                placed.source = resolver.room(scene, *room);
                placed.props = propsOf(composer.m_project, composer.m_rules, *placed.source);
                placed.content = std::move(content);
            }
            addRoom(*room, placed, pixels);
        }
    }

    void addProp(const Near& room, const Prop& prop, Id id)
    {
        const Vec3 at = room.transform * glm::dvec4(prop.position, 1);
        const double away = glm::distance(Vec(at.x, at.z), Vec(centre.x, centre.z));
        if (prop.light && shot.isLit && away < range + prop.light->radius) {
            Light& light = lights.emplace_back(*prop.light);
            light.position = room.transform * glm::dvec4(light.position, 1);
            light.radius = std::min(light.radius * room.transform[1].y, Light::mostRadius);
            frame.flickers = frame.flickers || light.flicker > 0;
        }
        const bool isBillboard = prop.look == Prop::Look::Billboard;
        const bool isInTheEye = isBillboard && !shot.focus && away < 0.35;
        if (away > 1.5 * range || isInTheEye || (prop.isForEditor && (game || !shot.isForEditor)))
            return;
        std::shared_ptr<const Mesh> mesh = composer.m_meshes.meshOf(prop, composer.m_project, models, shot.time);
        if (!mesh)
            return;
        glm::dmat4 own = placing(prop.position, isBillboard ? shot.camera.facing + 180 : prop.facing, Vec3(1));
        // Seen from above it leans back, or little would be left of it.
        own = glm::rotate(own, glm::radians(isBillboard && shot.focus ? std::min(shot.camera.pitch, 0.0) * 0.6 : 0),
                          {1, 0, 0});
        const bool glows = isBillboard && (prop.isForEditor || prop.light);
        frame.items.push_back({std::move(mesh), room.transform * glm::scale(own, prop.scale),
                               glows ? glm::vec3(1) : room.ambient, room.index, id, isBillboard});
    }

    /// How far a thing that play takes away has gone, from 0 to 1.
    double goneOf(const Near& room, const Prop& prop) const
    {
        const RoomKey& key = scene.rooms[room.index].key;
        const std::uint64_t marker = prop.object->id.derive(key.siteInstance + '/' + key.instance).value;
        if (!game->state.spent.contains(marker) || prop.className == "trigger")
            return 0;
        const auto door = std::ranges::find(game->state.opening, marker, &std::pair<std::uint64_t, int>::first);
        return door == game->state.opening.end() ? 1 : (game->state.frame - door->second - 1 + blend) / doorSteps;
    }

    void addProps(const Near& room)
    {
        for (const Prop& prop : room.placed->props) {
            const double gone = game ? goneOf(room, prop) : 0;
            if (!prop.isShown || gone >= 1 || (game && prop.isEntity))
                continue;
            if (prop.doorway.empty()) {
                addProp(room, prop, prop.object->id);
                continue;
            }
            // It sinks into the floor, which hides it from above and under a sky too.
            Prop door = prop;
            const double height = prop.look == Prop::Look::Door ? prop.scale.y : 1;
            door.position.y -= gone * height;
            doors.emplace_back(onTheMap(room.transform, door.doorway),
                               (door.position.y + height) * room.transform[1].y);
            addProp(room, door, prop.object->id);
        }
    }

    void addEntity(const Near& room, Entity entity)
    {
        const SceneRoom& placed = scene.rooms[room.index];
        const Vec tile(placed.grid.tile);
        const auto footAt = [&](Vec point) {
            const Vec cell = (point - Vec(placed.bounds.origin())) / tile;
            return Vec3(cell.x, floorAt(*room.placed->content, cell) + (entity.shot ? 0.35 : 0), cell.y);
        };
        const Vec seen = positionSeen(entity.body, blend);
        const Marker* marker = game->markerOf(entity);
        const Id id = marker && marker->source->object ? marker->source->object : Id{entity.id};
        const auto own = std::ranges::find(room.placed->props, id, [](const Prop& prop) { return prop.object->id; });
        const bool hasOwn = own != room.placed->props.end();
        if (entity.isObject && hasOwn && !own->isEntity)
            return;
        const std::string& ofKind = game->kindOf(entity).model;
        if ((hasOwn && (own->look == Prop::Look::Model || isClassFor3d(own->className)))
            || (isModelFile(ofKind) && !entity.shot)) {
            Prop prop =
                hasOwn ? *own : Prop{.look = Prop::Look::Model, .model = assetNamed(composer.m_project.assets, ofKind)};
            prop.position =
                entity.isObject ? prop.position + footAt(seen) - footAt(marker->box.centre()) : footAt(seen);
            if (prop.light)
                prop.light->position += prop.position - own->position;
            prop.facing = entity.isObject ? prop.facing : headingOf(entity.body.facing) * 360.0 / Gait::headings;
            return addProp(room, prop, id);
        }
        // It is drawn as it would be from above, if the way that the camera looks were up.
        const Vec3 right = shot.camera.right();
        const Vec facing = entity.body.facing;
        if (!entity.isObject)
            entity.body.facing = {facing.x * right.x + facing.y * right.z, facing.y * right.x - facing.x * right.z};
        const std::vector<Figure> figures = figuresOf(*game, entity, blend);
        for (const Figure& figure : figures)
            addProp(room,
                    {.look = Prop::Look::Billboard,
                     .position = footAt(figures.size() == 1 ? seen : figure.box.centre()),
                     .scale = {glm::max(figure.box.size() / tile, 0.01), 1},
                     .figure = figure},
                    id);
    }

    void addEntities()
    {
        for (const Entity& entity : game->state.entities) {
            const auto room = std::ranges::find(rooms, static_cast<std::size_t>(entity.body.room), &Near::index);
            if (room != rooms.end() && entity.visible && (entity.id != game->state.playerId || !shot.isPlayers))
                addEntity(*room, entity);
        }
    }

    void shine()
    {
        LightMapper& mapper = composer.m_lights;
        mapper.begin(std::move(lights), enclosing(Box::at({centre.x, centre.z}, {}).grown(std::min(range, reach))));
        for (const Near& room : rooms) {
            for (const auto& chunk : room.chunks) {
                const Rect cells = chunk->columns.area.grown(-1);
                if (!onTheMap(room.transform, toBox(cells)).overlaps(mapper.area()))
                    continue;
                for (Point cell = cells.origin(); cell.y < cells.bottom(); ++cell.y) {
                    for (cell.x = cells.x; cell.x < cells.right(); ++cell.x) {
                        if (const double top = chunk->columns[cell].ground * room.transform[1].y; top > 0)
                            mapper.addBlock(onTheMap(room.transform, Box::at(cell, Vec(1))), static_cast<float>(top));
                    }
                }
            }
        }
        for (const auto& [area, top] : doors)
            mapper.addBlock(area, top);
        frame.lights = mapper.finish(shot.time);
    }
};

Frame3d Composer3d::compose(const Resolver& resolver, const Scene& scene, const Shot3d& shot, const ModelSource& models,
                            const Game* game, double blend)
{
    const Project& now = resolver.project();
    if (m_rules.actors.empty() || now.settings != m_project.settings || now.registries != m_project.registries
        || now.sprites != m_project.sprites || now.tilesets != m_project.tilesets || now.assets != m_project.assets
        || now.scripts != m_project.scripts) {
        Warnings ignored;
        m_project = now;
        m_rules = readRules(now, ignored);
        for (auto& [key, placed] : m_rooms)
            placed.content = nullptr;
    }
    Work work{*this, resolver, scene, shot, models, game, blend};
    work.takeAir();
    work.gatherRooms();
    for (const Work::Near& room : work.rooms)
        work.addProps(room);
    if (game)
        work.addEntities();
    work.shine();
    work.frame.cull();
    m_meshes.sweep();
    return std::move(work.frame);
}

Shot3d shotOf(const Game& game, Vec viewport, double blend)
{
    const State& state = game.state;
    const Body& body = state.player().body;
    const Scene& scene = game.level->scene();
    const Space3d space(scene);
    const Gait& gait = state.gait;
    const Vec unit = space.toScene({1, 0, 1});
    const double heading = game.rules.isFirstPerson()
                               ? gait.lastGaze + turnBetween(gait.lastGaze, gait.gaze) * std::min(blend, 1.0)
                               : headingOf(body.facing);
    const double angle = glm::radians(heading * 360 / Gait::headings);
    Camera3d camera{.eye = space.above(scene.rooms[body.room], *game.level->room(body.room).content,
                                       positionSeen(body, blend),
                                       state.outcome == State::Outcome::Lost ? 0.15 : eyeHeight),
                    .facing = glm::degrees(std::atan2(std::sin(angle) / unit.y, std::cos(angle) / unit.x)),
                    .viewport = viewport};
    // From the back of a cell more of it is seen, and a wall ahead does not fill the view.
    camera.eye -= camera.forward() * std::min(body.size.x / unit.x, body.size.y / unit.y) * 0.36;
    const Vec shake = blend < 1 ? shakeOf(state) / 4.0 : Vec();
    camera.facing += shake.x;
    camera.pitch += shake.y;
    return {.camera = camera, .depth = body.depth, .time = state.frame * 1000LL / stepsPerSecond, .isPlayers = true};
}

} // namespace rw::runtime
