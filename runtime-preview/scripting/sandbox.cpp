#include "runtime-preview/scripting/sandbox.h"

#include "runtime-preview/scripting/lua_values.h"

#include <algorithm>
#include <charconv>
#include <clocale>
#include <cstdlib>
#include <utility>

namespace rw::runtime {

namespace {

constexpr int countedAtOnce = 1000;

/// Its address is the key, in a frozen table's metatable, of its contents.
const char contentsKey = 0;

/// Lua reads, writes and compares by the locale, which must not change a game.
class PlainLocale {
public:
    PlainLocale()
    {
        static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
        m_before = uselocale(plain);
    }
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale() { uselocale(m_before); }

private:
    locale_t m_before;
};

/// Takes "scripts/lever.lua:8: " from the front of the cause.
void takePlace(Error& error)
{
    const std::size_t mark = error.cause.find(".lua:");
    const std::size_t end = mark == std::string::npos ? mark : error.cause.find(": ", mark + 5);
    int line = 0;
    if (end == std::string::npos
        || std::from_chars(&error.cause[mark + 5], &error.cause[end], line).ptr != &error.cause[end])
        return;
    // Lua shortens a long name from the front.
    if (error.cause.starts_with("scripts/") || error.cause.starts_with("tools/"))
        error.file = error.cause.substr(0, mark + 4);
    error.line = line;
    error.cause.erase(0, end + 2);
}

int refuseChange(lua_State* lua)
{
    refuse(lua, "'{}' is in a table that is read only; keep what changes in self.state", displayText(lua, 2));
}

int lengthOfContents(lua_State* lua)
{
    pushContents(lua, 1);
    lua_len(lua, -1);
    return 1;
}

bool isFrozen(lua_State* lua, int index)
{
    index = lua_absindex(lua, index);
    pushContents(lua, index);
    const bool frozen = lua_rawequal(lua, index, -1) == 0;
    lua_pop(lua, 1);
    return frozen;
}

bool isMetamethodName(lua_State* lua, int index)
{
    return lua_type(lua, index) == LUA_TSTRING && std::string_view(lua_tostring(lua, index)).starts_with("__");
}

/// Adds the value on top of the stack to a list if it is a table, and leaves it there.
void noteTable(lua_State* lua, int list)
{
    if (!lua_istable(lua, -1))
        return;
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, list, static_cast<lua_Integer>(lua_rawlen(lua, list)) + 1);
}

/// The table keeps only its metamethods, which Lua looks for in it directly should it be a metatable.
void freezeOne(lua_State* lua, int table, int pending, lua_CFunction refusal)
{
    lua_newtable(lua);
    const int contents = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        noteTable(lua, pending);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, contents);
        if (!isMetamethodName(lua, -1)) {
            lua_pushvalue(lua, -1);
            lua_pushnil(lua);
            lua_rawset(lua, table);
        }
    }

    lua_createtable(lua, 0, 5);
    const int guard = lua_gettop(lua);
    if (lua_getmetatable(lua, table) != 0) {
        noteTable(lua, pending);
        for (lua_pushnil(lua); lua_next(lua, guard + 1) != 0; lua_pop(lua, 1)) {
            if (isMetamethodName(lua, -2)) {
                lua_pushvalue(lua, -1);
                lua_setfield(lua, guard, lua_tostring(lua, -3));
            }
        }
        lua_setmetatable(lua, contents);
    }
    addFunctions(lua, {{{"__newindex", refusal}, {"__len", lengthOfContents}}});
    lua_pushvalue(lua, contents);
    lua_setfield(lua, guard, "__index");
    lua_pushvalue(lua, contents);
    lua_rawsetp(lua, guard, &contentsKey);
    lua_pushboolean(lua, 0);
    lua_setfield(lua, guard, "__metatable");
    lua_setmetatable(lua, table);
}

} // namespace

Sandbox::Sandbox(Limits chosen) : limits(std::move(chosen)), m_lua(lua_newstate(allocate, this))
{
    if (!m_lua)
        throw std::bad_alloc();
    *static_cast<Sandbox**>(lua_getextraspace(m_lua)) = this;
}

Sandbox::~Sandbox()
{
    lua_close(m_lua);
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t size)
{
    Sandbox& own = *static_cast<Sandbox*>(sandbox);
    // For a new block, Lua gives its type in place of a size.
    const std::size_t largest = !block && oldSize == LUA_TSTRING ? own.limits.longestText : own.limits.largestBlock;
    oldSize = block ? oldSize : 0;
    if (size == 0) {
        own.m_used -= oldSize;
        std::free(block);
        return nullptr;
    }
    if (size > oldSize && (size > largest || own.m_used + size - oldSize > own.limits.memory))
        return nullptr;
    // One instruction can copy a long text.
    constexpr std::size_t worthCounting = 4096;
    own.m_left -= size > worthCounting && size > oldSize ? static_cast<long long>(size - oldSize) / 256 : 0;
    void* moved = std::realloc(block, size);
    own.m_used += moved ? size - oldSize : 0;
    return moved;
}

