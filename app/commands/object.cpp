#include "app/command.h"
#include "core/base/text.h"
#include "core/edit/layer_edits.h"
#include "core/edit/lookup.h"
#include "core/edit/object_edits.h"
#include "core/edit/room_edits.h"
#include "core/resolve/resolver.h"

namespace rw::app {
namespace {

Vec cornerOf(const Object& object)
{
    return object.toRoom(object.localBox().origin());
}

Result<const Object*> chosenObject(const Project& project, const Arguments& arguments)
{
    RW_TRY(const Room* room, lookUpRoom(project, arguments.text("ROOM")));
    const std::string word = arguments.text("OBJECT");
    if (const Object* found = findObject(*room, Id::parse(word).value_or(Id{})).object)
        return found;
    std::vector<const Object*> named;
    forEachObject(*room, [&](const Layer&, const Object& object) {
        if (object.name == word && !word.empty())
            named.push_back(&object);
    });
    if (named.size() == 1)
        return named.front();
    return fail("room '{}' has {} named '{}'; 'object list' gives their ids", room->name,
                named.empty() ? "no object" : countOf(named.size(), "object"), word);
}

Result<> listObjects(const Arguments& arguments)
{
    RW_TRY(const Project project, loadProject(arguments));
    RW_TRY(const Room* room, lookUpRoom(project, arguments.text("ROOM")));
    const std::shared_ptr<const ResolvedRoom> resolved = Resolver(project).room(room->name);
    Json list = Json::array(Json::Layout::Block);
    forEachObject(*room, [&](const Layer& layer, const Object& object) {
        const Vec corner = cornerOf(object);
        Json properties = Json::object();
        for (const Property& property : resolved->propertiesOf(object))
            properties.set(property.name, property.value);
        Json json = Json()
                        .add("id", object.id.text())
                        .add("name", object.name)
                        .add("class", project.classOf(object))
                        .add("layer", layer.name);
        json.add("x", corner.x).add("y", corner.y).add("width", object.size.x).add("height", object.size.y);
        list.push(json.add("properties", std::move(properties)));
        if (!arguments.has("--json"))
            fmt::print("{}\t{}\t{}\t{}\t{},{}\n", object.id.text(), object.name, project.classOf(object), layer.name,
                       formatNumber(corner.x), formatNumber(corner.y));
    });
    if (arguments.has("--json"))
        fmt::print("{}", toFileText(list));
    return {};
}

Result<Project> addNewObject(const Project& project, const Arguments& arguments)
{
    RW_TRY(const Room* room, lookUpRoom(project, arguments.text("ROOM")));
    IdSource ids = IdSource::random();
    const std::string className = arguments.text("--class");
    const ObjectClass* kind = project.settings->classNamed(className);
    const Size size = arguments.pair("--size", kind ? kind->size : Size{});
    if (size.x < 0 || size.y < 0)
        return fail("a size cannot be less than 0");
    Object object{.id = ids.next(),
                  .name = arguments.text("--name"),
                  .className = className,
                  .shape = size == Size{} && !arguments.has("--size") ? Shape::Point : Shape::Rectangle,
                  .position = arguments.pair("--at"),
                  .size = size};
    RW_TRY(object.properties, withAssignments({}, arguments, kind));

    const auto holdsObjects = [](const Layer& layer) { return layer.as<ObjectLayer>() != nullptr; };
    const Result<const Layer*> named = layerCalled(*room, arguments.text("--layer"), holdsObjects);
    const Layer* usual = usualObjectLayer(*room, className);
    if (arguments.has("--layer") ? named || usual : usual != nullptr) {
        RW_TRY(const Layer* layer, arguments.has("--layer") ? named : usual);
        return addObject(project, room->name, layer->id, object);
    }
    const Layer added{.id = ids.next(), .name = arguments.text("--layer", "Objects"), .content = ObjectLayer{}};
    RW_TRY(const Project withLayer, addLayer(project, room->name, added));
    return addObject(withLayer, room->name, added.id, object);
}

Result<Project> setObject(const Project& project, const Arguments& arguments)
{
    RW_TRY(const Object* old, chosenObject(project, arguments));
    RW_TRY(const Properties properties,
           withAssignments(old->properties, arguments, project.settings->classNamed(project.classOf(*old))));
    return changeObjects(project, arguments.text("ROOM"), {old->id}, [&](Object& object) {
        object.properties = properties;
        if (arguments.has("--at"))
            object.position = Vec(arguments.pair("--at")) + (object.position - cornerOf(object));
    });
}

Result<Project> removeObject(const Project& project, const Arguments& arguments)
{
    RW_TRY(const Object* old, chosenObject(project, arguments));
    return removeObjects(project, arguments.text("ROOM"), {old->id});
}

} // namespace

Commands objectCommands()
{
    const Parameter room{"ROOM", "The room"};
    const Parameter object{"OBJECT", "Its id, or a name that only it has in the room"};
    return {{"object", "List and change a room's objects", "object list cellar"},
            {"object list",
             "List a room's objects",
             "object list cellar --json",
             {room, {"--json", "As one JSON value, with their properties", Form::Flag}},
             listObjects},
            {"object add",
             "Add an object",
             "object add cellar --class door --at 64,32 --set key=brass",
             {room,
              {.name = "--class", .help = "Its class", .valueName = "CLASS", .required = true},
              {.name = "--at", .help = "Its top left, in pixels", .form = Form::Point, .required = true},
              {"--layer", "An object layer; one is made if the room has none", Form::Text, "NAME"},
              {"--size", "In pixels; that of its class by default, and with none it is a point", Form::Size},
              {"--name", "Its name", Form::Text, "NAME"},
              assignments},
             addNewObject,
             checkAssignments},
            {"object set",
             "Move an object, or set its properties",
             "object set cellar gate --at 80,32 --set key=iron",
             {room, object, {"--at", "Its top left, in pixels", Form::Point}, assignments},
             setObject,
             checkAssignments},
            {"object remove", "Remove an object", "object remove cellar gate", {room, object}, removeObject}};
}

} // namespace rw::app
