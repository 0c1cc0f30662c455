#include "editor/viewport/tile_animator.h"

#include "core/resolve/live_room.h"
#include "core/terrain/auto_tiler.h"

namespace rw::editor {
namespace {

std::vector<std::string> tilesetsOf(const ResolvedRoom& room)
{
    std::set<std::string> names;
    const auto add = [&names](const std::vector<TileSource>& legend) {
        for (const TileSource& source : legend)
            names.insert(source.tileset);
    };
    for (const ResolvedLayer& layer : room.layers) {
        if (const auto* tiles = layer.layer->as<TileLayer>())
            add(tiles->legend);
        if (layer.tiler)
            add(layer.tiler->legend());
        if (const auto* objects = layer.layer->as<ObjectLayer>()) {
            for (const Shared<Object>& object : objects->objects)
                names.insert(object->tile.tileset);
        }
    }
    return {names.begin(), names.end()};
}

} // namespace

std::optional<long long> TileAnimator::animate(std::vector<ShownRoom>& rooms, long long time)
{
    auto earlier = std::exchange(m_rooms, {});
    std::optional<long long> next;
    for (ShownRoom& room : rooms) {
        m_rooms.insert(earlier.extract(room.content));
        const auto [found, isNew] = m_rooms.try_emplace(room.content);
        Animated& own = found->second;
        if (isNew)
            own.tilesets = tilesetsOf(*room.content);
        if (isNew || (own.span && (time < own.span->first || time >= own.span->second))) {
            own.span = stillSpanAround(*room.content, own.tilesets, time);
            const auto timed = own.span ? std::make_shared<ResolvedRoom>(*room.content) : nullptr;
            if (timed)
                timed->time = time;
            own.shown = timed;
        }
        if (own.span) {
            room.content = own.shown;
            next = std::min(next.value_or(own.span->second), own.span->second);
        }
    }
    return next;
}

} // namespace rw::editor