void Sandbox::charge(double instructions)
{
    m_left -= static_cast<long long>(std::clamp(instructions, 0.0, 2.0 * static_cast<double>(limits.instructions)));
    if (m_left >= 0 && (!limits.goesOn || limits.goesOn()))
        return;
    // From now on every instruction fails, so that catching the error gains nothing.
    lua_sethook(m_lua, count, LUA_MASKCOUNT, 1);
    const long long millions = limits.instructions / instructionBudget;
    push(m_lua,
         {m_left >= 0 ? "it was cancelled"
                      : fmt::format("it has used up its budget of {} million instructions; is there an endless loop?",
                                    millions == 1 ? "a" : std::to_string(millions))});
    lua_error(m_lua);
}

void Sandbox::count(lua_State* lua, lua_Debug* /*where*/)
{
    of(lua).charge(countedAtOnce);
}

int Sandbox::locate(lua_State* lua)
{
    Error& failure = of(lua).m_failure = {lua_type(lua, 1) == LUA_TSTRING
                                              ? lua_tostring(lua, 1)
                                              : std::string("an error that is a ") + luaL_typename(lua, 1)};
    lua_Debug frame{};
    for (int level = 0; failure.line == 0 && lua_getstack(lua, level, &frame) != 0; ++level) {
        if (lua_getinfo(lua, "Sl", &frame) != 0 && frame.currentline > 0) {
            failure.file = frame.source + 1;
            failure.line = frame.currentline;
        }
    }
    takePlace(failure);
    return 1;
}

Result<> Sandbox::protect(lua_CFunction function, void* argument)
{
    const PlainLocale locale;
    if (lua_checkstack(m_lua, 3) == 0)
        return fail("scripts are nested too deeply");
    const long long outerBudget = std::exchange(m_left, limits.instructions);
    const int top = lua_gettop(m_lua);
    lua_sethook(m_lua, count, LUA_MASKCOUNT, countedAtOnce);
    lua_pushcfunction(m_lua, locate);
    lua_pushcfunction(m_lua, function);
    lua_pushlightuserdata(m_lua, argument);
    const int status = lua_pcall(m_lua, 1, 0, top + 1);
    lua_settop(m_lua, top);
    m_spent = limits.instructions - std::exchange(m_left, outerBudget);
    if (status == LUA_OK)
        return {};
    return status == LUA_ERRRUN ? Failure(m_failure)
           : status == LUA_ERRMEM
               ? fail("it has used up the budget of memory: {} MB in all, {} MB for one table, and {} KB for one text",
                      limits.memory >> 20, limits.largestBlock >> 20, limits.longestText >> 10)
           : status == LUA_ERRERR ? fail("its calls are nested too deeply")
                                  : fail("the computer has run out of memory");
}

void raise(lua_State* lua, const std::string& cause)
{
    luaL_where(lua, 1);
    lua_pushlstring(lua, cause.data(), cause.size());
    lua_concat(lua, 2);
    lua_error(lua);
    std::abort();
}

void addFunctions(lua_State* lua, std::span<const luaL_Reg> functions)
{
    for (const auto& [name, function] : functions) {
        lua_pushcfunction(lua, function);
        lua_setfield(lua, -2, name);
    }
}

void freeze(lua_State* lua, lua_CFunction refusal)
{
    luaL_checkstack(lua, 12, nullptr);
    lua_newtable(lua);
    const int pending = lua_gettop(lua);
    lua_pushvalue(lua, -2);
    noteTable(lua, pending);
    lua_pop(lua, 1);
    for (lua_Integer next = 1; lua_rawgeti(lua, pending, next) != LUA_TNIL; ++next) {
        if (!isFrozen(lua, -1))
            freezeOne(lua, pending + 1, pending, next == 1 && refusal ? refusal : refuseChange);
        lua_settop(lua, pending);
    }
    lua_settop(lua, pending - 1);
}

void pushContents(lua_State* lua, int index)
{
    index = lua_absindex(lua, index);
    if (lua_getmetatable(lua, index) != 0) {
        const bool frozen = lua_rawgetp(lua, -1, &contentsKey) == LUA_TTABLE;
        lua_remove(lua, -2);
        if (frozen)
            return;
        lua_pop(lua, 1);
    }
    lua_pushvalue(lua, index);
}

} // namespace rw::runtime

/// The build has Lua take this for the seed of its hashes, which decides such things as the length of a list with
/// holes.
extern "C" unsigned roomwrightSeed(const char* /*addresses*/, std::size_t /*size*/, unsigned /*time*/)
{
    return 0;
}
