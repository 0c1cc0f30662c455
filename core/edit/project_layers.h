#pragma once

#include "core/model/project.h"

/// A project defines layers once, in its settings, and a room's layer may follow one of those. The room holds a whole
/// copy of the settings, so that drawing, play and export need only the room; these edits keep the copies in step.

namespace rw {

/// Something about a layer that the project decides, unless a room overrides it. What is shown and locked is always the
/// room's.
struct LayerSetting {
    std::string_view key;
    bool (*agrees)(const Layer& one, const Layer& other);
    void (*copy)(Layer& to, const Layer& from);
};
std::span<const LayerSetting> layerSettings();

/// The project's layer that it follows; null if it is the room's own, or that one is gone.
const Layer* definitionOf(const Project& project, const Layer& layer);
/// Whether the room is meant to have all of the project's layers, which it says by having the project's terrain layer.
bool followsProjectLayers(const Project& project, const Room& room);
/// For an edit that made `after` from `before` in one room.
void noteOverrides(const Project& project, const Layer& before, Layer& after);

/// Makes it the project's, with its members. In each other room a layer of its name and kind follows it, and keeps what
/// differs as overrides; a room with none gets an empty one.
Result<Project> shareLayer(const Project& project, const std::string& room, Id layer);
Result<Project> shareAllLayers(const Project& project, const std::string& room);
/// Every room keeps the layer, as its own.
Result<Project> unshareLayer(const Project& project, Id definition);

/// Rooms follow, but for their overrides.
Result<Project> changeProjectLayer(const Project& project, Id definition, const std::function<void(Layer&)>& change);
/// With no key, all of them.
Result<Project> resetOverrides(const Project& project, const std::string& room, Id layer, std::string_view key = {});
/// From every room, with what is in it.
Result<Project> removeProjectLayer(const Project& project, Id definition);
/// Moves it in the project's list and in every other room, to where it is in this room.
Result<Project> orderProjectLayer(const Project& project, const std::string& room, Id layer);
/// The rooms in which it holds any cells, objects or settings of their own.
std::vector<std::string> roomsUsingLayer(const Project& project, Id definition);

/// After a merge or an edit by hand: gives a room the settings and the layers that the project has now.
Result<Project> updateLayersOf(const Project& project, const std::string& room);

} // namespace rw
