#include "runtime-preview/view3d/props.h"

#include "core/base/text.h"
#include "core/geometry/shapes.h"
#include "core/mesh/model_files.h"
#include "core/mesh/room_mesh.h"
#include "core/mesh/textures.h"
#include "runtime-preview/presentation/figures.h"
#include "runtime-preview/presentation/poses.h"

namespace rw::runtime {
namespace {

struct PropMaker {
    const Project& project;
    const Rules& rules;
    const ResolvedRoom& room;
    const ResolvedLayer& layer;
    const Object& object;

    Properties properties = room.propertiesOf(object);
    Vec tile = room.room->tileSize;
    Box pixels = boundsOf(object.outline()).moved(layer.look.offset);
    Box cells = Box::at(pixels.origin() / tile, pixels.size() / tile);
    Prop prop{&object, layer.layer.get(), room.classOf(object)};

    Json valueOf(std::string_view name) const
    {
        const Property* found = findProperty(properties, name);
        return found ? found->value : Json();
    }

    double numberOf(std::string_view name, double usual, double low, double high) const
    {
        return std::clamp(valueOf(name).number().value_or(usual), low, high);
    }

    bool isSolid(Point cell) const { return room.shapeAt(cell) == TerrainShape::Solid; }

    const ActorKind* actor() const
    {
        const std::optional<int> kind =
            prop.className == "spawn" ? rules.kindNamed(valueOf("actor").text()) : std::nullopt;
        return kind ? &rules.actors[*kind] : nullptr;
    }

    /// The nearest face of a wall along its own cell: the point on it, and the way out of it.
    std::optional<std::pair<Vec, Vec>> nearestWall() const
    {
        const Vec at = cells.centre();
        const Point cell = floored(at);
        std::optional<std::pair<Vec, Vec>> nearest;
        for (const Side side : allSides) {
            Vec point = at;
            point[axisAcross(side)] = cell[axisAcross(side)] + std::max(stepTo(side)[axisAcross(side)], 0);
            if (isSolid(cell) != isSolid(cell + stepTo(side)) && room.room->cells().contains(cell + stepTo(side))
                && (!nearest || glm::distance(point, at) < glm::distance(nearest->first, at)))
                nearest = {point, Vec(stepTo(side)) * (isSolid(cell) ? 1.0 : -1.0)};
        }
        return nearest;
    }

    void standAt(Vec at)
    {
        const Point cell = floored(at);
        const CellColumn column = columnsIn(room, Rect::at(cell, {1, 1}))[cell];
        prop.position = {at.x, column.ground, at.y};
    }

    const SpriteSheet* sprite() const
    {
        const ObjectClass* kind = project.settings->classNamed(prop.className);
        const bool isPickup = prop.className == "pickup";
        for (const std::string& name :
             {valueOf("sprite").text(), actor() ? actor()->sprite : "", isPickup ? valueOf("item").text() : "",
              isPickup ? valueOf("ability").text() : "",
              kind && !kind->sprite.empty() ? kind->sprite : prop.className}) {
            if (const SpriteSheet* found = name.empty() ? nullptr : project.sprite(name))
                return found;
        }
        return nullptr;
    }

    /// What stands for it where it has no art.
    void takePlaceholder()
    {
        using enum Figure::Kind;
        static const std::map<std::string_view, std::pair<Figure::Kind, double>> known{
            {"key", {Key, 0.45}},      {"pickup", {Ball, 0.45}},   {"goal", {Star, 0.6}},
            {"door", {Door, 1}},       {"spawn", {Actor, 0.6}},    {startClass, {Actor, 0.6}},
            {lightClass, {Ball, 0.3}}, {decalClass, {Block, 0.6}}, {modelClass, {Crate, 0.6}}};
        const ObjectClass* kind = project.settings->classNamed(prop.className);
        const auto found = known.find(prop.className);
        const auto item = rules.items.find(valueOf("item").text());
        const bool isOwn = found == known.end() && kind && !builtInClasses().contains(prop.className);
        const auto [shape, side] = found == known.end() ? std::pair(Block, 0.5) : found->second;
        prop.look = found != known.end() || isOwn ? Prop::Look::Billboard : Prop::Look::None;
        prop.figure = {.kind = shape,
                       .box = {0, 0, 16, 16},
                       .color = actor()                     ? actor()->color
                                : prop.light                ? prop.light->color
                                : item != rules.items.end() ? item->second.color
                                : kind                      ? kind->color
                                                            : missingColor,
                       .label = isOwn ? prop.className : ""};
        prop.scale = {side, side, 1};
        prop.isForEditor = isOwn || prop.className == startClass || prop.light || prop.className == decalClass
                           || prop.className == modelClass;
    }

