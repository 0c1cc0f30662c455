#include "core/model/layer_groups.h"

#include <ranges>

namespace rw {
namespace {

/// From the layer itself outwards.
template <class Visit>
void forLayerAndGroups(const Room& room, const Layer& layer, Visit visit)
{
    int nesting = layer.nesting + 1;
    bool reached = false;
    for (const Shared<Layer>& each : std::views::reverse(room.layers)) {
        reached = reached || each->id == layer.id;
        if (reached && each->nesting < nesting) {
            visit(*each);
            nesting = each->nesting;
        }
    }
}

} // namespace

bool isLocked(const Room& room, const Layer& layer)
{
    bool locked = false;
    forLayerAndGroups(room, layer, [&](const Layer& each) { locked = locked || each.locked; });
    return locked;
}

Vec offsetOf(const Room& room, const Layer& layer)
{
    Vec offset{};
    if (layer.as<TerrainLayer>())
        return offset;
    forLayerAndGroups(room, layer, [&](const Layer& each) { offset += each.look.offset; });
    return offset;
}

} // namespace rw
