#include "runtime-preview/scripting/machine.h"

#include "runtime-preview/scripting/game_api.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace rw::runtime {

namespace {

/// A table is shown with what it holds, if that is plain data.
std::string shownText(lua_State* lua, int index)
{
    std::string text = displayText(lua, index);
    if (text != "table" || !lua_istable(lua, index))
        return text;
    lua_pushcfunction(lua, [](lua_State* inner) { return give(inner, Value{textOf(valueAt(inner, 1))}); });
    lua_pushvalue(lua, index);
    if (lua_pcall(lua, 1, 1, 0) == LUA_OK)
        text = textAt(lua, -1);
    lua_pop(lua, 1);
    return text;
}

std::string shownFrom(lua_State* lua, int first)
{
    luaL_checkstack(lua, 4, nullptr);
    std::vector<std::string> parts;
    for (int index = first; index <= lua_gettop(lua); ++index)
        parts.push_back(shownText(lua, index));
    return fmt::format("{}", fmt::join(parts, "\t"));
}

int printLine(lua_State* lua)
{
    Sandbox::of(lua).charge(100);
    const std::string text = shownFrom(lua, 1);
    if (const Game* game = Sandbox::of(lua).game)
        game->report("print").add("text", text);
    return 0;
}

int refuseGlobal(lua_State* lua)
{
    refuse(lua, "'{0}' would be a global; write 'local {0}', or keep it in self.state", displayText(lua, 2));
}

ScriptField fieldOf(const std::string& name, const Value& declared)
{
    const auto text = [&](const char* key) {
        return declared[key].as<std::string>() ? *declared[key].as<std::string>() : "";
    };
    const bool isDetailed = !declared["default"].isNil() || !declared["type"].isNil();
    ScriptField field{name, isDetailed ? declared["default"] : declared, text("type"), {}, text("help")};
    if (field.type.empty())
        field.type = field.usual.number() ? "number" : field.usual.as<bool>() ? "boolean" : "text";
    for (const auto& [place, choice] : declared["choices"].entries())
        field.choices.push_back(choice.as<std::string>() ? *choice.as<std::string>() : textOf(choice));
    return field;
}

/// Pushes a table of the properties, over the defaults of the fields.
void pushWithDefaults(lua_State* lua, const Value& props, std::span<const ScriptField> fields)
{
    std::vector<Value::Entry> entries(props.entries().begin(), props.entries().end());
    for (const ScriptField& field : fields) {
        if (props[field.name].isNil())
            entries.push_back({{field.name}, field.usual});
    }
    push(lua, tableOf(std::move(entries)));
    freeze(lua);
}

/// For an error that Lua gives no place.
void placeAt(Error& error, const std::string& file, int line)
{
    if (error.file.empty()) {
        error.file = file;
        error.line = error.line > 0 ? error.line : line;
    }
}

} // namespace

Machine::Machine(ByName<Script> scripts) : m_scripts(std::move(scripts)), m_sandbox(std::make_unique<Sandbox>())
{
    const Result<> opened = m_sandbox->run([this](lua_State* lua) {
        addActorApi(lua);
        pushStandardLibrary(lua);
        addFunctions(lua, {{{"print", printLine}}});
        lua_pushlightuserdata(lua, this);
        lua_pushcclosure(lua, require, 1);
        lua_setfield(lua, -2, "require");
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -2, "_G");
        lua_newtable(lua);
        addFunctions(lua, storyFunctions());
        addFunctions(lua, worldFunctions());
        lua_setfield(lua, -2, "game");
        freeze(lua, refuseGlobal);
        m_globals = luaL_ref(lua, LUA_REGISTRYINDEX);
    });
    if (!opened)
        throw std::bad_alloc();
}

Machine::~Machine() = default;

void Machine::pushChunk(lua_State* lua, const std::string& text, const std::string& file) const
{
    const std::string_view source = std::string_view(text).substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    if (luaL_loadbufferx(lua, source.data(), source.size(), ('@' + file).c_str(), "t") != LUA_OK)
        lua_error(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_globals);
    lua_setupvalue(lua, -2, 1);
}

