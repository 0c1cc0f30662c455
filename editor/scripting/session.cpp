#include "editor/scripting/session.h"

#include "core/base/text.h"
#include "core/issues/tracker.h"
#include "core/store/storage.h"
#include "editor/scripting/bindings.h"

#include <chrono>

namespace rw::tools {
namespace {

/// Its address is the session's key in Lua's registry.
const char sessionKey = 0;

int printValues(lua_State* lua)
{
    if (const std::string line = shownValues(lua, 1); Session::of(lua).host.print)
        Session::of(lua).host.print(line);
    return 0;
}

/// Its upvalue is Lua's own `pcall`. An error takes as long to catch as thousands of instructions do to run.
int catchErrors(lua_State* lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    runtime::Sandbox::of(lua).charge(lua_toboolean(lua, 1) != 0 ? 0 : 5000);
    return lua_gettop(lua);
}

int seedRandom(lua_State* lua)
{
    Session::of(lua).random = {static_cast<std::uint64_t>(luaL_checkinteger(lua, 1))};
    return 0;
}

/// Its upvalue holds what has been loaded, and false for what is being.
int requireTool(lua_State* lua)
{
    std::string name = runtime::textAt(lua, 1);
    std::ranges::replace(name, '.', '/');
    const std::string file = editorScripts.fileOf(name);
    const int known = lua_getfield(lua, lua_upvalueindex(1), name.c_str());
    if (known == LUA_TBOOLEAN && lua_toboolean(lua, -1) == 0)
        runtime::refuse(lua, "{} requires itself, or failed before", file);
    if (known != LUA_TNIL)
        return 1;
    const Shared<Script>* script = Session::of(lua).outcome.project.tools.find(name);
    if (!script)
        runtime::refuse(lua, "there is no {}", file);
    lua_pushboolean(lua, 0);
    lua_setfield(lua, lua_upvalueindex(1), name.c_str());
    Session::of(lua).execute(lua, file, Script(**script).text);
    if (lua_toboolean(lua, -1) == 0)
        lua_pushboolean(lua, 1);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, lua_upvalueindex(1), name.c_str());
    return 1;
}

} // namespace

Result<> Outcome::writeIssues(const std::filesystem::path& database) const
{
    if (issues.empty())
        return {};
    return Tracker(database).write([this](Tracker::Session& session) -> Result<> {
        for (const auto& [number, change] : issues) {
            RW_TRY(Issue issue, number == 0 ? Issue() : session.issue(number));
            change(issue);
            RW_CHECK(session.put(std::move(issue)));
        }
        return {};
    });
}

Session::Session(Project project, Host where, long long budget)
    : outcome{std::move(project)},
      host(std::move(where)),
      m_sandbox({budget, std::size_t{1} << 30, std::size_t{512} << 20, std::size_t{256} << 20})
{
    m_sandbox.random = &random;
    const Result<> opened = m_sandbox.run([this](lua_State* lua) {
        lua_pushlightuserdata(lua, this);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &sessionKey);
        runtime::pushStandardLibrary(lua);
        runtime::addFunctions(lua, {{{"print", printValues}}});
        lua_getfield(lua, -1, "pcall");
        lua_pushcclosure(lua, catchErrors, 1);
        lua_setfield(lua, -2, "pcall");
        lua_getfield(lua, -1, "math");
        runtime::addFunctions(lua, {{{"randomseed", seedRandom}}});
        lua_pop(lua, 1);

        push(lua, Handle{});
        lua_setfield(lua, -2, "project");
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -2, "_G");
        m_globals = luaL_ref(lua, LUA_REGISTRYINDEX);
        forgetModules(lua);
    });
    if (!opened)
        throw std::bad_alloc();
}

void Session::forgetModules(lua_State* lua) const
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_globals);
    lua_pushliteral(lua, "require");
    lua_newtable(lua);
    lua_pushcclosure(lua, requireTool, 1);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

