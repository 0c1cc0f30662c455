#include "core/foreign/tiled_conventions.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/foreign/linked.h"

namespace rw::tiled {
namespace {

constexpr std::pair<std::uint32_t, Flips> flags[] = {
    {0x80000000, flipHorizontal}, {0x40000000, flipVertical}, {0x20000000, flipDiagonal}, {0x10000000, turnThird}};

/// Going there and back leaves dust, which would go into files.
Vec withoutDust(Vec value)
{
    return {std::round(value.x * 1e6) / 1e6 + 0.0, std::round(value.y * 1e6) / 1e6 + 0.0};
}

} // namespace

Flips flipsOf(std::uint32_t gid)
{
    Flips flips = 0;
    for (const auto& [flag, flip] : flags)
        flips |= (gid & flag) ? flip : 0;
    return flips;
}

std::uint32_t flagsOf(Flips flips)
{
    std::uint32_t bits = 0;
    for (const auto& [flag, flip] : flags)
        bits |= (flips & flip) ? flag : 0;
    return bits;
}

std::optional<Color> parseColor(std::string_view text)
{
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    if (text.size() == 8)
        return Color::parse(fmt::format("#{}{}", text.substr(2), text.substr(0, 2)));
    return Color::parse(fmt::format("#{}", text));
}

std::string colorText(Color color)
{
    const std::string css = color.text();
    return "#" + css.substr(7) + css.substr(1, 6);
}

Object toMapSpace(Object object, const GridGeometry& grid, const Tileset* tileset)
{
    if (!grid.style.isIsometric())
        return object;
    const bool isTile = object.shape == Shape::Tile;
    const Vec anchor = isTile ? objectAnchor(tileset, grid.style) : Vec();
    object.position = withoutDust(
        grid.toGround(object.hasBox() ? object.toRoom((anchor - object.pivot) * object.size) : object.position));
    object.pivot = isTile ? objectAnchor(tileset) : Vec();
    return object;
}

Object fromMapSpace(Object object, const GridGeometry& grid, const Tileset* tileset)
{
    if (!grid.style.isIsometric())
        return object;
    object.position = grid.toPicture(object.position);
    object.pivot = object.shape == Shape::Tile ? objectAnchor(tileset, grid.style) : object.pivot;
    object.slant = object.hasPicture() ? 0 : grid.slant();
    return object;
}

Vec objectAnchor(const Tileset* tileset, const GridStyle& grid)
{
    const std::string alignment = tileset ? tileset->extras[notesKey]["objectalignment"].text() : "";
    if (alignment.empty() || alignment == "unspecified")
        return {grid.isIsometric() ? 0.5 : 0, 1};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

bool fitsGrid(const Tileset& tileset)
{
    return tileset.extras[notesKey]["tilerendersize"].text() == "grid";
}

bool keepsAspect(const Tileset& tileset)
{
    return tileset.extras[notesKey]["fillmode"].text() == "preserve-aspect-fit";
}

double opacityOf(const Object& object)
{
    return std::clamp(parseNumber(object.extras[notesKey]["opacity"].text()).value_or(1), 0.0, 1.0);
}

bool isNamedAsInFront(std::string_view layerName)
{
    const std::string name = foldCase(layerName);
    return name.starts_with("above") || name.starts_with("foreground") || name.starts_with("overhead");
}

int notedColumnsOf(const Tileset& tileset)
{
    const long long columns = linkOf(tileset)["columns"].integer().value_or(tileset.gridSize().x);
    return tileset.isCollection() ? 0 : static_cast<int>(std::clamp<long long>(columns, 1, limits::imageSide));
}

} // namespace rw::tiled