void Machine::load(lua_State* lua, const std::string& name, Module& module)
{
    const Shared<Script>* script = m_scripts.find(name);
    if (!script)
        refuse(lua, "there is no such script");
    pushChunk(lua, (*script)->text, module.file);
    lua_call(lua, 0, 1);
    freeze(lua);
    if (!lua_istable(lua, -1) && !isBehaviour(name) && name != gameScript) {
        module.table = luaL_ref(lua, LUA_REGISTRYINDEX);
        return;
    }
    if (!lua_istable(lua, -1))
        refuse(lua, "a script must end by returning its table of hooks");
    for (std::size_t hook = 0; hook < module.hooks.size() && name.find('/') == std::string::npos; ++hook) {
        const std::string word(hookWords.of(static_cast<Hook>(hook)));
        const int type = lua_getfield(lua, -1, word.c_str());
        if (type != LUA_TNIL && type != LUA_TFUNCTION)
            refuse(lua, "'{}' is a hook, and so must be a function", word);
        module.hooks[hook] = std::max(luaL_ref(lua, LUA_REGISTRYINDEX), 0);
    }
    if (isBehaviour(name)) {
        lua_getfield(lua, -1, "fields");
        const Value fields = valueAt(lua, -1);
        for (const auto& [key, declared] : fields.entries()) {
            if (!key.as<std::string>())
                refuse(lua, "'fields' must give each default by its name, as in {{ speed = 3 }}");
            module.fields.push_back(fieldOf(*key.as<std::string>(), declared));
        }
        lua_pop(lua, 1);
    }
    module.table = luaL_ref(lua, LUA_REGISTRYINDEX);
}

const Machine::Module& Machine::module(const std::string& name)
{
    const auto [found, isNew] = m_modules.try_emplace(name);
    Module& module = found->second;
    if (!isNew)
        return module;
    module.file = scriptFile(name);
    // When a script is loaded differs between a run and its replay, so loading cannot see the game.
    Game* game = std::exchange(m_sandbox->game, nullptr);
    if (Result<> loaded = m_sandbox->run([&](lua_State* lua) { load(lua, name, module); }); !loaded) {
        placeAt(loaded.error(), module.file, 1);
        module = {module.file, loaded.error()};
    }
    m_sandbox->game = game;
    return module;
}

int Machine::require(lua_State* lua)
{
    Machine& machine = *static_cast<Machine*>(lua_touserdata(lua, lua_upvalueindex(1)));
    std::string name = textAt(lua, 1);
    std::ranges::replace(name, '.', '/');
    if (!machine.m_scripts.contains(name))
        refuse(lua, "'{}' is not one of the project's scripts", textAt(lua, 1));
    const Module& module = machine.module(name);
    if (module.error) {
        push(lua, {module.error->text()});
        return lua_error(lua);
    }
    if (module.table == 0)
        refuse(lua, "'{}' needs this script while it is itself being loaded", module.file);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, module.table);
    return 1;
}

template <class Body>
Result<> Machine::runIn(Game& game, std::uint32_t self, Body body)
{
    Sandbox& sandbox = *m_sandbox;
    sandbox.game = &game;
    sandbox.self = self;
    sandbox.openStates.clear();
    Result<> ran = sandbox.run([&body](lua_State* lua) {
        body(lua);
        keepStates(lua);
    });
    sandbox.game = nullptr;
    game.scratch.instructions += sandbox.spent();
    if (ran)
        return ran;
    m_stateAtFailure = {};
    const auto own = std::ranges::find(sandbox.openStates, self);
    if (own != sandbox.openStates.end()) {
        // That it cannot be read may be the very failure.
        std::ignore = sandbox.run([&](lua_State* lua) {
            lua_rawgeti(lua, LUA_REGISTRYINDEX, sandbox.statesRef);
            lua_rawgeti(lua, -1, own - sandbox.openStates.begin() + 1);
            m_stateAtFailure = valueAt(lua, -1);
        });
    }
    return ran;
}

Result<> Machine::call(Game& game, const Module& module, Hook hook, std::uint32_t self,
                       std::span<const Value> arguments)
{
    const int function = module.hooks[static_cast<std::size_t>(hook)];
    Result<> ran = runIn(game, self, [&](lua_State* lua) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, function);
        pushActor(lua, self);
        for (const Value& argument : arguments)
            push(lua, argument);
        lua_call(lua, static_cast<int>(arguments.size()) + 1, 0);
    });
    if (!ran) {
        lua_Debug about{};
        std::ignore = m_sandbox->run([&](lua_State* lua) {
            lua_rawgeti(lua, LUA_REGISTRYINDEX, function);
            lua_getinfo(lua, ">S", &about);
        });
        placeAt(ran.error(), module.file, std::max(about.linedefined, 1));
    }
    return ran;
}

