#include "runtime-preview/scripting/lua_values.h"

#include <algorithm>
#include <cmath>
#include <numeric>

/// Lua's own library, less what reaches outside or differs between runs, and with its loops counted.
namespace rw::runtime {

namespace {

/// The function that a wrapper stands for is its first upvalue.
int callOriginal(lua_State* lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

/// Puts each in the place of the function of its name, in the table on top of the stack.
void wrap(lua_State* lua, std::initializer_list<const char*> names, lua_CFunction wrapper)
{
    for (const char* name : names) {
        lua_getfield(lua, -1, name);
        lua_pushcclosure(lua, wrapper, 1);
        lua_setfield(lua, -2, name);
    }
}

double sizeAt(lua_State* lua, int index)
{
    return lua_type(lua, index) == LUA_TSTRING ? static_cast<double>(lua_rawlen(lua, index)) : 0;
}

int overText(lua_State* lua)
{
    Sandbox::of(lua).charge(sizeAt(lua, 1) / 64);
    return callOriginal(lua);
}

int repeating(lua_State* lua)
{
    Sandbox::of(lua).charge(lua_tonumber(lua, 2) / 16);
    return callOriginal(lua);
}

int shifting(lua_State* lua)
{
    // At the end of a list nothing has to move.
    if (lua_istable(lua, 1) && lua_isnumber(lua, 2) != 0)
        Sandbox::of(lua).charge((static_cast<double>(luaL_len(lua, 1)) - lua_tonumber(lua, 2)) / 4);
    return callOriginal(lua);
}

int inserting(lua_State* lua)
{
    return lua_gettop(lua) > 2 ? shifting(lua) : callOriginal(lua);
}

int moving(lua_State* lua)
{
    Sandbox::of(lua).charge((lua_tonumber(lua, 3) - lua_tonumber(lua, 2)) / 4);
    return callOriginal(lua);
}

/// For a function whose arguments from `first` on are where to begin and end in a list or a text.
template <int first>
int listing(lua_State* lua)
{
    const double length = lua_istable(lua, 1) ? static_cast<double>(luaL_len(lua, 1)) : 1;
    const double from = lua_isnumber(lua, first) != 0 ? lua_tonumber(lua, first) : 1;
    const double to = lua_isnumber(lua, first + 1) != 0 ? lua_tonumber(lua, first + 1) : length;
    Sandbox::of(lua).charge((lua_istable(lua, 1) ? to - from : std::min(std::abs(to - from), sizeAt(lua, 1))) / 4);
    return callOriginal(lua);
}

int matching(lua_State* lua)
{
    chargeForPattern(lua, lua_tocfunction(lua, lua_upvalueindex(2)));
    return callOriginal(lua);
}

int finding(lua_State* lua)
{
    if (lua_toboolean(lua, 4) == 0)
        return matching(lua);
    Sandbox::of(lua).charge(sizeAt(lua, 1) * (1 + sizeAt(lua, 2) / 64) / 64);
    return callOriginal(lua);
}

int formatting(lua_State* lua)
{
    const std::string format = textAt(lua, 1);
    for (std::size_t at = format.find('%'); at != std::string::npos; at = format.find('%', at + 1)) {
        at = std::min(format.find_first_not_of("-+ #.0123456789", at + 1), format.size());
        if (format[at] == 'p')
            refuse(lua, "there is no '%p', since an address differs from run to run");
    }
    for (int index = 2; index <= lua_gettop(lua); ++index) {
        if (lua_istable(lua, index) || lua_isfunction(lua, index) || lua_islightuserdata(lua, index)) {
            push(lua, {displayText(lua, index)});
            lua_replace(lua, index);
        }
    }
    return callOriginal(lua);
}

int settingMetatable(lua_State* lua)
{
    for (const char* name : {"__gc", "__mode"}) {
        if (lua_istable(lua, 2) && lua_getfield(lua, 2, name) != LUA_TNIL)
            refuse(lua, "there is no '{}', since memory is freed at other times in each run", name);
        lua_settop(lua, 2);
    }
    return callOriginal(lua);
}

int toString(lua_State* lua)
{
    luaL_checkany(lua, 1);
    return give(lua, Value{displayText(lua, 1)});
}

/// Leaves the table's contents on the stack.
std::vector<Value> keysOfTable(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    pushContents(lua, 1);
    std::vector<Value> keys;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (lua_istable(lua, -2) || lua_isfunction(lua, -2))
            refuse(lua, "keys that are tables or functions have no order to go through them in");
        if (lua_type(lua, -2) == LUA_TUSERDATA)
            refuse(lua,
                   "keys that are things of the project have no order to go through them in; use their names or ids");
        keys.push_back(valueAt(lua, -2));
    }
    Sandbox::of(lua).charge(2 * static_cast<double>(keys.size()));
    return keys;
}

int sortedNext(lua_State* lua)
{
    const Value last = valueAt(lua, 2);
    std::vector<Value> keys = keysOfTable(lua);
    std::erase_if(keys, [&last](const Value& key) { return !comesBefore(last, key); });
    if (keys.empty())
        return give(lua, Value());
    push(lua, *std::ranges::min_element(keys, comesBefore));
    lua_pushvalue(lua, -1);
    lua_rawget(lua, -3);
    return 2;
}

/// Its upvalues are the contents, the list of their keys, and how far it has got.
int nextPair(lua_State* lua)
{
    for (lua_Integer place = lua_tointeger(lua, lua_upvalueindex(3)) + 1;
         lua_rawgeti(lua, lua_upvalueindex(2), place) != LUA_TNIL; ++place) {
        lua_pushinteger(lua, place);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
        lua_pop(lua, 2);
    }
    return 1;
}

int sortedPairs(lua_State* lua)
{
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL)
        return callOriginal(lua);
    std::vector<Value> keys = keysOfTable(lua);
    std::ranges::sort(keys, comesBefore);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (lua_Integer place = 0; const Value& key : keys) {
        push(lua, key);
        lua_rawseti(lua, -2, ++place);
    }
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, nextPair, 3);
    return 1;
}

