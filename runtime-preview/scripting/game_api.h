#pragma once

#include "runtime-preview/engine/game.h"
#include "runtime-preview/scripting/lua_values.h"

/// What scripts can call. `resources/scripting/roomwright.lua` describes all of it.
namespace rw::runtime {

/// Raises an error while a script loads, since there is no game yet.
Game& gameOf(lua_State* lua);
/// Also one that was born in this step. Null if there is none.
Entity* findEntity(const Game& game, std::uint32_t id);
/// The body of the hook's own actor, or for the game's script the player's.
const Body& ownBody(lua_State* lua);
/// Its class, or its row of ActorStats.
const std::string& classOfEntity(const Game& game, const Entity& entity);

/// Gives actors their fields and methods.
void addActorApi(lua_State* lua);
std::vector<std::string> actorApiNames();
/// Keeps what a hook has made of the `state` tables that it used.
void keepStates(lua_State* lua);

// The functions of `game`.
std::span<const luaL_Reg> storyFunctions();
std::span<const luaL_Reg> worldFunctions();

} // namespace rw::runtime
