#include "runtime-preview/engine/markers.h"

#include "core/geometry/shapes.h"
#include "runtime-preview/engine/components.h"

namespace rw::runtime {
namespace {

constexpr EnumNames<Marker::Kind, 9> classWords{
    {"start", "goal", "spawn", "pickup", "key", "door", "trigger", "camera", "platform"}};

/// Outlines come from the library's trigonometry. Snapping them hides its last bits.
std::vector<Vec> placed(std::vector<Vec> points, Vec origin)
{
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
                visit(*object, layer.look.offset + Vec(room.bounds.origin()));
        }
    }
}

std::vector<Vec> pathOf(const Ground& room, const Json& reference)
{
    std::vector<Vec> path;
    if (const std::optional<Id> id = Id::parse(reference.text())) {
        forEachObjectOf(room, [&](const Object& object, Vec origin) {
            if (object.id != *id)
                return;
            path = placed(object.outline(), origin);
            if (!object.isLine() && !path.empty())
                path.push_back(path.front());
        });
    }
    return path;
}

} // namespace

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

Markers markersOf(const RoomKey& key, const Ground& room, std::span<const Portal> portals)
{
    Markers markers;
    const std::string place = key.siteInstance + '/' + key.instance;
    forEachObjectOf(room, [&](const Object& object, Vec origin) {
        const Marker::Kind kind = classWords.parse(room.content->classOf(object)).value_or(Marker::Kind::Other);
        if (kind == Marker::Kind::Other && object.name.empty())
            return;
        const Properties properties = room.content->propertiesOf(object);
        const auto field = [&](std::string_view name) {
            return findProperty(properties, name) ? findProperty(properties, name)->value : Json();
        };
        const auto stat = [&](std::string_view name) { return std::clamp(field(name).number().value_or(0), 0.0, 1e9); };
        const std::vector<Vec> outline = placed(object.outline(), origin);
        const bool plain = object.rotation == 0 && !object.hasPoints() && object.shape != Shape::Ellipse;
        const std::optional<long long> depth = field("depth").integer();
        markers[static_cast<std::size_t>(kind)].push_back(
            {.kind = kind,
             .id = object.id.derive(place).value,
             .name = object.name,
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
             .hasPicture = object.hasPicture()});
    });
    std::ranges::sort(markers[static_cast<std::size_t>(Marker::Kind::Spawn)], {}, &Marker::id);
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