Result<Value> Machine::callListed(Game& game, const char* list, const std::string& name, std::uint32_t self,
                                  std::span<const Value> arguments)
{
    const Module& own = module(gameScript);
    if (own.error)
        return Failure(*own.error);
    Value result;
    RW_CHECK(inFile(own.file, runIn(game, self, [&](lua_State* lua) {
                        lua_rawgeti(lua, LUA_REGISTRYINDEX, own.table);
                        if (lua_getfield(lua, -1, list) != LUA_TTABLE
                            || lua_getfield(lua, -1, name.c_str()) != LUA_TFUNCTION)
                            refuse(lua, "its '{}' has no function '{}'", list, name);
                        pushActor(lua, self);
                        for (const Value& argument : arguments)
                            push(lua, argument);
                        lua_call(lua, static_cast<int>(arguments.size()) + 1, 1);
                        result = valueAt(lua, -1);
                    })));
    return result;
}

Result<std::string> Machine::evaluate(Game& game, std::uint32_t self, const std::string& expression)
{
    const std::string file = "console.lua";
    std::string text;
    Result<> ran = runIn(game, self, [&](lua_State* lua) {
        const int first = lua_gettop(lua) + 1;
        pushChunk(lua, "local self = ... return " + expression, file);
        pushActor(lua, self);
        lua_call(lua, 1, LUA_MULTRET);
        text = lua_gettop(lua) < first ? "nil" : shownFrom(lua, first);
    });
    if (!ran)
        return Failure(ran.error().file == file || ran.error().file.empty() ? Error{ran.error().cause} : ran.error());
    return text;
}

Result<Value> Machine::declared(const std::string& script, const Value& props, Movement movement)
{
    const Module& own = module(script);
    if (own.error)
        return Failure(*own.error);
    Value result;
    RW_CHECK(inFile(own.file, m_sandbox->run([&](lua_State* lua) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, own.table);
        if (lua_getfield(lua, -1, "solver") == LUA_TFUNCTION) {
            pushWithDefaults(lua, props, own.fields);
            push(lua, {std::string(movementWords.of(movement))});
            lua_call(lua, 2, 1);
        }
        result = valueAt(lua, -1);
    })));
    return result;
}

void Machine::pushProps(lua_State* lua, const Entity* entity)
{
    constexpr std::size_t mostKept = 4096;
    const Game& game = gameOf(lua);
    const Marker* marker = entity ? game.markerOf(*entity) : nullptr;
    const std::pair key(marker ? marker->id : 0, entity ? entity->kind : -1);
    if (const auto kept = m_props.find(key); kept != m_props.end())
        return void(lua_rawgeti(lua, LUA_REGISTRYINDEX, kept->second));
    if (m_props.size() >= mostKept) {
        for (const auto& [old, reference] : std::exchange(m_props, {}))
            luaL_unref(lua, LUA_REGISTRYINDEX, reference);
    }
    const std::string script = entity ? game.kindOf(*entity).script : "";
    pushWithDefaults(lua, marker ? marker->source->props : Value(),
                     script.empty() ? std::span<const ScriptField>() : module(script).fields);
    lua_pushvalue(lua, -1);
    m_props[key] = luaL_ref(lua, LUA_REGISTRYINDEX);
}

const Value& Machine::rowOf(const Project& project, const std::string& registry, const std::string& key)
{
    static const Value nil;
    const auto [rows, isNew] = m_rows.try_emplace(registry);
    const Table& table = project.registry(registry)->table;
    for (std::size_t row = 0; isNew && !table.columns().empty() && row < table.rows.size(); ++row)
        rows->second.try_emplace(table.cell(row, 0).text(), valueOf(table.record(row)));
    const auto row = rows->second.find(key);
    return row == rows->second.end() ? nil : row->second;
}

std::vector<std::string> apiNames()
{
    std::vector<std::string> names;
    for (const std::string& name : actorApiNames())
        names.push_back("Actor." + name);
    for (const std::span<const luaL_Reg> functions : {storyFunctions(), worldFunctions()}) {
        for (const luaL_Reg& function : functions)
            names.push_back(std::string("game.") + function.name);
    }
    return names;
}

} // namespace rw::runtime
