#include "importers/import.h"

#include "core/database/database.h"
#include "core/edit/asset_edits.h"
#include "core/foreign/file_properties.h"
#include "core/json/json_scanner.h"
#include "importers/formats.h"
#include "importers/import_job.h"

namespace rw {
namespace {

/// What a file is told by.
struct Clues {
    Path file;
    std::string_view text;
    std::set<std::string> keys; ///< At the top of a JSON object.

    bool has(const char* key) const { return keys.contains(key); }
};

struct Format {
    /// The first that says so gets to read the file, and to explain any fault.
    bool (*recognises)(const Clues& clues);
    Result<> (*read)(ImportJob& job, const Path& file, std::string text);
};

bool isGrid(const Clues& clues)
{
    const std::string extension = foldCase(clues.file.extension().string());
    const std::string_view firstLine = clues.text.substr(0, clues.text.find('\n'));
    return !clues.text.starts_with('{') && !clues.text.starts_with('[')
           && clues.text.find('\0') == std::string_view::npos
           && (extension == ".csv" || extension == ".tsv" || firstLine.find_first_of(",;\t") != std::string_view::npos);
}

constexpr Format formats[] = {
    {[](const Clues& clues) {
         return clues.text.starts_with('<') || clues.has("object") || clues.has("tilewidth")
                || clues.has("tiledversion") || clues.has("orientation");
     },
     importTiled},
    {[](const Clues& clues) { return clues.has("maps") || clues.has("patterns") || clues.has("onlyShowAdjacentMaps"); },
     importTiledWorld},
    {[](const Clues& clues) {
         return clues.has("jsonVersion") || clues.has("__header__") || clues.has("defs") || clues.has("layerInstances");
     },
     importLdtk},
    {[](const Clues& clues) { return clues.has("propertyTypes") || clues.has("folders"); }, importTiledProject},
    {[](const Clues& clues) { return clues.has("frames") && clues.has("meta"); }, importAsepriteSheet},
    {isGrid, importCsv},
};

Result<std::set<std::string>> keysOf(std::string_view text)
{
    std::set<std::string> keys;
    JsonScanner scanner(text);
    if (!scanner.enter('{'))
        return keys;
    for (std::string key; scanner.nextKey(key); scanner.skip())
        keys.insert(key);
    RW_CHECK(scanner.finish());
    return keys;
}

} // namespace

Result<> importFile(ImportJob& job, const Path& file)
{
    if (isFolder(file))
        return isDatabase(file) ? importDatabase(job, file) : fail("this is a folder, and not that of an MFDB");
    if (const std::string extension = foldCase(file.extension().string());
        extension == ".ase" || extension == ".aseprite")
        return importAseprite(job, file);
    RW_TRY(std::string text, job.read(file));
    job.gameFolder = file.parent_path();
    if (trimmed(text).empty())
        return fail("the file is empty");
    RW_TRY(const std::set<std::string> keys, keysOf(text));
    const Clues clues{file, trimmed(text), keys};
    for (const Format& format : formats) {
        if (!text.starts_with("PK\3\4") && format.recognises(clues))
            return !job.game || format.read != importCsv ? format.read(job, file, std::move(text))
                                                         : fail("a CSV grid cannot be edited in place");
    }
    if (text.starts_with("PK\3\4") || isDatabase(file))
        return importDatabase(job, file);
    return fail("this is not a file that can be imported; Roomwright reads Tiled maps, tilesets and worlds, LDtk "
                "projects, MFDB games, BEJSON tables, CSV grids and Aseprite sprites");
}

Result<Imported> importFiles(const Project& project, std::span<const Path> files, const ImportOptions& options)
{
    ImportJob job(project, options);
    for (const Path& file : files)
        RW_CHECK(inFile(file.string(), importFile(job, file)));

    Imported& result = job.result;
    if (!options.collisionLayer.empty() && !job.sawCollisionLayer)
        result.warnings.push_back({fmt::format("no layer that can collide is named '{}'", options.collisionLayer)});
    if (project.rooms.empty() && !result.rooms.empty()) {
        Settings settings = *result.project.settings;
        settings.tileSize = result.project.room(result.rooms.front())->geometry().groundTile();
        result.project.settings = std::move(settings);
    }
    std::vector<std::string> added;
    project.assets.diff(result.project.assets,
                        [&](const std::string& file, const Shared<Asset>* old, const Shared<Asset>*) {
                            if (!old && !file.starts_with(gameFilesFolder) && !job.isOnlyNamed(file))
                                added.push_back(file);
                        });
    RW_TRY(result.project, listAssets(result.project, added, job.ids));
    if (!result.subject && !result.rooms.empty())
        result.subject = Subject{Subject::Kind::Room, result.rooms.front()};
    return std::move(result);
}

} // namespace rw
