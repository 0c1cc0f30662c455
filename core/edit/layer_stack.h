#pragma once

#include "core/model/project.h"

namespace rw {

using Layers = std::vector<Shared<Layer>>;

/// A room being edited, and the range of its list that holds one layer and its members.
struct LayerStack {
    Room room;
    std::ptrdiff_t first = 0;
    std::ptrdiff_t end = 0;

    static Result<LayerStack> at(const Room& room, Id layer);
    static Result<LayerStack> at(const Project& project, const std::string& room, Id layer);

    /// -1 outside the list.
    int nestingAt(std::ptrdiff_t index) const;
    Layers taken() const { return {room.layers.begin() + first, room.layers.begin() + end}; }
    void erase() { room.layers.erase(room.layers.begin() + first, room.layers.begin() + end); }
    Result<> insert(std::ptrdiff_t index, Layers layers, int nesting);
};

std::string unusedLayerName(const Room& room, const std::string& wanted);
bool holdsTerrain(const Layers& layers);
/// With its settings, but no cells or objects.
Layer emptied(Layer layer);

} // namespace rw