void Session::take(lua_State* lua, Project edited)
{
    constexpr std::size_t mostRemembered = 20'000;
    outcome.project = std::move(edited);
    lua_Debug place;
    if (outcome.project.storage && m_edits.size() < mostRemembered && lua_getstack(lua, 1, &place) != 0
        && lua_getinfo(lua, "Sl", &place) != 0)
        m_edits.emplace_back(outcome.project,
                             place.currentline > 0 ? Error{"", place.source + 1, place.currentline} : Error());
}

Result<> Session::checkStorable(const Project& start) const
{
    const Result<Project> whole = start.storage ? completeEdit(start, outcome.project) : start;
    if (whole)
        return {};
    const auto first = std::ranges::partition_point(
        m_edits, [&](const auto& edit) { return completeEdit(start, edit.first).has_value(); });
    if (first == m_edits.end())
        return Failure(whole.error());
    return Failure({completeEdit(start, first->first).error().cause, first->second.file, first->second.line});
}

Session& Session::of(lua_State* lua)
{
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &sessionKey);
    auto* session = static_cast<Session*>(lua_touserdata(lua, -1));
    lua_pop(lua, 1);
    return *session;
}

const Resolver& Session::resolver()
{
    if (m_resolver)
        m_resolver->setProject(outcome.project);
    return m_resolver ? *m_resolver : m_resolver.emplace(outcome.project);
}

Result<> Session::run(const std::string& file, const std::function<void(lua_State*)>& body)
{
    // Some edits, such as a rename, take far longer than they are charged for.
    using Clock = std::chrono::steady_clock;
    const Clock::time_point end =
        m_sandbox.limits.instructions == noBudget ? Clock::time_point::max() : Clock::now() + std::chrono::seconds(20);
    m_sandbox.limits.goesOn = [this, end] { return (!host.goesOn || host.goesOn()) && Clock::now() < end; };
    m_edits.clear();
    Result<> ran = inFile(file, m_sandbox.run([&body](lua_State* lua) { body(lua); }));
    if (!ran && Clock::now() >= end)
        ran.error().cause = "it has used up its budget of 20 seconds; is there an endless loop?";
    return ran;
}

bool Session::load(lua_State* lua, const std::string& file, std::string_view text) const
{
    if (luaL_loadbufferx(lua, text.data(), text.size(), ('@' + file).c_str(), "t") != LUA_OK)
        return false;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_globals);
    lua_setupvalue(lua, -2, 1);
    return true;
}

void Session::execute(lua_State* lua, const std::string& file, std::string_view text,
                      std::span<const std::string> arguments) const
{
    if (!load(lua, file, text))
        lua_error(lua);
    luaL_checkstack(lua, static_cast<int>(arguments.size()), nullptr);
    for (const std::string& argument : arguments)
        runtime::push(lua, {argument});
    lua_call(lua, static_cast<int>(arguments.size()), 1);
}

std::string shownValues(lua_State* lua, int first)
{
    std::string line;
    for (int index = first, last = lua_gettop(lua); index <= last; ++index) {
        const Handle* handle = handleAt(lua, index);
        line += index > first ? "\t" : "";
        if (handle && handle->kind == Handle::Kind::Object) {
            const auto part = [&](const char* name) {
                lua_getfield(lua, index, name);
                std::string text = runtime::displayText(lua, -1);
                lua_pop(lua, 1);
                return text;
            };
            line += fmt::format(
                "{} at {},{} in '{}'",
                trimmed(fmt::format("{} {}", part("class").empty() ? "Object" : part("class"), part("name"))),
                part("x"), part("y"), handle->name);
            continue;
        }
        line += !handle                                 ? runtime::displayText(lua, index)
                : handle->kind == Handle::Kind::Project ? "project"
                : handle->kind == Handle::Kind::Issue   ? fmt::format("Issue {}", handle->place)
                : handle->partId || !handle->part.empty()
                    ? fmt::format("{} {} of '{}'", handleWords.of(handle->kind),
                                  handle->partId ? handle->partId.text() : handle->part, handle->name)
                    : fmt::format("{} '{}'", handleWords.of(handle->kind), handle->name);
    }
    return line;
}

} // namespace rw::tools
