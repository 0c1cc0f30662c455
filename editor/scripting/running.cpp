#include "core/base/text.h"
#include "core/edit/room_edits.h"
#include "editor/scripting/loading.h"
#include "exporters/export_job.h"
#include "importers/export_formats.h"

namespace rw::tools {
namespace {

Result<Json> parametersFrom(const Tool& tool, const std::vector<std::string>& words)
{
    Json values = Json::object();
    std::string names;
    for (const Parameter& parameter : tool.parameters) {
        values.add(parameter.name, parameter.initial);
        names += (names.empty() ? "" : ", ") + parameter.name;
    }
    for (const std::string& word : words) {
        const std::size_t sign = word.find('=');
        const auto parameter = std::ranges::find(tool.parameters, word.substr(0, sign), &Parameter::name);
        if (sign == std::string::npos || parameter == tool.parameters.end())
            return fail("'{}' is not NAME=VALUE for one of its parameters, which are: {}", word,
                        names.empty() ? "none" : names);
        RW_TRY(values.edit(parameter->name), parameter->parse(word.substr(sign + 1)));
    }
    return values;
}

/// The function is on top of the stack.
void callGenerator(lua_State* lua, const Tool& tool, const std::string& name, const std::vector<std::string>& words)
{
    Handle project;
    const Call call(lua, project, 1);
    const Json values = call.must(parametersFrom(tool, words));
    const Size size(call.wholeIn(values, "columns", 1), call.wholeIn(values, "rows", 1));
    call.edit(newRoom(call.project(), name, size, call.project().settings->tileSize, call.session.ids));
    call.session.random = {static_cast<std::uint64_t>(values["seed"].integer().value_or(0))};
    push(lua, Handle::of(Handle::Kind::Room, *call.project().room(name)));
    runtime::push(lua, runtime::valueOf(values));
    lua_call(lua, 2, 0);
}

/// The table is on top of the stack.
void runTable(lua_State* lua, const Source& source, std::vector<std::string> words)
{
    const std::string stem = std::filesystem::path(source.file).stem().string();
    const Tool tool = toolOnStack(lua, stem);
    if (tool.isCommand) {
        Handle project;
        lua_getfield(lua, -1, "command");
        push(lua, project);
        runtime::push(lua, runtime::valueOf(Call(lua, project, 1).must(parametersFrom(tool, words))));
        lua_call(lua, 2, 0);
    } else if (tool.isGenerator) {
        const auto named =
            std::ranges::find_if(words, [](const std::string& word) { return word.starts_with("name="); });
        const std::string name = named == words.end() ? stem : named->substr(named->find('=') + 1);
        words.erase(named, named + (named == words.end() ? 0 : 1));
        lua_getfield(lua, -1, "generate");
        callGenerator(lua, tool, name, words);
    } else if (tool.isCheck || tool.isFormat) {
        runtime::refuse(lua, "it has no command; in the folder tools, it is run by 'roomwright {}'",
                        tool.isCheck ? "check" : "export --format " + stem);
    }
}

int writeOutput(lua_State* lua)
{
    auto& job = *static_cast<ExportJob*>(lua_touserdata(lua, lua_upvalueindex(1)));
    const std::string given = runtime::textAt(lua, 1);
    const Path file = Path(given).lexically_normal();
    if (!staysInside(given) || !file.has_filename() || file == "."
        || given.find_first_of(std::string_view("\\\0", 2)) != std::string::npos
        || findInvalidUtf8(given) != std::string::npos)
        runtime::refuse(lua, "'{}' is not a file inside the output folder", given);
    job.files.write(file, runtime::textAt(lua, 2));
    return 0;
}

Result<> runFormat(ExportJob& job, const std::string& name, const Host& host)
{
    const Source source = Source::of(job.project, name);
    Session session(job.project, host, Session::noBudget);
    session.readOnlyBecause = "by an export";
    return session.run(source.file, [&](lua_State* lua) {
        pushHook(lua, source, "export");
        push(lua, Handle{});
        lua_pushlightuserdata(lua, &job);
        lua_pushcclosure(lua, writeOutput, 1);
        lua_call(lua, 2, 0);
    });
}

/// A list is shown by its first items.
std::string shownResult(lua_State* lua, int index, int depth)
{
    constexpr int mostItems = 24;
    luaL_checkstack(lua, 4, nullptr);
    if (!lua_istable(lua, index) || depth > 2) {
        lua_pushvalue(lua, index);
        std::string text = shownValues(lua, lua_gettop(lua));
        lua_pop(lua, 1);
        return text;
    }
    std::string text;
    const int top = lua_gettop(lua);
    lua_pushnil(lua);
    for (int count = 0; count <= mostItems && lua_next(lua, index) != 0; ++count, lua_pop(lua, 1)) {
        text += count == 0 ? "" : ", ";
        text += count == mostItems ? "…"
                                   : (lua_isinteger(lua, top + 1) != 0 ? "" : shownResult(lua, top + 1, 3) + " = ")
                                         + shownResult(lua, top + 2, depth + 1);
    }
    lua_settop(lua, top);
    return '{' + text + '}';
}

} // namespace

Result<Outcome> runScript(const Project& project, const Source& source, const std::vector<std::string>& words,
                          const Host& host)
{
    Session session(project, host, Session::noBudget);
    RW_CHECK(session.run(source.file, [&](lua_State* lua) {
        session.execute(lua, "arguments", "arg = { ... }", words);
        session.execute(lua, source.file, source.text, words);
        if (lua_istable(lua, -1))
            runTable(lua, source, words);
    }));
    RW_CHECK(inFile(source.file, session.checkStorable(project)));
    return std::move(session.outcome);
}

Result<Outcome> runGenerator(const Project& project, const Source& source, const std::string& room,
                             const std::vector<std::string>& words, const Host& host, Asked asked)
{
    Session session(project, host, asked == Asked::Yes ? Session::noBudget : unaskedBudget);
    RW_CHECK(session.run(source.file,
                         [&](lua_State* lua) { callGenerator(lua, pushHook(lua, source, "generate"), room, words); }));
    RW_CHECK(inFile(source.file, session.checkStorable(project)));
    return std::move(session.outcome);
}

ExportFormats exportFormatsOf(const Project& project, const Host& host)
{
    ExportFormats formats = allExportFormats();
    for (ExportFormat& format : formats) {
        format.write = [write = format.write, goesOn = host.goesOn](ExportJob& job) {
            return write(job).and_then([&] { return !goesOn || goesOn() ? Result<>() : fail("it was cancelled"); });
        };
    }
    for (const Tool& tool : toolsOf(project)) {
        // One that does not load is offered too, if it may be a format, so that exporting says why.
        const bool mayBe = tool.error && Source::of(project, tool.name).text.find("export") != std::string::npos;
        if ((tool.isFormat || mayBe) && !findExportFormat(formats, tool.name))
            formats.push_back({tool.name, tool.title,
                               [name = tool.name, host](ExportJob& job) { return runFormat(job, name, host); },
                               ExportFormat::Baking::None});
    }
    return formats;
}

Result<Outcome> Console::run(const Project& project, const std::string& line, const Host& host)
{
    const std::string file = "console";
    if (!m_session)
        m_session = std::make_shared<Session>(project, host, Session::noBudget);
    Session& session = *m_session;
    session.outcome = {project};
    session.host = host;
    session.issues.reset();
    Result<> ran = session.run(file, [&](lua_State* lua) {
        session.forgetModules(lua);
        const int top = lua_gettop(lua);
        if (!session.load(lua, file, "return " + line) && (lua_pop(lua, 1), !session.load(lua, file, line)))
            lua_error(lua);
        lua_call(lua, 0, LUA_MULTRET);
        std::string shown;
        for (int index = top + 1, last = lua_gettop(lua); index <= last; ++index)
            shown += (index > top + 1 ? ", " : "") + shownResult(lua, index, 0);
        if (lua_gettop(lua) > top && host.print && (shown != "nil" || session.outcome.project == project))
            host.print(shown);
    });
    ran = ran.and_then([&] { return session.checkStorable(project); });
    if (ran)
        return std::move(session.outcome);
    // A line has no place worth naming.
    Error error = ran.error();
    return Failure(
        error.file != file
            ? error
            : Error{error.cause.starts_with(file + ":1: ") ? error.cause.substr(file.size() + 4) : error.cause});
}

} // namespace rw::tools
