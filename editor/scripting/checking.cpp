#include "editor/scripting/loading.h"
#include "importers/export_formats.h"

#include <regex>

namespace rw::tools {
namespace {

/// More would only hide the others.
constexpr std::size_t mostReports = 1000;

/// From the report, which is the first argument.
void readPlace(const Call& call, Problem& problem)
{
    lua_State* lua = call.lua;
    const auto fieldOf = [&](const char* key) {
        lua_getfield(lua, 1, key);
        return Call(lua, call.self, lua_gettop(lua));
    };
    if (const Call room = fieldOf("room"); room.has(1))
        problem.subject = {Subject::Kind::Room, room.name(1)};
    if (const Call object = fieldOf("object"); object.has(1)) {
        const Handle* handle = handleAt(lua, -1);
        if (!handle || handle->kind != Handle::Kind::Object)
            runtime::refuse(lua, "'object' must be an object of a room");
        problem.subject = {Subject::Kind::Room, handle->name};
        problem.object = handle->partId;
    }
    if (const Call x = fieldOf("x"); x.has(1))
        problem.cell = {x.whole(1), fieldOf("y").whole(1)};
    if (const Call registry = fieldOf("registry"); registry.has(1))
        problem.table = registry.name(1);
    if (const Call row = fieldOf("row"); row.has(1))
        problem.row = static_cast<std::size_t>(std::max(row.whole(1), 1) - 1);
}

/// Its upvalues are the problems, and a list of their fixes.
int takeReport(lua_State* lua)
{
    auto& problems = *static_cast<Problems*>(lua_touserdata(lua, lua_upvalueindex(1)));
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checkstack(lua, 16, nullptr);
    for (const char* key : {"message", "severity", "fix", "fix_title", "safe"})
        lua_getfield(lua, 1, key);
    Handle project;
    const Call call(lua, project, lua_gettop(lua) - 4);
    if (lua_type(lua, call.indexOf(1)) != LUA_TSTRING || (call.has(3) && !lua_isfunction(lua, call.indexOf(3))))
        runtime::refuse(lua, "a report needs a message, and its fix must be a function");
    Problem problem{call.has(2) ? call.word(severityWords, call.text(2)) : Problem::Severity::Error, call.text(1)};
    if (call.has(3))
        problem.fix = {.name = call.has(4) && !call.text(4).empty() ? call.text(4) : "Fix it",
                       .safe = call.has(5) && call.flag(5)};
    readPlace(call, problem);
    problems.push_back(std::move(problem));
    lua_pushvalue(lua, call.indexOf(3));
    lua_rawseti(lua, lua_upvalueindex(2), std::ssize(problems));
    return 0;
}

struct Checked {
    Problems found;
    Fixed fixed;
};

/// A fix is a function that the check made, so to apply one the check is run again.
Result<Checked> runCheck(const Project& project, const std::string& name, const Host& host,
                         const std::function<bool(const Problem&)>& fixes)
{
    const Source source = Source::of(project, name);
    Session session(project, {.print = host.print, .goesOn = host.goesOn}, unaskedBudget);
    session.readOnlyBecause = "by a check, but only by its fix";
    Checked checked;
    RW_CHECK(session.run(source.file, [&](lua_State* lua) {
        lua_newtable(lua);
        const int functions = lua_gettop(lua);
        pushHook(lua, source, "check");
        push(lua, Handle{});
        lua_pushlightuserdata(lua, &checked.found);
        lua_pushvalue(lua, functions);
        lua_pushcclosure(lua, takeReport, 2);
        lua_call(lua, 2, 0);
        session.readOnlyBecause.clear();
        for (std::size_t index = 0, count = checked.found.size(); index < count; ++index) {
            Problem& problem = checked.found[index];
            problem.check = "tools/" + name;
            if (problem.fix.name.empty() || !fixes || !fixes(problem))
                continue;
            checked.fixed.problems.push_back(problem);
            lua_rawgeti(lua, functions, static_cast<lua_Integer>(index) + 1);
            lua_call(lua, 0, 0);
        }
    }));
    if (fixes)
        RW_CHECK(session.checkStorable(project));
    checked.fixed.project = std::move(session.outcome.project);
    return checked;
}

Fix withAction(const Problem& problem, const std::string& name)
{
    Fix fix = problem.fix;
    fix.apply = [problem, name](const Project& project, IdSource&) -> Result<Project> {
        bool isFirst = true;
        RW_TRY(const Checked checked, runCheck(project, name, {}, [&](const Problem& other) {
                   return other == problem && std::exchange(isFirst, false);
               }));
        return isFirst ? fail("the check no longer reports this") : Result<Project>(checked.fixed.project);
    };
    return fix;
}

Problem problemOfScript(const Error& error, const std::string& name, Problem::Severity severity)
{
    return {.severity = severity,
            .message = error.text(),
            .check = "editor-script",
            .script = editorScripts.nameIn(error.file).value_or(name),
            .line = error.line,
            .isInTools = true};
}

bool isSilenced(const Project& project, const Problem& problem)
{
    return std::ranges::count(project.settings->silenced, problem.key()) > 0;
}

} // namespace

Problems withToolProblems(Problems problems, const Project& project, const Host& host)
{
    using enum Problem::Severity;
    Problems own;
    for (const Tool& tool : toolsOf(project)) {
        // The folder may be older than editor scripts, and hold Lua that is meant for another program.
        static const std::regex checkFunction(
            R"(\bchecks?\s{0,9}(=\s{0,9}function\s{0,9})?\(\s{0,9}\w{1,40}\s{0,9},\s{0,9}r\w{0,40}\s{0,9}\))");
        const bool mayCheck = tool.error && std::regex_search(Source::of(project, tool.name).text, checkFunction);
        if (tool.error)
            own.push_back(problemOfScript(*tool.error, tool.name, mayCheck ? Error : Warning));
        if (tool.isFormat && findExportFormat(allExportFormats(), tool.name))
            own.push_back(problemOfScript(
                {"a built-in export format has this name; rename the script", editorScripts.fileOf(tool.name)},
                tool.name, Warning));
        if (!tool.isCheck)
            continue;
        Result<Checked> checked = runCheck(project, tool.name, host, {});
        if (!checked) {
            own.push_back(problemOfScript(checked.error(), tool.name, Error));
            continue;
        }
        std::erase_if(checked->found, [&project](const Problem& problem) { return isSilenced(project, problem); });
        std::ranges::stable_sort(checked->found, {}, &Problem::severity);
        for (const Problem& problem : std::span(checked->found).first(std::min(checked->found.size(), mostReports)))
            own.emplace_back(problem).fix = problem.fix.name.empty() ? Fix() : withAction(problem, tool.name);
    }
    std::ranges::copy_if(own, std::back_inserter(problems),
                         [&project](const Problem& problem) { return !isSilenced(project, problem); });
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    return problems;
}

Fixed withToolFixes(Fixed fixed, const Host& host)
{
    for (const Tool& tool : fixed.project.damaged.empty() ? toolsOf(fixed.project) : std::vector<Tool>()) {
        const auto isWanted = [&fixed](const Problem& problem) {
            return problem.fix.safe && !isSilenced(fixed.project, problem);
        };
        const Result<Checked> checked =
            tool.isCheck ? runCheck(fixed.project, tool.name, host, isWanted) : Checked{{}, {fixed.project}};
        if (checked) {
            fixed.project = checked->fixed.project;
            std::ranges::copy(checked->fixed.problems, std::back_inserter(fixed.problems));
        } else if (host.print) {
            host.print("not fixed: " + checked.error().text());
        }
    }
    return fixed;
}

} // namespace rw::tools
