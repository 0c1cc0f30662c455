#include "core/edit/layer_stack.h"

#include "core/base/limits.h"
#include "core/edit/lookup.h"
#include "core/model/names.h"

namespace rw {

Result<LayerStack> LayerStack::at(const Room& room, Id layer)
{
    if (!room.layer(layer))
        return fail("room '{}' has no layer {}", room.name, layer.text());
    LayerStack stack{room,
                     std::ranges::find(room.layers, room.layer(layer), &Shared<Layer>::get) - room.layers.begin()};
    for (stack.end = stack.first + 1; stack.nestingAt(stack.end) > stack.nestingAt(stack.first);)
        ++stack.end;
    return stack;
}

Result<LayerStack> LayerStack::at(const Project& project, const std::string& room, Id layer)
{
    RW_TRY(const Room* found, lookUpRoom(project, room));
    return at(*found, layer);
}

int LayerStack::nestingAt(std::ptrdiff_t index) const
{
    return index >= 0 && index < std::ssize(room.layers) ? room.layers[index]->nesting : -1;
}

Result<> LayerStack::insert(std::ptrdiff_t index, Layers layers, int nesting)
{
    if (room.layers.size() + layers.size() > limits::layers)
        return fail("room '{}' is at the limit of {} layers", room.name, limits::layers);
    const int shift = nesting - layers.front()->nesting;
    for (Shared<Layer>& each : layers) {
        Layer layer = *each;
        layer.nesting += shift;
        if (layer.nesting + (layer.as<GroupLayer>() ? 1 : 0) > limits::groupNesting)
            return fail("groups would be nested past the limit of {}", limits::groupNesting);
        each = std::move(layer);
    }
    room.layers.insert(room.layers.begin() + index, layers.begin(), layers.end());
    return {};
}

std::string unusedLayerName(const Room& room, const std::string& wanted)
{
    return unusedName(wanted, [&](const std::string& name) {
        return std::ranges::any_of(room.layers, [&](const Shared<Layer>& other) { return other->name == name; });
    });
}

bool holdsTerrain(const Layers& layers)
{
    return std::ranges::any_of(layers, [](const Shared<Layer>& layer) { return layer->as<TerrainLayer>(); });
}

Layer emptied(Layer layer)
{
    layer.locked = false;
    layer.extras = layer.as<UnknownLayer>() ? layer.extras : Json();
    std::visit(
        [](auto& content) {
            if constexpr (requires { content.cells; }) {
                content.cells = {};
                content.legend.clear();
            }
            if constexpr (requires { content.loose; }) {
                content.loose = {};
                content.kept = {};
            }
            if constexpr (requires { content.objects; })
                content.objects = {};
        },
        layer.content);
    return layer;
}

} // namespace rw
