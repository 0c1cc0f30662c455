#pragma once

#include "core/resolve/resolver.h"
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

/// LDtk's names are plain, and a field has one type for all of its class. So these are settled for a whole project.
class Entities {
public:
    explicit Entities(const Resolver& resolver);

    /// Makes a room's objects entities, and gives their classes the fields that they need.
    void make(const ResolvedRoom& room, const std::string& file, std::vector<Layer>& layers,
              ObjectClasses& classes) const;
    Properties levelFieldsOf(const Room& room) const;
    /// A phrase for each class or property whose name had to change.
    std::vector<std::string> renamings() const;

private:
    struct Kind {
        std::string identifier;
        std::map<std::string, Field> fields; ///< By their names in the project.
        std::set<std::string> identifiers;
    };

    Kind& kindNamed(const std::string& name);
    void note(const std::string& kindName, const Property& property, const Field* known);
    Object entityOf(const ResolvedRoom& room, const Object& object, Vec offset, const std::string& file,
                    ObjectClasses& classes) const;

    std::map<std::string, Kind> m_kinds;
    std::set<std::string> m_identifiers;
};

} // namespace rw::linked
