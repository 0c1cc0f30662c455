#include "runtime-preview/engine/level.h"

#include <ranges>

namespace rw::runtime {

const TerrainType* LevelRoom::terrainAt(Vec point) const
{
    return content->terrainAt(floorDiv(floored(point) - bounds.origin(), content->room->tileSize));
}

const LevelRoom* Level::roomAt(Vec point, int depth) const
{
    for (const LevelRoom& room : std::views::reverse(rooms)) {
        if (room.depth == depth && toBox(room.bounds).contains(point))
            return &room;
    }
    return nullptr;
}

Level levelOf(const Scene& scene, const Resolver& resolver)
{
    const Settings& settings = *resolver.project().settings;
    Level level{.bounds = scene.bounds, .movement = settings.movement, .tile = settings.tileSize};
    std::vector<std::optional<std::size_t>> indexOf;
    for (const SceneRoom& placed : scene.rooms) {
        std::shared_ptr<const ResolvedRoom> content = resolver.ground(placed);
        indexOf.push_back(content ? std::optional(level.rooms.size()) : std::nullopt);
        if (content)
            level.rooms.push_back({placed.key, placed.bounds, placed.depth, std::move(content)});
    }
    for (const SceneLink& link : scene.links) {
        const std::optional<std::size_t> from = indexOf[link.from];
        const std::optional<std::size_t> to = indexOf[link.to];
        if (!from || !to)
            continue;
        level.rooms[*from].exits.push_back(*to);
        if (link.twoWay)
            level.rooms[*to].exits.push_back(*from);
    }
    return level;
}

} // namespace rw::runtime
