#pragma once

#include "exporters/engines/engine_art.h"
#include "exporters/godot/godot_text.h"

namespace rw::godot {

/// Of the last node: each by its name where Godot allows that, and all of them as `properties`.
void addMetadata(File& file, const Properties& properties);

/// `scenes` are the user's own, by class.
std::string roomText(const engines::Art& art, const ResolvedRoom& room,
                     const std::map<std::string, std::string>& scenes, Warnings& warnings);

} // namespace rw::godot
