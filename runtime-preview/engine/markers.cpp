#include "runtime-preview/engine/markers.h"

#include "core/geometry/shapes.h"
#include "core/resolve/auto_tiles.h"
#include "runtime-preview/engine/components.h"

namespace rw::runtime {
namespace {

constexpr EnumNames<Marker::Kind, 9> classWords{
    {"start", "goal", "spawn", "pickup", "key", "door", "trigger", "camera", "platform"}};

/// Outlines come from the library's trigonometry. Snapping them hides its last bits.
std::vector<Vec> outlineOnGround(const Ground& room, const Object& object, Vec origin)
{
    std::vector<Vec> points = object.outline();
    if (const GridGeometry grid = room.grid(); !grid.style.isOrthogonal()) {
        const Vec offset = origin - Vec(room.bounds.origin());
        for (Vec& point : points)
            point = grid.toGround(point + offset) - offset;
        // A picture stands up, and so takes only the cell that it stands on.
        if (const Vec tile(room.tile()); object.shape == Shape::Tile)
            points =
                Object{.position = grid.toGround(room.content->room->footOf(object) + offset) - offset - tile / 2.0,
                       .size = tile}
                    .outline();
    }
    for (Vec& point : points)
        point = glm::round((point + origin) * 64.0) / 64.0;
    return points;
}

template <class Visit>
void forEachObjectOf(const Ground& room, Visit visit)
{
    for (const ResolvedLayer& layer : room.content->layers) {
        if (const auto* objects = layer.layer->as<ObjectLayer>()) {
            for (const Shared<Object>& object : objects->objects)
                visit(*object, layer, layer.look.offset + Vec(room.bounds.origin()));
        }
    }
}

std::vector<Vec> pathOf(const Ground& room, const Json& reference)
{
    std::vector<Vec> path;
    if (const std::optional<Id> id = Id::parse(reference.text())) {
        forEachObjectOf(room, [&](const Object& object, const ResolvedLayer&, Vec origin) {
            if (object.id != *id)
                return;
            path = outlineOnGround(room, object, origin);
            if (!object.isLine() && !path.empty())
                path.push_back(path.front());
        });
    }
    return path;
}

Value propsOf(const Properties& properties)
{
    Json json = Json::object();
    for (const Property& property : properties)
        json.set(property.name, property.value);
    return valueOf(json);
}

void add(Markers& markers, Marker marker, Marker::Kind kind)
{
    marker.kind = kind;
    markers[static_cast<std::size_t>(kind)].push_back(std::move(marker));
}

Marker markerOf(const Ground& room, const Object& object, const Properties& properties, Marker::Kind kind, Vec origin)
{
    const auto field = [&](std::string_view name) {
        return findProperty(properties, name) ? findProperty(properties, name)->value : Json();
    };
    const auto stat = [&](std::string_view name) { return std::clamp(field(name).number().value_or(0), 0.0, 1e9); };
    const std::vector<Vec> outline = outlineOnGround(room, object, origin);
    const bool plain = (object.slant == room.grid().slant() || object.shape == Shape::Tile) && object.rotation == 0
                       && !object.hasPoints() && object.shape != Shape::Ellipse && object.shape != Shape::Capsule;
    const std::optional<long long> depth = field("depth").integer();
    return {.name = object.name,
            .box = boundsOf(outline),
            .outline = plain ? std::vector<Vec>() : outline,
            .subject = field(kind == Marker::Kind::Spawn    ? "actor"
                             : kind == Marker::Kind::Pickup ? "item"
                                                            : "key")
                           .text(),
            .event = field("event").text(),
            .path = pathOf(room, field("path")),
            .speed = std::clamp(field("speed").number().value_or(0), 0.0, 2000.0),
            .health = stat("health"),
            .attack = stat("atk"),
            .defence = stat("def"),
            .depth = depth && std::in_range<int>(*depth) ? std::optional<int>(*depth) : std::nullopt,
            .once = field("once").isTrue(),
            .hasPicture = object.hasPicture(),
            .sprite = field("sprite").text(),
            .ability = field("ability").text(),
            .facing = field("facing").number().value_or(object.rotation)};
}

bool hasSprite(const ResolvedRoom& room, const Object& object)
{
    const Property* own = findProperty(object.properties, "sprite");
    const ObjectClass* kind = room.sprites.empty() ? nullptr : room.settings->classNamed(object.className);
    return !object.hasPicture()
           && ((own && room.sprites.contains(own->value.text()))
               || (kind && room.sprites.contains(kind->sprite.empty() ? object.className : kind->sprite)));
}

/// Each run of tiles along a row is one object, which is not drawn, since its tiles are.
void addTileRuns(Markers& markers, const Ground& room, const ResolvedLayer& layer, const std::string& script,
                 const std::string& place)
{
    const auto source = std::make_shared<const MarkerSource>(MarkerSource{
        .className = script, .script = script, .props = propsOf(layer.layer->properties), .visible = false});
    const Array2D<TileCell> tiles = shownTiles(*room.content, layer, layer.cells).tiles;
    for (Point from = layer.cells.origin(); from.y < layer.cells.bottom(); ++from.y) {
        for (from.x = layer.cells.x; from.x < layer.cells.right(); ++from.x) {
            const Point first = from;
            const bool isOrthogonal = layer.grid.style.isOrthogonal();
            while (isOrthogonal && from.x < layer.cells.right() && tiles[from].source != 0)
                ++from.x;
            const Rect run = Rect::at(first * layer.cellSize, Size(from.x - first.x, 1) * layer.cellSize);
            if (tiles[first].source != 0)
                add(markers,
                    {.id = layer.layer->id.derive(fmt::format("{} {} {}", place, first.x, first.y)).value,
                     .box = toBox(isOrthogonal ? layer.inRoom(run).moved(room.bounds.origin()) : room.areaOf(first)),
                     .source = source},
                    Marker::Kind::Scripted);
        }
    }
}

} // namespace

Marker::Kind kindOfClass(const std::string& className)
{
    return classWords.parse(className).value_or(Marker::Kind::Other);
}

bool Marker::touches(const Box& other, Vec pointSize) const
{
    if (box.empty())
        return Box::at(box.origin() - pointSize / 2.0, box.size() + pointSize).overlaps(other);
    return box.overlaps(other) && (outline.empty() || polygonOverlaps(outline, other));
}

Box Marker::boxAt(int frame) const
{
    if (path.empty())
        return box;
    const double gone = speed * std::max(frame, 0) * stepSeconds;
    const bool loops = path.front() == path.back() && lengthOf(path) > 0;
    return box.moved(pointAlong(path, loops ? std::fmod(gone, lengthOf(path)) : gone) - path.front());
}

Markers markersOf(const RoomKey& key, const Ground& room, std::span<const Portal> portals, const Project* project)
{
    Markers markers;
    const std::string place = key.siteInstance + '/' + key.instance;
    const bool hasScripts = project && !project->scripts.empty();
    forEachObjectOf(room, [&](const Object& object, const ResolvedLayer& layer, Vec origin) {
        const std::string& className = room.content->classOf(object);
        const Marker::Kind kind = kindOfClass(className);
        const std::string script = hasScripts ? project->scriptOf(className, layer.layer->name) : "";
        const bool shown = object.visible && layer.look.visible;
        const bool isProp = kind == Marker::Kind::Other && script.empty() && shown && hasSprite(*room.content, object);
        if (kind == Marker::Kind::Other && object.name.empty() && script.empty() && !isProp)
            return;
        const Properties properties = room.content->propertiesOf(object);
        Marker marker = markerOf(room, object, properties, kind, origin);
        marker.id = object.id.derive(place).value;
        marker.source = std::make_shared<const MarkerSource>(
            MarkerSource{.object = object.id,
                         .className = className,
                         .script = script,
                         .props = hasScripts ? propsOf(properties) : Value(),
                         .tile = object.shape == Shape::Tile ? std::optional(object.tile) : std::nullopt,
                         .tileBox = room.grid().style.isOrthogonal()
                                        ? marker.box
                                        : boundsOf(object.outline()).moved(-room.content->room->footOf(object)),
                         .visible = object.shape == Shape::Tile ? shown : object.visible,
                         .isBuiltIn = kind != Marker::Kind::Other,
                         .isBorrowed = script != className});
        if (!script.empty())
            add(markers, marker, Marker::Kind::Scripted);
        if (kind != Marker::Kind::Other || script.empty())
            add(markers, std::move(marker), isProp ? Marker::Kind::Prop : kind);
    });
    for (const ResolvedLayer& layer : hasScripts ? std::span(room.content->layers) : std::span<const ResolvedLayer>()) {
        if (const std::string script = project->scriptOf({}, layer.layer->name);
            !script.empty() && layer.layer->as<TileLayer>())
            addTileRuns(markers, room, layer, script, place);
    }
    for (const Marker::Kind kind : {Marker::Kind::Spawn, Marker::Kind::Scripted})
        std::ranges::sort(markers[static_cast<std::size_t>(kind)], {}, &Marker::id);
    for (std::size_t row = 0; row < portals.size(); ++row) {
        if (const Portal& portal = portals[row];
            portal.room == room.content->room->name && room.cells().contains(portal.cell))
            markers[static_cast<std::size_t>(Marker::Kind::Portal)].push_back(
                {.kind = Marker::Kind::Portal,
                 .id = Id{}.derive(place).derive(portal.id).value,
                 .name = portal.id,
                 .box = toBox(room.areaOf(portal.cell)),
                 .portal = row});
    }
    return markers;
}

} // namespace rw::runtime
