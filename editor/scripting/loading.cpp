#include "editor/scripting/loading.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace rw::tools {
namespace {

constexpr EnumNames<Parameter::Type, 7> parameterWords{{"int", "float", "text", "bool", "choice", "room", "terrain"}};

Parameter readParameter(const Call& call, const Json& given)
{
    using enum Parameter::Type;
    const Json& initial = given["default"];
    const Parameter::Type usual = !given["choices"].isNull()                                 ? Choice
                                  : initial.kind() == Json::Kind::Boolean                    ? Flag
                                  : !initial.number()                                        ? Text
                                  : initial.text().find_first_of(".eE") == std::string::npos ? Integer
                                                                                             : Number;
    Parameter parameter{
        .name = call.textIn(given, "name"),
        .type = call.word(parameterWords, call.textIn(given, "type", std::string(parameterWords.of(usual)))),
        .least = given["min"].number(),
        .most = given["max"].number()};
    if (parameter.name.empty() || parameter.name.find('=') != std::string::npos)
        runtime::refuse(call.lua, "each parameter is a table with a name");
    parameter.title = call.textIn(given, "title", parameter.name);
    for (const Json& choice : given["choices"].items())
        parameter.choices.push_back(choice.text());
    for (const auto& [name, room] : parameter.type == Room ? call.project().rooms : ByName<rw::Room>())
        parameter.choices.push_back(name);
    parameter.choices.resize(parameter.choices.size() + (parameter.type == Terrain ? 1 : 0));
    for (const TerrainType& type :
         parameter.type == Terrain ? call.session.resolver().terrainTypes().all() : std::vector<TerrainType>())
        parameter.choices.push_back(type.key);
    const std::string first =
        !parameter.choices.empty() ? parameter.choices.front()
        : parameter.type == Flag   ? "false"
        : parameter.type <= Number
            ? formatNumber(std::min(parameter.least.value_or(0), parameter.most.value_or(HUGE_VAL)))
            : "";
    // A project may lack the room or the terrain type that a script prefers.
    const Result<Json> preferred = parameter.parse(initial.isNull() ? first : initial.text());
    parameter.initial = preferred || parameter.type < Room ? call.must(preferred) : Json(first);
    return parameter;
}

/// Whether a script that is valid Lua ends by returning a value. Nothing can follow such a statement.
bool returnsSomething(lua_State* lua, const Source& source)
{
    const Session& session = Session::of(lua);
    return !session.load(lua, source.file, source.text + "\n;return")
           && !session.load(lua, source.file, source.text + "\n0");
}

} // namespace

Result<Json> Parameter::parse(std::string_view typed) const
{
    if (type == Type::Text)
        return Json(typed);
    if (type == Type::Flag)
        return typed == "true" || typed == "false" ? Result<Json>(typed == "true")
                                                   : fail("'{}' must be true or false", name);
    if (type >= Type::Choice)
        return std::ranges::count(choices, typed) > 0
                   ? Result<Json>(typed)
                   : fail("'{}' cannot be '{}'; it can be {}", name, typed,
                          fmt::join(std::span(choices).first(std::min<std::size_t>(choices.size(), 12)), ", "));
    const std::optional<double> number = parseNumber(trimmed(typed));
    if (!number || (type == Type::Integer && (*number != std::floor(*number) || std::abs(*number) > 1e15)))
        return fail("'{}' must be a {}", name, type == Type::Integer ? "whole number" : "number");
    if (*number < least.value_or(*number) || *number > most.value_or(*number))
        return fail("'{}' must be at {} {}", name, *number < least ? "least" : "most",
                    formatNumber(*number < least ? *least : *most));
    return type == Type::Integer ? Json(static_cast<long long>(*number)) : Json(*number);
}

Tool toolOnStack(lua_State* lua, const std::string& name)
{
    const int table = lua_gettop(lua);
    Tool tool{name, name};
    if (!lua_istable(lua, table))
        return tool.isCommand = true, tool;
    for (const auto& [hook, has] : {std::pair("command", &tool.isCommand),
                                    {"check", &tool.isCheck},
                                    {"generate", &tool.isGenerator},
                                    {"export", &tool.isFormat}}) {
        *has = lua_getfield(lua, table, hook) == LUA_TFUNCTION;
        if (!*has && !lua_isnil(lua, -1))
            runtime::refuse(lua, "'{}' must be a function", hook);
    }
    lua_getfield(lua, table, "title");
    lua_getfield(lua, table, "parameters");
    Handle project;
    const Call call(lua, project, lua_gettop(lua) - 1);
    tool.title = call.has(1) && !call.text(1).empty() ? call.text(1) : name;
    if (tool.isGenerator) {
        using enum Parameter::Type;
        tool.parameters = {{"seed", "Seed", Integer, 1},
                           {"columns", "Columns", Integer, 48, 1, 512},
                           {"rows", "Rows", Integer, 32, 1, 512}};
    }
    for (const Json listed = call.json(2); const Json& given : listed.items()) {
        const Parameter parameter = readParameter(call, given);
        const auto known = std::ranges::find(tool.parameters, parameter.name, &Parameter::name);
        (known == tool.parameters.end() ? tool.parameters.emplace_back() : *known) = parameter;
    }
    lua_settop(lua, table);
    return tool;
}

Tool pushHook(lua_State* lua, const Source& source, const char* hook)
{
    Session::of(lua).execute(lua, source.file, source.text);
    Tool tool = toolOnStack(lua, source.file);
    if (!lua_istable(lua, -1) || lua_getfield(lua, -1, hook) != LUA_TFUNCTION)
        runtime::refuse(lua, "it returns no table with a function '{}'", hook);
    return tool;
}

Source Source::of(const Project& project, const std::string& name)
{
    const Shared<Script>* script = project.tools.find(name);
    return {editorScripts.fileOf(name), script ? (*script)->text : ""};
}

Tool describeTool(const Project& project, const std::string& name)
{
    constexpr long long loadingBudget = 2'000'000;
    const Source source = Source::of(project, name);
    Session session(project, {}, loadingBudget);
    session.readOnlyBecause = "while a script that ends by returning something is loaded";
    Tool tool{.name = name, .title = name, .isCommand = true};
    const Result<> loaded = session.run(source.file, [&](lua_State* lua) {
        if (!session.load(lua, source.file, source.text))
            lua_error(lua);
        // A plain script is not run until it is asked for.
        if (!returnsSomething(lua, source))
            return;
        session.execute(lua, source.file, source.text);
        tool = toolOnStack(lua, name);
        if (!tool.isCommand && !tool.isCheck && !tool.isGenerator && !tool.isFormat)
            runtime::refuse(
                lua,
                "its table has none of 'command', 'check', 'generate' and 'export'; a library belongs in tools/lib");
    });
    return loaded ? tool : Tool{.name = name, .title = name, .error = loaded.error()};
}

std::vector<std::string> apiNames()
{
    std::vector<std::string> names;
    for (const std::string_view owner : handleWords.words) {
        for (const Member& member : membersOf(handleWords.parse(owner).value()))
            names.push_back(fmt::format("{}.{}", owner, member.name));
    }
    return names;
}

std::vector<Tool> toolsOf(const Project& project)
{
    std::vector<Tool> tools;
    for (const auto& [name, script] : project.tools) {
        if (name.find('/') == std::string::npos)
            tools.push_back(describeTool(project, name));
    }
    return tools;
}

} // namespace rw::tools
