#include "core/mesh/textures.h"

#include "core/base/text.h"
#include "core/picture/tile_art.h"

namespace rw {
namespace {

Texture spriteTexture(const ArtSources& art, const Shared<SpriteSheet>& sprite)
{
    const Rect region = sprite->regionOf(sprite->stillFrame());
    return {.key = fmt::format("{} {} {} {} {}", revisionOf(art.assets, sprite->file), region.x, region.y, region.width,
                               region.height),
            .size = sprite->frameSize,
            .assets = art.assets,
            .draw = [sprite](Surface& surface, const Box& box) {
                drawSpriteFrame(surface, *sprite, sprite->stillFrame(), 0, box, missingColor);
            }};
}

} // namespace

std::string revisionOf(const ByName<Asset>& assets, const std::string& file)
{
    const Shared<Asset>* asset = assets.find(file);
    return asset ? file + ' ' + (*asset)->revision.text() : "missing";
}

std::string assetNamed(const ByName<Asset>& assets, const std::string& name)
{
    return !assets.contains(name) && assets.contains("assets/" + name) ? "assets/" + name : name;
}

Texture imageTexture(const ByName<Asset>& assets, const std::string& file)
{
    return {.key = revisionOf(assets, file),
            .image = file,
            .assets = assets,
            .draw = [file](Surface& surface, const Box& box) {
                const Surface::Image image = surface.image(file, {}, white);
                image.area().empty() ? drawMissing(surface, box) : surface.drawImage(image, image.area(), 0, box);
            }};
}

Texture tileTexture(const ArtSources& art, const Tile& tile)
{
    const Shared<Tileset>* tileset = art.tilesets.find(tile.tileset);
    const TilePicture picture = (tileset ? (*tileset)->pictureOf(tile.key) : std::nullopt).value_or(TilePicture());
    const std::optional<Color> clear = tileset ? (*tileset)->transparent : std::nullopt;
    const Rect& region = picture.region;
    return {.key = fmt::format("{} {} {} {} {} {} {}", revisionOf(art.assets, picture.file), region.x, region.y,
                               region.width, region.height, tile.flips, clear ? clear->text() : ""),
            .size = region.size(),
            .assets = art.assets,
            .draw = [picture, clear, flips = tile.flips](Surface& surface, const Box& box) {
                const Surface::Image image = surface.image(picture.file, clear, white);
                image.area().overlaps(picture.region) ? surface.drawImage(image, picture.region, flips, box)
                                                      : drawMissing(surface, box);
            }};
}

Texture ruledTexture()
{
    return {.key = "ruled", .size = Size(32), .draw = [](Surface& surface, const Box& box) {
                surface.fill(box, {218, 218, 218});
                surface.fill(box.grown(-box.width / 32), white);
            }};
}

std::string textureNameOf(const Tile& tile)
{
    return tile.key.image.empty() ? fmt::format("{}:{},{}", tile.tileset, tile.key.column, tile.key.row)
                                  : fmt::format("{}:{}", tile.tileset, tile.key.image);
}

std::optional<Tile> tileNamed(std::string_view name)
{
    const std::size_t colon = name.rfind(':');
    if (colon == std::string_view::npos)
        return std::nullopt;
    Tile tile{std::string(trimmed(name.substr(0, colon)))};
    const std::vector<std::string_view> parts = split(name.substr(colon + 1), ',');
    const long long column = parts.size() == 2 ? parseInteger(trimmed(parts[0])).value_or(-1) : -1;
    const long long row = parts.size() == 2 ? parseInteger(trimmed(parts[1])).value_or(-1) : -1;
    if (std::in_range<std::uint16_t>(column) && std::in_range<std::uint16_t>(row))
        tile.key = {.row = static_cast<int>(row), .column = static_cast<int>(column)};
    else
        tile.key.image = trimmed(name.substr(colon + 1));
    return tile;
}

std::optional<Material> materialNamed(const ArtSources& art, const std::string& name)
{
    const auto with = [&name](Texture texture) {
        return Material{.name = name, .texture = std::make_shared<const Texture>(std::move(texture))};
    };
    if (const std::string file = assetNamed(art.assets, name); art.assets.contains(file))
        return with(imageTexture(art.assets, file));
    if (const Shared<SpriteSheet>* sprite = art.sprites.find(name))
        return with(spriteTexture(art, *sprite));
    if (const std::optional<Color> color = Color::parse(name))
        return Material{.name = name, .color = *color, .ruled = true};
    const std::optional<Tile> tile = tileNamed(name);
    const Shared<Tileset>* tileset = tile ? art.tilesets.find(tile->tileset) : nullptr;
    if (!tileset)
        return std::nullopt;
    const bool isThere = (*tileset)->isCollection()
                             ? (*tileset)->pictureOf(tile->key).has_value()
                             : tile->key.image.empty()
                                   && Rect::at({}, (*tileset)->gridSize()).contains({tile->key.column, tile->key.row});
    return isThere ? std::optional(with(tileTexture(art, *tile))) : std::nullopt;
}

} // namespace rw
