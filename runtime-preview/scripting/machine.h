#pragma once

#include "runtime-preview/engine/game.h"

#include <memory>

struct lua_State;

namespace rw::runtime {

class Sandbox;

enum class Hook { Start, Step, Touch, Leave, Use, Hurt, Event };
inline constexpr EnumNames<Hook, 7> hookWords{{"start", "step", "touch", "leave", "use", "hurt", "event"}};

/// A property that a script says its objects have.
struct ScriptField {
    std::string name;
    Value usual;
    std::string type; ///< `text`, `number`, `boolean`, or what a text names, such as `sound`.
    std::vector<std::string> choices;
    std::string help;
};

/// Runs a project's scripts. It holds their code and nothing of a game, so any machine of a project will do for any
/// step.
class Machine {
public:
    /// A script that has been run once, to get its table.
    struct Module {
        std::string file;
        std::optional<Error> error;
        int table = 0; ///< These are references in Lua's registry; 0 for none.
        std::array<int, 7> hooks{};
        std::vector<ScriptField> fields;

        bool has(Hook hook) const { return hooks[static_cast<std::size_t>(hook)] != 0; }
    };

    explicit Machine(ByName<Script> scripts);
    ~Machine();

    /// Loads it when it is first asked for.
    const Module& module(const std::string& name);

    /// Calls a hook that the module has. If it fails, what it did to any `self.state` is not kept.
    Result<> call(Game& game, const Module& module, Hook hook, std::uint32_t self, std::span<const Value> arguments);
    /// Calls a function from one of the tables of the game's script, such as `actions`.
    Result<Value> callListed(Game& game, const char* list, const std::string& name, std::uint32_t self,
                             std::span<const Value> arguments);
    /// The values of an expression, as text. It may change the game.
    Result<std::string> evaluate(Game& game, std::uint32_t self, const std::string& expression);
    /// `self.state` as the last call that failed left it; nil if it had not used it.
    const Value& stateAtFailure() const { return m_stateAtFailure; }

    /// The script's `solver`, for an object with these properties. Nil if it has none.
    Result<Value> declared(const std::string& script, const Value& props, Movement movement);

    // For the API.
    void pushProps(lua_State* lua, const Entity* entity);
    const Value& rowOf(const Project& project, const std::string& registry, const std::string& key);

private:
    static int require(lua_State* lua);
    void load(lua_State* lua, const std::string& name, Module& module);
    void pushChunk(lua_State* lua, const std::string& text, const std::string& file) const;
    template <class Body>
    Result<> runIn(Game& game, std::uint32_t self, Body body);

    ByName<Script> m_scripts;
    std::unique_ptr<Sandbox> m_sandbox;
    int m_globals = 0;
    Named<Module> m_modules;
    std::map<std::pair<std::uint64_t, int>, int> m_props; ///< By marker and kind.
    Named<Named<Value>> m_rows;
    Value m_stateAtFailure;
};

/// Every name of the API: `game.flag`, `Actor.x`.
std::vector<std::string> apiNames();

} // namespace rw::runtime
