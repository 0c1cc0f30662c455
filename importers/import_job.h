#pragma once

#include "core/model/names.h"
#include "core/resolve/terrain_types.h"
#include "importers/import.h"

#include <set>

namespace rw {

struct ImportedImage {
    std::string asset;
    std::optional<Size> size; ///< Nothing if the image is missing or unreadable.
};

/// An import under way: the project so far, and what every format's reader needs.
class ImportJob {
public:
    ImportJob(const Project& project, ImportOptions chosen)
        : result{project}, options(std::move(chosen)), startedEmpty(project.rooms.empty())
    {
    }

    Imported result;
    ImportOptions options;
    bool startedEmpty; ///< The project had no rooms.
    bool sawCollisionLayer = false;
    IdSource ids = IdSource::random();

    Project& project() { return result.project; }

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
    /// Gives ObjectRules a row for a type of terrain, unless it has one.
    void addTerrainType(const std::string& key, Color color, TerrainShape shape, const std::string& description);
    /// Counts a room as imported, and says so if it has another name than was wanted.
    void noteRoom(const std::string& name, const std::string& wanted, const Path& source);
    /// Adds a site with these instances and links, and a world of it alone.
    Result<> addSiteAndWorld(const Site& site, const std::string& wanted, const Path& source);
    /// Stands for a part of a file, for place().
    static Path partOf(const Path& file, std::string_view key) { return file.string() + '#' + Id{}.derive(key).text(); }

    /// What was imported from this file before; null if nothing was.
    template <class T>
    const T* importedFrom(ByName<T> Project::* things, const Path& source) const
    {
        const std::vector<std::string> marks = pathMarks(source);
        for (const auto& [name, thing] : result.project.*things) {
            if (std::ranges::find(marks, thing->extras[importedFromKey]["path"].text()) != marks.end())
                return thing.get();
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
    /// Hashes of the file's path from the project, if that has a folder yet, and of its full path: enough to know it
    /// again, without putting anyone's folders in the project.
    std::vector<std::string> pathMarks(const Path& source) const;
    /// The asset that an earlier import made of these bytes, even if it has been retouched since.
    std::string assetOnceMadeOf(const std::string& digest) const;

    std::map<std::string, std::string> m_imageDigests; ///< By asset.
    std::map<Path, ImportedImage> m_images;
    std::set<std::string> m_missingAssets;
    std::set<std::string> m_terrainKeys;
    std::set<std::string> m_warned;
};

} // namespace rw
