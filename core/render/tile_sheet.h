#pragma once

#include "core/render/image_edits.h"

/// What the edits of sheets share.
namespace rw::sheets {

struct Sheet {
    Tileset tileset;
    SheetGrid grid;
    Pixels pixels;

    Size cells() const { return grid.countIn(pixels.size); }
    void makeRoomFor(Size count) { pixels = resized(pixels, glm::max(pixels.size, grid.sizeFor(count))); }
    Result<Project> keptIn(const Project& project) const
    {
        return withPixels(project.with(tileset), tileset.file, pixels);
    }
};

inline Result<Sheet> sheetOf(const Project& project, const std::string& name)
{
    const Tileset* tileset = project.tileset(name);
    if (!tileset || tileset->isCollection())
        return fail("'{}' is not a tileset of one image", name);
    RW_TRY(Pixels pixels, pixelsOf(project, tileset->file));
    return Sheet{*tileset, {tileset->tileSize, tileset->margin, tileset->spacing}, std::move(pixels)};
}

inline TileKey keyAt(Point cell)
{
    return {.row = cell.y, .column = cell.x};
}

inline bool showsPartOf(const SpriteSheet& sprite, const Rect& region)
{
    const auto overlaps = [&](Point frame) { return sprite.regionOf(frame).overlaps(region); };
    return overlaps(sprite.stillFrame()) || std::ranges::any_of(sprite.animations, [&](const Animation& each) {
               return std::ranges::any_of(each.frames, overlaps);
           });
}

} // namespace rw::sheets
