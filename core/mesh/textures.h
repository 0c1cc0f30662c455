#pragma once

#include "core/mesh/mesh.h"

namespace rw {

/// What textures are made from.
struct ArtSources {
    const ByName<Tileset>& tilesets;
    const ByName<SpriteSheet>& sprites;
    const ByName<Asset>& assets;

    static ArtSources of(const auto& owner) { return {owner.tilesets, owner.sprites, owner.assets}; }
};

/// For the key of a texture that draws on this file.
std::string revisionOf(const ByName<Asset>& assets, const std::string& file);

/// The asset at that path, from the project's folder or from `assets`. If there is none, the path as it is.
std::string assetNamed(const ByName<Asset>& assets, const std::string& name);

Texture imageTexture(const ByName<Asset>& assets, const std::string& file);
Texture tileTexture(const ArtSources& art, const Tile& tile);
/// White, with darker edges. See Material::ruled.
Texture ruledTexture();

/// `TILESET:COLUMN,ROW`, or `TILESET:IMAGE` in a collection.
std::string textureNameOf(const Tile& tile);
/// Nothing if the name is not of that form.
std::optional<Tile> tileNamed(std::string_view name);

/// The name is that of an image, a tile, a sprite or a colour. Nothing if there is no such thing.
std::optional<Material> materialNamed(const ArtSources& art, const std::string& name);

} // namespace rw
