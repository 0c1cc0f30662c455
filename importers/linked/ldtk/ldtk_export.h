#pragma once

#include "core/model/project.h"
#include "exporters/engines/engine_art.h"

/// An export for LDtk is a save of a linked project into an empty `.ldtk` file. These make rooms into what that holds.
namespace rw::linked {

/// Tiles that are cut from pictures of what LDtk's layers cannot hold: turned or oversized tiles, images and tile
/// objects.
class CutTiles {
public:
    static std::string nameFor(int gridSize) { return fmt::format("/cut-{}", gridSize); }

    TileLayer cut(const QImage& picture, int gridSize);
    /// Each with its image.
    std::vector<std::pair<Tileset, QImage>> tilesets() const;

private:
    struct Sheet {
        std::map<std::vector<Pixel>, int> numbers;
        Pixels pixels;
    };
    std::map<int, Sheet> m_sheets;
};

/// The layers of a room, from the bottom up. Each has one tileset, by the name of a sheet, and square cells.
std::vector<Layer> ldtkLayersFor(const engines::Art& art, CutTiles& cut, const ResolvedRoom& room,
                                 ImageLibrary& images);

/// Makes a room's objects entities, and gives their classes the fields that they need.
void makeEntities(const ResolvedRoom& room, const std::string& file, std::vector<Layer>& layers,
                  ObjectClasses& classes);
/// With a name and a type that LDtk allows.
Property ldtkPropertyOf(Property property);

} // namespace rw::linked
