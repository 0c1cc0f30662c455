#pragma once

#include "core/model/project.h"

/// How the things of a project say that they are kept in a game's own files.
namespace rw {

/// The key, in a thing's extras, of an object with its `format` (`tiled`, `ldtk` or `mfdb`), its `file` from the game's
/// folder, its `part` if it is one of many there, and the `name` that it has there.
inline const std::string linkKeyName = "linked";

template <class Thing>
const Json& linkOf(const Thing& thing)
{
    return thing.extras[linkKeyName];
}

template <class Thing>
bool isLinked(const Thing& thing)
{
    return linkOf(thing).isObject();
}

/// True in the extras of a layer of a linked room that the game's file cannot hold, and so is kept in the project.
inline const std::string ownLayerKey = "notInTheGame";

inline bool isOwnLayer(const Layer& layer)
{
    return layer.extras[ownLayerKey].isTrue();
}

/// No file is in these folders of a project. The first stands for the game's, and the second holds the pictures that
/// are made from the game's whenever it is read.
inline const std::string gameAssetsFolder = "assets/game/";
inline const std::string madeAssetsFolder = "assets/game-made/";

inline bool isGameAsset(std::string_view asset)
{
    return asset.starts_with(gameAssetsFolder) || asset.starts_with(madeAssetsFolder);
}

} // namespace rw
