#pragma once

#include "editor/scripting/session.h"
#include "runtime-preview/scripting/lua_values.h"

/// How the API's fields and functions are written.
namespace rw::tools {

/// What a script holds of a thing. It names it, and so stays good as the project changes.
struct Handle {
    enum class Kind { Project, Room, Layer, Object, Site, Instance, World, Registry, Tileset, Sprite, Image, Issue };

    Kind kind = Kind::Project;
    std::string name{};    ///< Of the thing, or of the room or site that it is in,
    Id id{};               ///< which it is found by after a rename.
    std::string part{};    ///< An instance's id.
    Id partId{};           ///< A layer's or an object's.
    std::size_t place = 0; ///< An issue's number, or where an object was last found in its layer,
    Id layer{};            ///< and that layer.

    static Handle of(Kind kind, const auto& thing) { return {kind, thing.name, thing.id}; }
};

/// What a field or a function gives.
struct Reply {
    struct OnStack {};

    Reply() = default;
    template <class T>
        requires std::is_constructible_v<Json, T>
    Reply(T plain) : value(Json(std::move(plain)))
    {
    }
    Reply(Handle handle) : value(std::move(handle)) {}
    Reply(std::vector<Handle> handles) : value(std::move(handles)) {}
    Reply(OnStack pushed) : value(pushed) {}

    std::variant<Json, Handle, std::vector<Handle>, OnStack> value;
};

/// One use of a field or a function. Whatever goes wrong raises a Lua error at the script's line.
class Call {
public:
    Call(lua_State* state, Handle& own, int first) : lua(state), session(Session::of(state)), self(own), m_first(first)
    {
    }

    lua_State* lua;
    Session& session;
    Handle& self;

    const Project& project() const { return session.outcome.project; }
    /// Makes this the project.
    Reply edit(Result<Project> edited) const;
    void checkMayEdit() const;
    void charge(double instructions) const { runtime::Sandbox::of(lua).charge(instructions); }

    template <class T>
    T must(Result<T> result) const
    {
        if (!result)
            runtime::raise(lua, result.error().text());
        if constexpr (!std::is_void_v<T>)
            return std::move(*result);
    }

    /// The thing that `self` names or is in.
    template <class T>
    const T& find(const ByName<T>& things, std::string_view kind) const
    {
        if (const Shared<T>* found = things.find(self.name); found && (*found)->id == self.id)
            return **found;
        for (const auto& [name, thing] : things) {
            if (thing->id == self.id)
                return self.name = name, *thing;
        }
        runtime::refuse(lua, "the {} '{}' is no longer there", kind, self.name);
    }

    // Arguments count from 1, after `self`. The value that a field is given is the first.
    int indexOf(int argument) const { return m_first + argument - 1; }
    bool has(int argument) const { return !lua_isnoneornil(lua, indexOf(argument)); }
    std::string text(int argument) const;
    /// That, or the name of a thing; or of an instance, its id.
    std::string name(int argument) const;
    int whole(int argument) const;
    double number(int argument) const { return runtime::numberAt(lua, indexOf(argument)); }
    bool flag(int argument) const;
    Point point(int argument) const { return {whole(argument), whole(argument + 1)}; }
    /// From four, or else `all`. It must be inside that.
    Rect area(int argument, const Rect& all) const;
    /// An object or an instance stands for its id, and any other thing for its name.
    Json json(int argument) const;
    /// A table whose keys are all among these words. It may be left out.
    Json options(int argument, std::string_view keys) const;

    // Of a value in such a table.
    std::string textIn(const Json& options, std::string_view key, const std::string& usual = {}) const;
    double numberIn(const Json& options, std::string_view key, double usual) const;
    int wholeIn(const Json& options, std::string_view key, int usual) const;
    template <class Enum, std::size_t Count>
    Enum word(const EnumNames<Enum, Count>& words, const std::string& given) const
    {
        if (const std::optional<Enum> found = words.parse(given))
            return *found;
        runtime::refuse(lua, "'{}' is not {}", given, words.choices());
    }

private:
    int m_first;
};

struct Member {
    using Function = Reply (*)(Call&);
    enum class Kind { Field, Method };

    const char* name;
    Kind kind;
    Function get;
    Function set = nullptr;
};
using Members = std::span<const Member>;
inline constexpr Member::Kind field = Member::Kind::Field;
inline constexpr Member::Kind method = Member::Kind::Method;

// Each is in a file of its topic.
Members projectMembers();
Members roomMembers();
Members layerMembers();
Members objectMembers();
Members siteMembers();
Members instanceMembers();
Members worldMembers();
Members registryMembers();
Members tilesetMembers();
Members spriteMembers();
Members imageMembers();
Members issueMembers();

inline constexpr EnumNames<Handle::Kind, 12> handleWords{{"project", "Room", "Layer", "Object", "Site", "Instance",
                                                          "World", "Registry", "Tileset", "Sprite", "Image", "Issue"}};
Members membersOf(Handle::Kind kind);

void push(lua_State* lua, Handle handle);
/// Null if what is there is none.
Handle* handleAt(lua_State* lua, int index);

// For all that has properties.
Json jsonOf(const Properties& properties);
/// So that writing into it is an error, and is not lost in silence.
Reply readOnly(const Call& call, const Json& properties);
/// Of the type that a class or its old value gives it, or else that its value has. Nil takes it away.
Result<Properties> withProperty(Properties properties, const std::string& name, const Json& value,
                                const ObjectClass* kind = nullptr);

Reply listIssues(Call& call);
Reply addIssue(Call& call);

} // namespace rw::tools
