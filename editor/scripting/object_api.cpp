#include "core/edit/object_edits.h"
#include "core/mesh/textures.h"
#include "editor/scripting/bindings.h"

namespace rw::tools {
namespace {

/// It looks first where it last was, so that reading all of a room's objects is not quadratic.
FoundObject ownObject(const Call& call)
{
    const Room& room = call.find(call.project().rooms, "room");
    Handle& self = call.self;
    const Layer* last = room.layer(self.layer);
    if (const auto* own = last ? last->as<ObjectLayer>() : nullptr;
        own && self.place < own->objects.size() && own->objects[self.place]->id == self.partId)
        return {&room, last, own->objects[self.place].get()};
    const FoundObject found = findObject(room, self.partId);
    if (!found.object)
        runtime::refuse(call.lua, "this object of '{}' is no longer there", room.name);
    const auto& all = found.layer->as<ObjectLayer>()->objects;
    self.layer = found.layer->id;
    self.place = 0;
    for (auto each = all.begin(); (*each).get() != found.object; ++each)
        ++self.place;
    call.charge(static_cast<double>(self.place));
    return found;
}

Reply changeOwnObject(const Call& call, const std::function<void(Object&)>& change)
{
    return call.edit(changeObjects(call.project(), ownObject(call).room->name, {call.self.partId}, change));
}

Vec topLeftOf(const Object& object)
{
    return object.toRoom(object.localBox().origin());
}

/// Whole numbers are integers to Lua, so that they print as they do in the inspector.
Reply plainNumber(double value)
{
    return value == std::floor(value) ? Reply(static_cast<long long>(value)) : Reply(value);
}

template <int Axis>
Reply placeOfObject(Call& call)
{
    return plainNumber(topLeftOf(*ownObject(call).object)[Axis]);
}

template <int Axis>
Reply moveObject(Call& call)
{
    return changeOwnObject(call, [&call](Object& object) {
        object.position[Axis] = call.number(1) + (object.position - topLeftOf(object))[Axis];
    });
}

template <int Axis>
Reply sizeOfObject(Call& call)
{
    return plainNumber(ownObject(call).object->size[Axis]);
}

template <int Axis>
Reply resizeObject(Call& call)
{
    if (const Object& object = *ownObject(call).object; !object.hasBox())
        runtime::refuse(call.lua, "this object is a {}, which has no size to set", shapeWords.of(object.shape));
    if (call.number(1) < 0)
        runtime::refuse(call.lua, "a size cannot be less than 0");
    return changeOwnObject(call, [&call](Object& object) { object.size[Axis] = call.number(1); });
}

Json allPropertiesOf(const Call& call)
{
    const Project& project = call.project();
    return jsonOf(ResolvedRoom::propertiesOf(*ownObject(call).object, project.tilesets, *project.settings));
}

Reply pointsOfObject(Call& call)
{
    const Object& object = *ownObject(call).object;
    Json list = Json::array();
    for (const Vec point : object.hasPoints() ? object.outline() : std::vector<Vec>())
        list.push(Json().add("x", point.x).add("y", point.y));
    return list;
}

} // namespace

Members objectMembers()
{
    static constexpr Member members[] = {
        {"id", field, [](Call& call) -> Reply { return call.self.partId.text(); }},
        {"name", field, [](Call& call) -> Reply { return ownObject(call).object->name; },
         [](Call& call) { return changeOwnObject(call, [&call](Object& object) { object.name = call.text(1); }); }},
        {"class", field, [](Call& call) -> Reply { return call.project().classOf(*ownObject(call).object); },
         [](Call& call) {
             return changeOwnObject(call, [&call](Object& object) { object.className = call.text(1); });
         }},
        {"room", field, [](Call& call) -> Reply { return Handle::of(Handle::Kind::Room, *ownObject(call).room); }},
        {"layer", field, [](Call& call) -> Reply { return ownObject(call).layer->name; }},
        {"shape", field, [](Call& call) -> Reply { return shapeWords.of(ownObject(call).object->shape); }},
        {"x", field, placeOfObject<0>, moveObject<0>},
        {"y", field, placeOfObject<1>, moveObject<1>},
        {"width", field, sizeOfObject<0>, resizeObject<0>},
        {"height", field, sizeOfObject<1>, resizeObject<1>},
        {"rotation", field, [](Call& call) { return plainNumber(ownObject(call).object->rotation); },
         [](Call& call) {
             return changeOwnObject(call, [&call](Object& object) { object.rotation = call.number(1); });
         }},
        {"visible", field, [](Call& call) -> Reply { return ownObject(call).object->visible; },
         [](Call& call) { return changeOwnObject(call, [&call](Object& object) { object.visible = call.flag(1); }); }},
        {"text", field,
         [](Call& call) {
             const Object& object = *ownObject(call).object;
             return object.shape == Shape::Text ? Reply(object.text.content) : Reply();
         },
         [](Call& call) {
             if (ownObject(call).object->shape != Shape::Text)
                 runtime::refuse(call.lua, "only an object whose shape is text has one");
             return changeOwnObject(call, [&call](Object& object) { object.text.content = call.text(1); });
         }},
        {"tile", field,
         [](Call& call) {
             const Object& object = *ownObject(call).object;
             return object.shape == Shape::Tile ? Reply(textureNameOf(object.tile)) : Reply();
         }},
        {"points", field, pointsOfObject},
        {"properties", field, [](Call& call) { return readOnly(call, allPropertiesOf(call)); }},
        {"get", method, [](Call& call) -> Reply { return allPropertiesOf(call)[call.text(1)]; }},
        {"set", method,
         [](Call& call) {
             return changeOwnObject(call, [&call](Object& object) {
                 const ObjectClass* kind = call.project().settings->classNamed(call.project().classOf(object));
                 object.properties = call.must(withProperty(object.properties, call.text(1), call.json(2), kind));
             });
         }},
        {"remove", method, [](Call& call) {
             return call.edit(removeObjects(call.project(), ownObject(call).room->name, {call.self.partId}));
         }}};
    return members;
}

} // namespace rw::tools
