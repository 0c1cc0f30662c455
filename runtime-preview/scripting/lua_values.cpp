#include "runtime-preview/scripting/lua_values.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace rw::runtime {

namespace {

Value readValue(lua_State* lua, int index, int depth);

Value readTable(lua_State* lua, int index, int depth)
{
    constexpr int deepest = 16;
    if (depth > deepest)
        refuse(lua, "a table that holds itself, or is more than {} tables deep, cannot be kept", deepest);
    luaL_checkstack(lua, 6, nullptr);
    pushContents(lua, index);
    const int table = lua_gettop(lua);
    std::vector<Value::Entry> entries;
    entries.reserve(4);
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        if (lua_istable(lua, -2))
            refuse(lua, "a table whose keys are tables cannot be kept");
        Sandbox::of(lua).charge(10);
        entries.push_back({readValue(lua, table + 1, depth), readValue(lua, table + 2, depth + 1)});
    }
    lua_pop(lua, 1);
    return tableOf(std::move(entries));
}

Value readValue(lua_State* lua, int index, int depth)
{
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL:
        return {};
    case LUA_TBOOLEAN:
        return {lua_toboolean(lua, index) != 0};
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) != 0 ? Value{lua_tointeger(lua, index)} : Value{lua_tonumber(lua, index)};
    case LUA_TSTRING:
        return {textAt(lua, index)};
    case LUA_TLIGHTUSERDATA:
        return {Value::Actor{actorAt(lua, index)}};
    case LUA_TTABLE:
        return readTable(lua, index, depth);
    default:
        // What an editor script holds of the project stands for its id or its name.
        if (luaL_callmeta(lua, index, "__text") != 0) {
            Value text{textAt(lua, -1)};
            lua_pop(lua, 1);
            return text;
        }
        refuse(lua, "a {} cannot be kept; only nil, booleans, numbers, text, actors and tables of those can",
               luaL_typename(lua, index));
    }
}

} // namespace

void push(lua_State* lua, const Value& value)
{
    if (const auto* number = value.as<double>()) {
        lua_pushnumber(lua, *number);
    } else if (const auto* whole = value.as<long long>()) {
        lua_pushinteger(lua, *whole);
    } else if (const auto* text = value.as<std::string>()) {
        lua_pushlstring(lua, text->data(), text->size());
    } else if (const auto* truth = value.as<bool>()) {
        lua_pushboolean(lua, *truth ? 1 : 0);
    } else if (const auto* actor = value.as<Value::Actor>()) {
        pushActor(lua, actor->id);
    } else if (value.isNil()) {
        lua_pushnil(lua);
    } else {
        luaL_checkstack(lua, 3, nullptr);
        const auto count = static_cast<int>(value.entries().size());
        const bool isList = count > 0 && value.entries().back().key == Value{static_cast<long long>(count)};
        lua_createtable(lua, isList ? count : 0, isList ? 0 : count);
        for (const auto& [key, item] : value.entries()) {
            push(lua, key);
            push(lua, item);
            lua_rawset(lua, -3);
        }
    }
}

void pushActor(lua_State* lua, std::uint32_t id)
{
    lua_pushlightuserdata(lua, std::bit_cast<void*>(std::uintptr_t{id}));
}

int give(lua_State* lua, const Value& value)
{
    push(lua, value);
    return 1;
}

int give(lua_State* lua, Vec point)
{
    lua_pushnumber(lua, point.x);
    lua_pushnumber(lua, point.y);
    return 2;
}

Value valueAt(lua_State* lua, int index)
{
    return readValue(lua, lua_absindex(lua, index), 0);
}

std::uint32_t actorAt(lua_State* lua, int index)
{
    if (!lua_islightuserdata(lua, index))
        refuse(lua, "an actor is needed here; is there a dot where a colon should be, as in self:remove()?");
    return static_cast<std::uint32_t>(std::bit_cast<std::uintptr_t>(lua_touserdata(lua, index)));
}

std::string textAt(lua_State* lua, int index)
{
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    if (size > 64)
        Sandbox::of(lua).charge(static_cast<double>(size) / 4);
    return {text, size};
}

std::string optionalTextAt(lua_State* lua, int index)
{
    return lua_isnoneornil(lua, index) ? std::string() : textAt(lua, index);
}

double numberAt(lua_State* lua, int index, double limit)
{
    int isNumber = 0;
    const double number = lua_tonumberx(lua, index, &isNumber);
    if (isNumber == 0 || std::isnan(number) || std::abs(number) > limit)
        refuse(lua, "a number from -{0:.0f} to {0:.0f} is needed here, and not {1}", limit,
               lua_isnone(lua, index) ? "nil" : displayText(lua, index));
    return number;
}

Vec pointAt(lua_State* lua, int index, double limit)
{
    return {numberAt(lua, index, limit), numberAt(lua, index + 1, limit)};
}

std::string displayText(lua_State* lua, int index)
{
    index = lua_absindex(lua, index);
    const int type = lua_type(lua, index);
    if (type == LUA_TLIGHTUSERDATA || (type == LUA_TNUMBER && std::isnan(lua_tonumber(lua, index))))
        return textOf(valueAt(lua, index));
    if (type == LUA_TTABLE || type == LUA_TFUNCTION) {
        if (luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL)
            return luaL_typename(lua, index);
        lua_pop(lua, 1);
    }
    luaL_tolstring(lua, index, nullptr);
    std::string text = textAt(lua, -1);
    lua_pop(lua, 1);
    return text;
}

} // namespace rw::runtime