    void takePicture()
    {
        const bool takesTexture = prop.className == decalClass || prop.className == "door";
        const std::string texture(trimmed(takesTexture ? valueOf("texture").text() : ""));
        prop.look = Prop::Look::Billboard;
        if (!texture.empty()) {
            prop.material = materialNamed(ArtSources::of(project), texture).value_or(Material{texture, missingColor});
        } else if (object.shape == Shape::Tile) {
            prop.figure = {.kind = Figure::Kind::Tile, .tile = object.tile};
            prop.scale = {glm::max(glm::abs(object.size) / tile, 0.01), 1};
        } else if (const SpriteSheet* own = sprite()) {
            prop.figure = {.kind = Figure::Kind::Sprite, .sprite = own};
            prop.scale = {
                Vec(own->frameSize) / tile * (prop.className == "key" || prop.className == "pickup" ? 0.5 : 1), 1};
        } else {
            takePlaceholder();
        }
    }

    void hangOnWall()
    {
        constexpr double clearance = 0.012;
        const auto wall = nearestWall();
        if (!wall)
            return;
        standAt(wall->first + wall->second * clearance);
        prop.look = prop.look == Prop::Look::Billboard ? Prop::Look::Decal : prop.look;
        prop.facing = glm::degrees(std::atan2(wall->second.y, wall->second.x));
        prop.position.y += prop.look == Prop::Look::Decal ? std::max(1 - prop.scale.y, 0.0) / 2 : 0;
    }

    /// Across the way through it, and up to the ceiling.
    void closeDoorway()
    {
        constexpr double thickness = 0.14;
        const Point cell = floored(cells.centre());
        const Vec size = cells.empty() ? Vec(1) : cells.size();
        const bool runsDown = size.x != size.y ? size.y > size.x
                                               : isSolid(cell + Point(0, 1)) + isSolid(cell - Point(0, 1))
                                                     > isSolid(cell + Point(1, 0)) + isSolid(cell - Point(1, 0));
        const CellColumn column = columnsIn(room, Rect::at(cell, {1, 1}))[cell];
        const double height = column.ceiling > column.ground ? column.ceiling - column.ground : 1;
        const Vec slab = runsDown ? Vec(thickness, size.y) : Vec(size.x, thickness);
        prop.doorway = Box::at(cells.centre() - slab / 2.0, slab);
        prop.facing = valueOf("facing").number().value_or(runsDown ? 0 : 90);
        if (prop.look == Prop::Look::Model)
            return;
        prop.look = Prop::Look::Door;
        prop.facing = runsDown ? 0 : 90;
        prop.scale = {runsDown ? size.y : size.x, height, thickness};
        if (prop.figure.kind == Figure::Kind::Door && !prop.material)
            prop.material = {.name = "door", .color = prop.figure.color, .ruled = true};
    }

    /// One that was put on a wall's face shines from just in front of it.
    void shine()
    {
        constexpr double clearance = 0.2;
        if (const auto wall = nearestWall();
            wall && (isSolid(floored(cells.centre())) || glm::distance(wall->first, cells.centre()) < clearance))
            standAt(wall->first + wall->second * clearance);
        prop.light->position = prop.position + Vec3(0, numberOf("elevation", 0.7, 0.05, mostWallHeight), 0);
        if (prop.look == Prop::Look::Billboard)
            prop.position.y =
                std::max(prop.light->position.y - prop.scale.y * (prop.isForEditor ? 0.5 : 0.75), prop.position.y);
    }

