#pragma once

#include "core/base/random.h"
#include "core/base/result.h"
#include "runtime-preview/engine/value.h"

#include <lua.hpp>

#include <cstddef>
#include <functional>
#include <span>

namespace rw::runtime {

struct Game;

/// A Lua state that can reach nothing outside the game, and in which time and memory are counted.
class Sandbox {
public:
    static constexpr long long instructionBudget = 1'000'000;

    /// Those of a game's scripts, unless others are given.
    struct Limits {
        long long instructions = instructionBudget; ///< For each run.
        std::size_t memory = std::size_t{64} << 20;
        std::size_t largestBlock = std::size_t{4} << 20;
        std::size_t longestText = std::size_t{256} << 10;
        std::function<bool()> goesOn{}; ///< Asked often. A run ends once it says no.
    };

    Sandbox() : Sandbox(Limits{}) {}
    explicit Sandbox(Limits chosen);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }

    /// Calls `body(lua)` with a budget of its own. A Lua error ends it, and is returned with its place if it has one.
    template <class Body>
    Result<> run(Body body)
    {
        return protect(
            [](lua_State* lua) {
                (*static_cast<Body*>(lua_touserdata(lua, 1)))(lua);
                return 0;
            },
            &body);
    }

    /// Counts work that is done outside Lua as so many instructions.
    void charge(double instructions);

    /// Of the last run's budget, to the nearest thousand.
    long long spent() const { return m_spent; }

    Limits limits;
    /// The game that a hook is running in; null while a script loads.
    Game* game = nullptr;
    std::uint32_t self = 0;
    Random* random = nullptr; ///< For `math.random`, in place of the game's.
    /// The actors whose `state` the hook has used. Those tables are in the list at `statesRef` in the registry.
    std::vector<std::uint32_t> openStates;
    int statesRef = LUA_NOREF;

private:
    static void* allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t size);
    static void count(lua_State* lua, lua_Debug* /*where*/);
    static int locate(lua_State* lua);
    Result<> protect(lua_CFunction function, void* argument);

    std::size_t m_used = 0;
    long long m_left = instructionBudget;
    long long m_spent = 0;
    Error m_failure;
    lua_State* m_lua;
};

/// Raises a Lua error at the script's line.
[[noreturn]] void raise(lua_State* lua, const std::string& cause);

template <class... Args>
[[noreturn]] void refuse(lua_State* lua, fmt::format_string<Args...> cause, Args&&... args)
{
    raise(lua, fmt::format(cause, std::forward<Args>(args)...));
}

/// Adds functions to the table on top of the stack.
void addFunctions(lua_State* lua, std::span<const luaL_Reg> functions);

/// Makes the table on top of the stack read only, and all that it holds. Writing to it is refused with `refusal`.
void freeze(lua_State* lua, lua_CFunction refusal = nullptr);
/// Pushes the table that holds a frozen one's contents, or else the table itself.
void pushContents(lua_State* lua, int index);

/// Matching cannot be interrupted, so it is charged beforehand, for the most ways in which the text at 1 could be
/// shared out among the repeats of the pattern at 2. `find` is Lua's own `string.find`.
void chargeForPattern(lua_State* lua, lua_CFunction find);

/// Pushes a table of the parts of Lua's own library that scripts have.
void pushStandardLibrary(lua_State* lua);
void pushMathLibrary(lua_State* lua);

} // namespace rw::runtime
