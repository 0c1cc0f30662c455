#include "runtime-preview/scripting/game_api.h"

#include <algorithm>

namespace rw::runtime {

Game& gameOf(lua_State* lua)
{
    Game* game = Sandbox::of(lua).game;
    if (!game)
        refuse(lua, "the game is not running while a script loads; do this in a hook, such as start");
    return *game;
}

Entity* findEntity(const Game& game, std::uint32_t id)
{
    if (Entity* entity = game.entity(id); entity || id == 0)
        return entity;
    const auto born = std::ranges::find(game.scratch.born, id, &Entity::id);
    return born == game.scratch.born.end() ? nullptr : &*born;
}

const Body& ownBody(lua_State* lua)
{
    const Entity* own = findEntity(gameOf(lua), Sandbox::of(lua).self);
    return (own ? own : gameOf(lua).player())->body;
}

const std::string& classOfEntity(const Game& game, const Entity& entity)
{
    const Marker* marker = entity.isObject ? game.markerOf(entity) : nullptr;
    return marker ? marker->source->className : game.kindOf(entity).name;
}

} // namespace rw::runtime
