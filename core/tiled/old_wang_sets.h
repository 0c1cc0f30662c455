#pragma once

#include <pugixml.hpp>

/// What a <tileset> of Tiled before 1.5 says about terrain, in the form that Tiled has used since.
namespace rw::tiled {

/// Gives Wang sets one list of colours in place of those of corners and of edges, and each tile eight numbers. Flipped
/// tiles, which have had no place since, are removed; returns how many.
int upgradeWangSets(pugi::xml_node tileset);

/// Adds to `sets` the corner set that the tileset's <terraintypes> amount to, if it has any.
void addTerrainsAsWangSet(pugi::xml_node tileset, pugi::xml_node sets);

} // namespace rw::tiled
