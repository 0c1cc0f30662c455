#pragma once

#include "core/resolve/resolver.h"
#include "editor/scripting/tool_run.h"
#include "runtime-preview/scripting/sandbox.h"

namespace rw::tools {

/// A Lua state with the API, and the project as its scripts have left it so far.
class Session {
public:
    /// For work that was asked for, and can be cancelled.
    static constexpr long long noBudget = 1LL << 60;

    /// The budget is of instructions, for each run.
    Session(Project project, Host where, long long budget);

    static Session& of(lua_State* lua);

    Outcome outcome;
    Host host;
    std::string readOnlyBecause; ///< "by a check", and empty if it can be changed.
    IdSource ids = IdSource::random();
    Random random;
    std::optional<std::vector<Issue>> issues; ///< Once they have been read, with what has been done to them since.

    /// The scene that was last asked about.
    struct LaidOut {
        Project project;
        std::optional<Subject> subject;
        Scene scene;
    };
    LaidOut laidOut;

    /// It has the project as it is now.
    const Resolver& resolver();

    /// Makes this the project, by the line that is running.
    void take(lua_State* lua, Project edited);
    /// Refuses what a linked game's files cannot hold, at the line that brought it about.
    Result<> checkStorable(const Project& start) const;
    /// `require` loads each file again after this.
    void forgetModules(lua_State* lua) const;

    /// An error that names no file is given this one.
    Result<> run(const std::string& file, const std::function<void(lua_State*)>& body);
    /// Pushes a text as a function. False if it is not Lua, and then the reason is pushed instead.
    bool load(lua_State* lua, const std::string& file, std::string_view text) const;
    /// Runs a text, and pushes what it returns.
    void execute(lua_State* lua, const std::string& file, std::string_view text,
                 std::span<const std::string> arguments = {}) const;

private:
    runtime::Sandbox m_sandbox;
    std::optional<Resolver> m_resolver;
    int m_globals = LUA_NOREF;
    std::vector<std::pair<Project, Error>> m_edits; ///< Of a linked project: what each gave, and where it was made.
};

/// The values from an index to the top, as `print` shows them.
std::string shownValues(lua_State* lua, int first);

} // namespace rw::tools
