#include "editor/scripting/bindings.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/property_values.h"

#include <fmt/ranges.h>

namespace rw::tools {
namespace {

using runtime::refuse;

constexpr const char* handleType = "thing of the project";
// In instructions.
constexpr double costOfACall = 30;
constexpr double costOfAnEdit = 500;

double costOf(const Json& value)
{
    double cost = 10;
    for (const Json& item : value.items())
        cost += 20 + costOf(item);
    return cost;
}

auto identityOf(const Handle& each)
{
    return std::tuple(static_cast<int>(each.kind), each.id ? "" : each.name, each.id.value, each.part,
                      each.partId.value, each.kind == Handle::Kind::Issue ? each.place : 0);
}

/// The handles that scripts hold, by their identities, so that one thing is one key of a table.
void pushKnownHandles(lua_State* lua)
{
    if (luaL_getsubtable(lua, LUA_REGISTRYINDEX, "handles") != 0)
        return;
    lua_newtable(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
}

void checkFinite(lua_State* lua, const runtime::Value& value)
{
    if (const auto* number = value.as<double>(); number && !std::isfinite(*number))
        refuse(lua, "{} cannot be stored; was there a division by zero?", runtime::textOf(value));
    for (const auto& [key, item] : value.entries())
        checkFinite(lua, item);
}

int refuseWriting(lua_State* lua)
{
    refuse(lua, "'properties' is read only; change one with :set(name, value)");
}

int give(lua_State* lua, Reply reply)
{
    if (const auto* json = std::get_if<Json>(&reply.value)) {
        runtime::Sandbox::of(lua).charge(costOf(*json));
        runtime::push(lua, runtime::valueOf(*json));
    } else if (auto* handle = std::get_if<Handle>(&reply.value)) {
        push(lua, std::move(*handle));
    } else if (auto* handles = std::get_if<std::vector<Handle>>(&reply.value)) {
        runtime::Sandbox::of(lua).charge(60.0 * static_cast<double>(handles->size()));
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

    lua_pushboolean(
        lua,
        handleAt(lua, 1) && handleAt(lua, 2) && identityOf(*handleAt(lua, 1)) == identityOf(*handleAt(lua, 2)) ? 1 : 0);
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
    luaL_checkstack(lua, 6, nullptr);
    const std::string key = fmt::format("{}", fmt::join(identityOf(handle), "/"));
    pushKnownHandles(lua);
    lua_getfield(lua, -1, key.c_str());
    if (Handle* known = handleAt(lua, -1); known && identityOf(*known) == identityOf(handle)) {
        *known = std::move(handle);
        return lua_remove(lua, -2);
    }
    lua_pop(lua, 1);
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
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -3, key.c_str());
    lua_remove(lua, -2);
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
    session.take(lua, must(std::move(edited)));
    charge(costOfAnEdit);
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
    int isWhole = 0;
    const lua_Integer value = lua_tointegerx(lua, indexOf(argument), &isWhole);
    if (isWhole == 0)
        refuse(lua, "a whole number is needed, not {}{}", runtime::displayText(lua, indexOf(argument)),
               lua_type(lua, indexOf(argument)) == LUA_TNUMBER ? "; // divides and rounds down" : "");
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
    const runtime::Value given = runtime::valueAt(lua, indexOf(argument));
    checkFinite(lua, given);
    Json value = runtime::jsonOf(given);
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

Reply readOnly(const Call& call, const Json& properties)
{
    give(call.lua, properties);
    runtime::freeze(call.lua, refuseWriting);
    return Reply::OnStack{};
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
    const bool isKnownType = std::ranges::count(fieldTypes, property.type) > 0;
    if (property.type.empty()) {
        property.type = typeOfValue(value);
    } else if (isKnownType && (isSingle || (property.type != "list" && property.type != "point"))) {
        // A game's loader may depend on the type.
        const Result<Json> typed = isSingle && property.type != "list" ? parseValue(property.type, value.text())
                                                                       : fail("it must be a {}", property.type);
        if (!typed)
            return fail("'{}': {}{}", name, typed.error().cause,
                        declared ? "" : "; to change its type, set it to nil first");
        property.value = *typed;
    }
    setProperty(properties, property);
    return properties;
}

} // namespace rw::tools
