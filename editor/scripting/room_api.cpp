#include "core/edit/grid_edits.h"
#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/room_edits.h"
#include "core/edit/room_resize.h"
#include "core/edit/subject_edits.h"
#include "core/terrain/biome.h"
#include "editor/scripting/bindings.h"

namespace rw::tools {
namespace {

const Room& ownRoom(const Call& call)
{
    return call.find(call.project().rooms, "room");
}

Reply changeOwnRoom(const Call& call, const std::function<void(Room&)>& change)
{
    Room room = ownRoom(call);
    change(room);
    return call.edit(call.project().with(std::move(room)));
}

Handle layerHandle(const Room& room, Id layer)
{
    return {Handle::Kind::Layer, room.name, room.id, {}, layer};
}

Reply listLayers(Call& call)
{
    const Room& room = ownRoom(call);
    std::vector<Handle> handles;
    handles.reserve(room.layers.size());
    for (const Shared<Layer>& layer : room.layers)
        handles.push_back(layerHandle(room, layer->id));
    return handles;
}

const Layer* layerNamed(const Room& room, const std::string& name)
{
    const auto found = std::ranges::find(room.layers, name, [](const Shared<Layer>& layer) { return layer->name; });
    return found == room.layers.end() ? nullptr : found->get();
}

Reply addOwnLayer(Call& call)
{
    constexpr EnumNames<int, 3> kinds{{"tiles", "objects", "data"}};
    if (layerNamed(ownRoom(call), call.text(1)))
        runtime::refuse(call.lua, "the room '{}' has a layer '{}' already", call.self.name, call.text(1));
    Layer layer{.id = call.session.ids.next(), .name = call.text(1)};
    layer.content =
        std::array<decltype(layer.content), 3>{TileLayer{}, ObjectLayer{}, DataLayer{}}[call.word(kinds, call.text(2))];
    call.edit(addLayer(call.project(), ownRoom(call).name, layer));
    return layerHandle(ownRoom(call), layer.id);
}

Reply listObjects(Call& call)
{
    const Room& room = ownRoom(call);
    const std::optional<std::string> wanted = call.has(1) ? std::optional(call.text(1)) : std::nullopt;
    std::vector<Handle> handles;
    for (const Shared<Layer>& layer : room.layers) {
        const auto* own = layer->as<ObjectLayer>();
        for (std::size_t place = 0;
             const Shared<Object>& object : own ? own->objects : PersistentList<Shared<Object>>()) {
            if (!wanted || call.project().classOf(*object) == wanted)
                handles.push_back({Handle::Kind::Object, room.name, room.id, {}, object->id, place, layer->id});
            ++place;
        }
    }
    return handles;
}

Reply findOwnObject(Call& call)
{
    const Room& room = ownRoom(call);
    const std::string word = call.text(1);
    const std::optional<Id> id = Id::parse(word);
    Id found;
    forEachObject(room, [&](const Layer&, const Object& object) {
        call.charge(1);
        found = !found && (object.id == id || object.name == word) ? object.id : found;
    });
    return found ? Handle{Handle::Kind::Object, room.name, room.id, {}, found} : Reply();
}

Reply addOwnObject(Call& call)
{
    const Json given = call.options(1, "class name x y width height layer properties");
    const std::string className = call.textIn(given, "class");
    const ObjectClass* kind = call.project().settings->classNamed(className);
    const Vec size(call.numberIn(given, "width", kind ? kind->size.x : 0),
                   call.numberIn(given, "height", kind ? kind->size.y : 0));
    if (size.x < 0 || size.y < 0)
        runtime::refuse(call.lua, "a size cannot be less than 0");
    Object object{.id = call.session.ids.next(),
                  .name = call.textIn(given, "name"),
                  .className = className,
                  .shape = size == Vec() ? Shape::Point : Shape::Rectangle,
                  .position = {call.numberIn(given, "x", 0), call.numberIn(given, "y", 0)},
                  .size = size};
    for (const std::string& name : given["properties"].keys())
        object.properties = call.must(withProperty(object.properties, name, given["properties"][name], kind));
    const Room& room = ownRoom(call);
    const Layer* layer =
        given["layer"].isNull() ? usualObjectLayer(room, className) : layerNamed(room, call.textIn(given, "layer"));
    if (!layer && !given["layer"].isNull())
        runtime::refuse(call.lua, "room '{}' has no layer '{}'", room.name, given["layer"].text());
    Handle added{Handle::Kind::Object, room.name, room.id, {}, object.id};
    call.edit(layer ? addObject(call.project(), room.name, layer->id, object)
                    : addObject(call.project(), room.name, object, call.session.ids));
    return added;
}

Reply shapeOfCell(Call& call)
{
    const Room& room = ownRoom(call);
    const Point cell = call.point(1);
    return room.cells().contains(cell)
               ? Reply(terrainShapeWords.of(call.session.resolver().room(room.name)->shapeAt(cell)))
               : Reply();
}

} // namespace

Members roomMembers()
{
    static constexpr Member members[] = {
        {"name", field, [](Call& call) -> Reply { return ownRoom(call).name; },
         [](Call& call) {
             return call.edit(rename(call.project(), {Subject::Kind::Room, ownRoom(call).name}, call.text(1)));
         }},
        {"columns", field, [](Call& call) -> Reply { return ownRoom(call).size.x; }},
        {"rows", field, [](Call& call) -> Reply { return ownRoom(call).size.y; }},
        {"tile_width", field, [](Call& call) -> Reply { return ownRoom(call).tileSize.x; }},
        {"tile_height", field, [](Call& call) -> Reply { return ownRoom(call).tileSize.y; }},
        {"grid", field, [](Call& call) -> Reply { return orientationWords.of(ownRoom(call).grid.orientation); }},
        {"biome", field, [](Call& call) -> Reply { return ownRoom(call).biome; },
         [](Call& call) {
             if (!call.text(1).empty() && !findBiome(call.project(), call.text(1)))
                 runtime::refuse(call.lua, "there is no biome '{}'", call.text(1));
             return changeOwnRoom(call, [&call](Room& room) { room.biome = call.text(1); });
         }},
        {"seed", field, [](Call& call) -> Reply { return ownRoom(call).seed; },
         [](Call& call) { return changeOwnRoom(call, [&call](Room& room) { room.seed = call.whole(1); }); }},
        {"properties", field, [](Call& call) { return readOnly(call, jsonOf(ownRoom(call).properties)); }},
        {"terrain", field,
         [](Call& call) -> Reply { return layerHandle(ownRoom(call), ownRoom(call).terrainLayer().id); }},
        {"get", method, [](Call& call) -> Reply { return jsonOf(ownRoom(call).properties)[call.text(1)]; }},
        {"set", method,
         [](Call& call) {
             return changeOwnRoom(call, [&call](Room& room) {
                 room.properties = call.must(withProperty(room.properties, call.text(1), call.json(2)));
             });
         }},
        {"layers", method, listLayers},
        {"layer", method,
         [](Call& call) {
             const Layer* layer = layerNamed(ownRoom(call), call.text(1));
             return layer ? layerHandle(ownRoom(call), layer->id) : Reply();
         }},
        {"add_layer", method, addOwnLayer},
        {"objects", method, listObjects},
        {"object", method, findOwnObject},
        {"add_object", method, addOwnObject},
        {"shape_at", method, shapeOfCell},
        {"height_at", method, [](Call& call) -> Reply { return int{ownRoom(call).heights.cells.at(call.point(1))}; }},
        {"set_height", method,
         [](Call& call) {
             if (call.whole(1) < 0 || call.whole(1) > mostHeight)
                 runtime::refuse(call.lua, "a height must be from 0 to {}", mostHeight);
             const Room& room = ownRoom(call);
             return call.edit(sculpt(call.project(), room.name, CellSet::rectangle(call.area(2, room.cells())),
                                     Sculpt::Flatten, call.whole(1)));
         }},
        {"resize", method,
         [](Call& call) { return call.edit(resizeRoom(call.project(), ownRoom(call).name, call.point(1))); }},
        {"remove", method,
         [](Call& call) { return call.edit(erase(call.project(), {Subject::Kind::Room, ownRoom(call).name})); }}};
    return members;
}

} // namespace rw::tools