/// A merge sort, spelled out since a script's order may contradict itself, and must then still give one result.
int stableSort(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    const lua_Integer length = std::max<lua_Integer>(luaL_len(lua, 1), 0);
    Sandbox::of(lua).charge(10 * static_cast<double>(length));
    lua_createtable(lua, static_cast<int>(length), 0);
    for (lua_Integer place = 1; place <= length; ++place) {
        lua_geti(lua, 1, place);
        lua_rawseti(lua, 3, place);
    }
    const auto isLess = [lua](lua_Integer a, lua_Integer b) {
        lua_settop(lua, 3);
        lua_pushvalue(lua, 2);
        lua_rawgeti(lua, 3, a);
        lua_rawgeti(lua, 3, b);
        if (lua_isnil(lua, 2))
            return lua_compare(lua, -2, -1, LUA_OPLT) != 0;
        lua_call(lua, 2, 1);
        return lua_toboolean(lua, -1) != 0;
    };
    std::vector<lua_Integer> order(length);
    std::iota(order.begin(), order.end(), 1);
    std::vector<lua_Integer> merged(length);
    for (lua_Integer width = 1; width < length; width *= 2) {
        for (lua_Integer first = 0; first < length; first += 2 * width) {
            const lua_Integer middle = std::min(first + width, length);
            const lua_Integer end = std::min(middle + width, length);
            for (lua_Integer left = first, right = middle, to = first; to < end; ++to)
                merged[to] =
                    order[left == middle || (right < end && isLess(order[right], order[left])) ? right++ : left++];
        }
        order.swap(merged);
    }
    for (lua_Integer place = 0; place < length; ++place) {
        lua_rawgeti(lua, 3, order[place]);
        lua_seti(lua, 1, place + 1);
    }
    return 0;
}

void open(lua_State* lua, lua_CFunction library)
{
    lua_pushcfunction(lua, library);
    lua_call(lua, 0, 1);
}

} // namespace

void pushStandardLibrary(lua_State* lua)
{
    open(lua, luaopen_base);
    lua_newtable(lua);
    for (const char* name : {"_VERSION", "assert", "error", "getmetatable", "ipairs", "pairs", "pcall", "rawequal",
                             "select", "setmetatable", "tonumber", "type"}) {
        lua_getfield(lua, -2, name);
        lua_setfield(lua, -2, name);
    }
    lua_remove(lua, -2);
    wrap(lua, {"pairs"}, sortedPairs);
    wrap(lua, {"setmetatable"}, settingMetatable);
    wrap(lua, {"tonumber"}, overText);
    addFunctions(lua, {{{"next", sortedNext}, {"tostring", toString}}});

    open(lua, luaopen_string);
    for (const char* name : {"dump", "pack", "packsize", "unpack"}) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, name);
    }
    wrap(lua, {"byte"}, listing<2>);
    wrap(lua, {"rep"}, repeating);
    for (const auto& [name, wrapper] :
         {luaL_Reg{"gmatch", matching}, {"gsub", matching}, {"match", matching}, {"find", finding}}) {
        lua_getfield(lua, -1, name);
        lua_getfield(lua, -2, "find");
        lua_pushcclosure(lua, wrapper, 2);
        lua_setfield(lua, -2, name);
    }
    wrap(lua, {"format"}, formatting);
    lua_setfield(lua, -2, "string");
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 2);

    open(lua, luaopen_table);
    wrap(lua, {"insert"}, inserting);
    wrap(lua, {"remove"}, shifting);
    wrap(lua, {"move"}, moving);
    wrap(lua, {"concat"}, listing<3>);
    wrap(lua, {"unpack"}, listing<2>);
    addFunctions(lua, {{{"sort", stableSort}}});
    lua_setfield(lua, -2, "table");

    open(lua, luaopen_utf8);
    wrap(lua, {"codepoint", "len", "offset"}, overText);
    lua_setfield(lua, -2, "utf8");

    pushMathLibrary(lua);
    lua_setfield(lua, -2, "math");
}

} // namespace rw::runtime
