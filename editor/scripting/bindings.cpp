#include "editor/scripting/bindings.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/property_values.h"

namespace rw::tools {
namespace {

using runtime::refuse;

constexpr const char* handleType = "thing of the project";
constexpr double costOfACall = 30;

int give(lua_State* lua, Reply reply)
{
    if (const auto* json = std::get_if<Json>(&reply.value)) {
        runtime::push(lua, runtime::valueOf(*json));
    } else if (auto* handle = std::get_if<Handle>(&reply.value)) {
        push(lua, std::move(*handle));
    } else if (auto* handles = std::get_if<std::vector<Handle>>(&reply.value)) {
        runtime::Sandbox::of(lua).charge(10.0 * static_cast<double>(handles->size()));
        lua_createtable(lua, static_cast<int>(handles->size()), 0);
        for (lua_Integer place = 0; Handle & each : *handles) {
            push(lua, std::move(each));
            lua_rawseti(lua, -2, ++place);
        }
    }
    return 1;
}

const Member& memberNamed(lua_State* lua, const Handle& handle)
{
    const std::string name = runtime::displayText(lua, 2);
    const Members members = membersOf(handle.kind);
    const auto found = std::ranges::find(members, name, &Member::name);
    if (found == members.end())
        refuse(lua, "{} has no '{}'{}", handleWords.of(handle.kind), name,
               std::ranges::count(members, std::string_view("set"), &Member::name) > 0
                   ? "; properties go by :get and :set"
                   : "");
    return *found;
}

int callMethod(lua_State* lua)
{
    const auto kind = static_cast<Handle::Kind>(lua_tointeger(lua, lua_upvalueindex(1)));
    const Member& member = membersOf(kind)[lua_tointeger(lua, lua_upvalueindex(2))];
    Handle* given = handleAt(lua, 1);
    const bool hasSelf = given && given->kind == kind;
    if (!hasSelf && kind != Handle::Kind::Project)
        refuse(lua, "'{0}' is called with a colon, as in {1}:{0}()", member.name, foldCase(handleWords.of(kind)));
    Handle project;
    Call call(lua, hasSelf ? *given : project, hasSelf ? 2 : 1);
    call.charge(costOfACall);
    return give(lua, member.get(call));
}

int readMember(lua_State* lua)
{
    Handle& handle = *handleAt(lua, 1);
    const Member& member = memberNamed(lua, handle);
    if (Call call(lua, handle, 3); member.kind == field)
        return call.charge(costOfACall), give(lua, member.get(call));
    lua_pushinteger(lua, static_cast<lua_Integer>(handle.kind));
    lua_pushinteger(lua, &member - membersOf(handle.kind).data());
    lua_pushcclosure(lua, callMethod, 2);
    return 1;
}

int writeMember(lua_State* lua)
{
    Handle& handle = *handleAt(lua, 1);
    const Member& member = memberNamed(lua, handle);
    if (!member.set)
        refuse(lua, "'{}' of {} is read only", member.name, handleWords.of(handle.kind));
    Call call(lua, handle, 3);
    member.set(call);
    return 0;
}

int compareHandles(lua_State* lua)
{
    const auto identity = [](const Handle& each) {
        return std::tuple(each.kind, each.id ? "" : each.name, each.id, each.part, each.partId,
                          each.kind == Handle::Kind::Issue ? each.place : 0);
    };
    lua_pushboolean(
        lua,
        handleAt(lua, 1) && handleAt(lua, 2) && identity(*handleAt(lua, 1)) == identity(*handleAt(lua, 2)) ? 1 : 0);
    return 1;
}

int textOfHandle(lua_State* lua)
{
    const Handle::Kind kind = handleAt(lua, 1)->kind;
    lua_getfield(lua, 1, kind == Handle::Kind::Object || kind == Handle::Kind::Instance ? "id" : "name");
    return 1;
}

void checkUtf8(lua_State* lua, const Json& value)
{
    const auto isBad = [](const std::string& text) { return findInvalidUtf8(text) != std::string::npos; };
    if (isBad(value.text()) || std::ranges::any_of(value.keys(), isBad))
        refuse(lua, "this text is not UTF-8");
    for (const Json& item : value.items())
        checkUtf8(lua, item);
}

int dropHandle(lua_State* lua)
{
    std::destroy_at(handleAt(lua, 1));
    return 0;
}

} // namespace

Members membersOf(Handle::Kind kind)
{
    constexpr std::array all{projectMembers, roomMembers,     layerMembers, objectMembers,
                             siteMembers,    instanceMembers, worldMembers, registryMembers,
                             tilesetMembers, spriteMembers,   imageMembers, issueMembers};
    return all[static_cast<std::size_t>(kind)]();
}

void push(lua_State* lua, Handle handle)
{
    luaL_checkstack(lua, 4, nullptr);
    if (luaL_newmetatable(lua, handleType) != 0) {
        runtime::addFunctions(lua, {{{"__index", readMember},
                                     {"__newindex", writeMember},
                                     {"__eq", compareHandles},
                                     {"__text", textOfHandle},
                                     {"__gc", dropHandle}}});
        lua_pushboolean(lua, 0);
        lua_setfield(lua, -2, "__metatable");
    }
    std::construct_at(static_cast<Handle*>(lua_newuserdatauv(lua, sizeof(Handle), 0)), std::move(handle));
    lua_insert(lua, -2);
    lua_setmetatable(lua, -2);
}

Handle* handleAt(lua_State* lua, int index)
{
    return static_cast<Handle*>(luaL_testudata(lua, index, handleType));
}

void Call::checkMayEdit() const
{
    if (!session.readOnlyBecause.empty())
        refuse(lua, "the project cannot be changed {}", session.readOnlyBecause);
}

Reply Call::edit(Result<Project> edited) const
{
    checkMayEdit();
    session.outcome.project = must(std::move(edited));
    return {};
}

std::string Call::text(int argument) const
{
    std::string given = runtime::textAt(lua, indexOf(argument));
    checkUtf8(lua, given);
    return given;
}

std::string Call::name(int argument) const
{
    return handleAt(lua, indexOf(argument)) ? json(argument).text() : text(argument);
}

int Call::whole(int argument) const
{
    const lua_Integer value = luaL_checkinteger(lua, indexOf(argument));
    if (value < -limits::coordinate || value > limits::coordinate)
        refuse(lua, "{} is past the limit of {}", value, limits::coordinate);
    return static_cast<int>(value);
}

bool Call::flag(int argument) const
{
    luaL_checktype(lua, indexOf(argument), LUA_TBOOLEAN);
    return lua_toboolean(lua, indexOf(argument)) != 0;
}

Rect Call::area(int argument, const Rect& all) const
{
    const Rect given = has(argument) ? Rect::at(point(argument), point(argument + 2)) : all;
    if (given.empty() || given.intersected(all) != given)
        refuse(lua, "{}x{} at {},{} is not inside the {}x{} that there are", given.width, given.height, given.x,
               given.y, all.width, all.height);
    charge(static_cast<double>(given.width) * given.height);
    return given;
}

Json Call::json(int argument) const
{
    Json value = runtime::jsonOf(runtime::valueAt(lua, indexOf(argument)));
    checkUtf8(lua, value);
    return value;
}

Json Call::options(int argument, std::string_view keys) const
{
    if (has(argument))
        luaL_checktype(lua, indexOf(argument), LUA_TTABLE);
    Json given = json(argument);
    if (!given.isObject() && !given.empty())
        refuse(lua, "this table must have names, such as {}", keys);
    for (const std::string& key : given.keys()) {
        if (std::ranges::count(split(keys, ' '), key) == 0)
            refuse(lua, "'{}' is not one of: {}", key, keys);
    }
    return given;
}

std::string Call::textIn(const Json& options, std::string_view key, const std::string& usual) const
{
    if (!options[key].isNull() && !options[key].isString())
        refuse(lua, "'{}' must be text", key);
    return options[key].isNull() ? usual : options[key].text();
}

double Call::numberIn(const Json& options, std::string_view key, double usual) const
{
    const double value = options[key].isNull() ? usual : options[key].number().value_or(HUGE_VAL);
    if (std::abs(value) > limits::coordinate)
        refuse(lua, "'{}' must be a number, of up to {}", key, limits::coordinate);
    return value;
}

int Call::wholeIn(const Json& options, std::string_view key, int usual) const
{
    const double value = numberIn(options, key, usual);
    if (value != std::floor(value))
        refuse(lua, "'{}' must be a whole number", key);
    return static_cast<int>(value);
}

Json jsonOf(const Properties& properties)
{
    Json json = Json::object();
    for (const Property& property : properties)
        json.set(property.name, property.value);
    return json;
}

Result<Properties> withProperty(Properties properties, const std::string& name, const Json& value,
                                const ObjectClass* kind)
{
    if (name.empty())
        return fail("a property needs a name");
    if (value.isNull()) {
        std::erase_if(properties, [&name](const Property& each) { return each.name == name; });
        return properties;
    }
    const Field* declared = kind ? kind->field(name) : nullptr;
    const Property* old = findProperty(properties, name);
    Property property{name, declared ? declared->type : old ? old->type : "", value, old ? old->extras : Json()};
    const bool isSingle = !value.isArray() && !value.isObject();
    const Result<Json> typed = isSingle && !property.type.empty() && property.type != "list"
                                   ? parseValue(property.type, value.text())
                                   : fail("it must be a {}", property.type);
    if (declared && !typed && (isSingle || std::ranges::count(std::array{"list", "point"}, property.type) == 0)
        && std::ranges::count(fieldTypes, property.type) > 0)
        return fail("'{}': {}", name, typed.error().cause);
    // A value of another kind changes the type of a property that no class declares.
    if (typed && (declared || typed->kind() == value.kind()))
        property.value = *typed;
    else if (!declared && (isSingle || !old || old->value.kind() != value.kind()))
        property.type = typeOfValue(value);
    setProperty(properties, property);
    return properties;
}

} // namespace rw::tools
