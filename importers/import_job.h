#pragma once

#include "core/model/names.h"
#include "core/resolve/terrain_types.h"
#include "importers/game_reading.h"
#include "importers/import.h"

#include <set>
#include <typeindex>

namespace rw {

namespace tiled {
class TilesetReader;
}

struct ImportedImage {
    std::string asset;
    std::optional<Size> size; ///< Nothing if the image is missing or unreadable.
};

/// For a terrain type that has none of its own: a middling colour that its key always gives.
Color colorForKey(const std::string& key);

/// An import under way: the project so far, and what every format's reader needs.
class ImportJob {
public:
    ImportJob(const Project& project, ImportOptions chosen)
        : result{project}, options(std::move(chosen)), startedEmpty(project.rooms.empty())
    {
    }

    Imported result;
    ImportOptions options;
    bool startedEmpty; ///< The project had no rooms. For a linked game, this is the first time that it is read.
    bool sawCollisionLayer = false;
    IdSource ids = IdSource::random();
    Path gameFolder; ///< That of the map or project being read, from which its game finds other files.

    GameReading* game = nullptr; ///< With one, nothing is copied, and each thing says where in the game it is.
    std::shared_ptr<tiled::TilesetReader> tiledTilesets;
    std::set<Path> searchedFolders; ///< For a project file of Tiled's.

    Project& project() { return result.project; }

    /// A game's file that is missing is watched for.
    bool exists(const Path& file) const;
    /// What a thing of a linked game has in its extras.
    Json linkTo(const Path& source, std::string_view name) const;

    /// The file as UTF-8, without a byte-order mark. Fails if the import has been cancelled.
    Result<std::string> read(const Path& file) const;
    /// Each warning is reported once.
    void warn(Error warning);

    /// Copies an image into the assets under its own name, or with a number if a different one has that name.
    /// A missing image is a warning at `mention`; it still gets a name, so that it can be put there later.
    ImportedImage addImage(const Path& file, Error mention);
    /// Any file, under its name or with a number; returns its asset. With no bytes it only gets a name.
    std::string addFile(const Path& name, const Result<std::string>& bytes);
    /// An image that is no file of its own.
    ImportedImage addImage(const Path& name, const Result<std::string>& bytes, Error mention);
    /// Copies in the file that a property of `from` names, and returns what the property is to say. One that is not
    /// copied is named from `gameFolder`, with a warning at `mention`.
    std::string addNamedFile(const Path& from, const std::string& written, const std::function<Error()>& mention);
    /// Whether the asset came by that way, and is of no type that the Assets registry lists.
    bool isOnlyNamed(const std::string& asset) const { return m_namedOnly.contains(asset); }

    /// Gives ObjectRules a row for a type of terrain. A row that it has takes a shape that is not open, unless a room
    /// has that type already, which is a warning.
    void addTerrainType(const std::string& key, Color color, TerrainShape shape, const std::string& description);
    /// Counts a room as imported, and says so if it has another name than was wanted.
    void noteRoom(const std::string& name, const std::string& wanted, const Path& source);
    /// Adds a site with these instances and links, and a world of it alone, which gets its properties.
    Result<> addSiteAndWorld(const Site& site, const std::string& wanted, const Path& source);
    /// Stands for a part of a file, for place().
    Path partOf(const Path& file, std::string_view key);
    template <class T>
    const T* importedFrom(ByName<T> Project::* things, const Path& source) const
    {
        for (const std::string& mark : pathMarks(source)) {
            const std::map<std::string, std::string>& names = knownOf(things).byMark;
            if (const Shared<T>* thing = names.contains(mark) ? (result.project.*things).find(names.at(mark)) : nullptr)
                return thing->get();
        }
        return nullptr;
    }

    template <class T>
    using Build = std::function<Result<T>(const std::string& name, Id id)>;

    /// Adds the thing that `build` makes, and returns its name. What came from the same file
    /// before is replaced, but only if the file has changed. Of other things of that name, one that was imported
    /// equal is reused, and any other is left alone. `source` is empty for a thing that is only a part of its file.
    template <class T>
    Result<std::string> place(ByName<T> Project::* things, std::string_view kind, std::string_view wanted,
                              const Path& source, const std::type_identity_t<Build<T>>& build);

private:
    /// Of the things of one kind, so that placing another does not read them all.
    struct Known {
        std::map<std::string, std::string> byMark;
        std::set<Id> ids;
    };

    template <class T>
    Known& knownOf(ByName<T> Project::* things) const
    {
        const auto [known, isNew] = m_known.try_emplace(typeid(T));
        for (const auto& [name, thing] : isNew ? result.project.*things : ByName<T>()) {
            known->second.byMark.emplace(game ? linkOf(*thing)["file"].text() + '#' + linkOf(*thing)["part"].text()
                                              : thing->extras[importedFromKey]["path"].text(),
                                         name);
            known->second.ids.insert(thing->id);
        }
        return known->second;
    }

    template <class T>
    Result<std::string> link(ByName<T> Project::* things, std::string_view kind, std::string_view wanted,
                             const Path& source, const Build<T>& build);

    std::optional<Size> measured(const Path& name, const Result<std::string>& bytes, Error mention);
    void reshapeTerrainType(const std::string& key, TerrainShape shape);
    /// Hashes of the file's path from the project, if that has a folder yet, and of its full path: enough to know it
    /// again, without putting anyone's folders in the project.
    std::vector<std::string> pathMarks(const Path& source) const;
    /// The asset that an earlier import made of these bytes, even if it has been retouched since.
    std::string assetOnceMadeOf(const std::string& digest);

    std::map<std::string, std::string> m_imageDigests; ///< By asset.
    std::map<Path, ImportedImage> m_images;
    std::set<std::string> m_missingAssets;
    mutable std::map<std::type_index, Known> m_known;
    std::optional<std::map<std::string, std::string>> m_earlierAssets; ///< By digest.
    std::map<Path, std::string> m_namedFiles;
    std::set<std::string> m_namedOnly;
    std::set<std::string> m_notedRooms;
    std::map<std::string, TerrainShape> m_terrainShapes;
    std::set<std::string> m_warned;
    std::map<Path, std::pair<Path, std::string>> m_parts;
};

} // namespace rw