    Prop make()
    {
        const bool isStart = prop.className == startClass;
        prop.isShown = object.visible && layer.look.visible;
        prop.isEntity = prop.className == "spawn"
                        || (!project.scripts.empty() && kindOfClass(prop.className) == Marker::Kind::Other
                            && !project.scriptOf(prop.className, layer.layer->name).empty());
        prop.facing = std::fmod(valueOf("facing").number().value_or(object.rotation + (isStart ? 0 : 90)), 360);
        if (prop.className == lightClass)
            prop.light = {.color = Color::parse(valueOf("color").text()).value_or(Light().color),
                          .radius = numberOf("radius", Light().radius, 0.25, Light::mostRadius),
                          .flicker = numberOf("flicker", 0, 0, 1)};
        standAt(object.shape == Shape::Tile && cells.height > 1 ? Vec(cells.centre().x, cells.bottom() - 0.5)
                                                                : cells.centre());
        const std::string model = valueOf("model").text().empty() && actor() ? actor()->model : valueOf("model").text();
        if (isModelFile(model) || (!model.empty() && prop.className == modelClass)) {
            prop.look = Prop::Look::Model;
            prop.model = assetNamed(project.assets, model);
        } else {
            takePicture();
        }
        prop.scale *= numberOf("scale", 1, 0.001, 1000);
        if (prop.className == decalClass)
            hangOnWall();
        else if (prop.className == "door")
            closeDoorway();
        if (prop.light)
            shine();
        else
            prop.position.y += numberOf("elevation", 0, -mostWallHeight, mostWallHeight);
        return prop;
    }
};

} // namespace

std::vector<Prop> propsOf(const Project& project, const Rules& rules, const ResolvedRoom& room)
{
    std::vector<Prop> props;
    for (const ResolvedLayer& layer : room.layers) {
        if (const auto* objects = layer.layer->as<ObjectLayer>()) {
            for (const Shared<Object>& object : objects->objects)
                props.push_back(PropMaker{project, rules, room, layer, *object}.make());
        }
    }
    return props;
}

double floorAt(const ResolvedRoom& room, Vec cell)
{
    constexpr double slope = 0.3; // How far to either side of an edge it takes to change.
    const Heights& heights = room.room->heights;
    const int own = heights.cells.at(floored(cell));
    const Point first = floored(cell - 0.5);
    const Vec share = glm::clamp((cell - Vec(first + 1)) / (2 * slope) + 0.5, 0.0, 1.0);
    double sum = 0;
    for (const Point corner : {Point(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        const int height = heights.cells.at(first + corner);
        const bool isWalked = room.room->cells().contains(first + corner) && std::abs(height - own) <= heights.climb
                              && room.shapeAt(first + corner) != TerrainShape::Solid;
        sum += (isWalked ? height : own) * (corner.x == 0 ? 1 - share.x : share.x)
               * (corner.y == 0 ? 1 - share.y : share.y);
    }
    return sum * heights.step / room.room->tileSize.y;
}

std::shared_ptr<const Mesh> PropMeshes::meshOf(const Prop& prop, const Project& project, const ModelSource& models,
                                               long long time)
{
    std::shared_ptr<const Mesh> model = prop.look == Prop::Look::Model ? models(prop.model) : nullptr;
    if (model || prop.look == Prop::Look::None)
        return model;
    Material material = prop.material.value_or(Material{prop.className});
    if (prop.look == Prop::Look::Model) {
        material = {.name = "missing", .color = missingColor, .ruled = true};
    } else if (!prop.material) {
        Figure figure = prop.figure;
        if (const Animation* idle = figure.sprite && prop.object ? animationFor(*figure.sprite, 0, "down") : nullptr)
            figure.frame = idle->frameAt(time);
        material.name = figure.sprite                       ? figure.sprite->name
                        : figure.kind == Figure::Kind::Tile ? textureNameOf(figure.tile)
                                                            : material.name;
        material.texture = std::make_shared<const Texture>(textureOf(figure, project, time));
    }
    const bool isBox = prop.look == Prop::Look::Model || prop.look == Prop::Look::Door;
    material.cutOut = material.texture != nullptr;
    material.twoSided = prop.look == Prop::Look::Billboard;
    Kept& kept = m_meshes[fmt::format("{} {} {}", static_cast<int>(prop.look), material.color.text(),
                                      material.texture ? material.texture->key : "")];
    if (!kept.mesh) {
        Mesh mesh = isBox ? boxMesh(material) : cardMesh(material);
        for (Vertex& vertex : mesh.parts[0].vertices)
            vertex.position *= prop.look == Prop::Look::Model ? 0.6F : 1;
        mesh.finish();
        kept.mesh = std::make_shared<const Mesh>(std::move(mesh));
    }
    kept.unusedFor = 0;
    return kept.mesh;
}

void PropMeshes::sweep()
{
    constexpr int mostFramesUnused = 600;
    for (auto each = m_meshes.begin(); each != m_meshes.end();)
        each = ++each->second.unusedFor > mostFramesUnused ? m_meshes.erase(each) : std::next(each);
}

} // namespace rw::runtime
