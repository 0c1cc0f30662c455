#include "importers/import.h"

#include "core/edit/asset_edits.h"
#include "importers/import_job.h"
#include "importers/tiled/tiled_formats.h"

namespace rw {
namespace {

struct Format {
    std::string_view description;
    /// Whether the text may be of this format. The first that says so gets to read it, and to explain any fault.
    bool (*recognises)(std::string_view text);
    Result<> (*read)(ImportJob& job, const Path& file, std::string text);
};

constexpr Format formats[] = {
    {"Tiled maps and tilesets in XML (.tmx, .tsx)", tiled::isXml, tiled::importXml},
    {"Tiled worlds (.world)", tiled::isWorld, tiled::importWorld},
};

Result<> importFile(ImportJob& job, const Path& file)
{
    RW_TRY(std::string text, job.read(file));
    if (trimmed(text).empty())
        return fail("the file is empty");
    std::string known;
    for (const Format& format : formats) {
        if (format.recognises(text))
            return format.read(job, file, std::move(text));
        known.append(known.empty() ? "" : " and ").append(format.description);
    }
    return fail("this is not a file that can be imported; Roomwright reads {}", known);
}

} // namespace

Result<Imported> importFiles(const Project& project, std::span<const Path> files, const ImportOptions& options)
{
    ImportJob job(project, options);
    for (const Path& file : files)
        RW_CHECK(inFile(file.string(), importFile(job, file)));

    Imported& result = job.result;
    if (!options.collisionLayer.empty() && !job.sawCollisionLayer)
        result.warnings.push_back(
            {fmt::format("no map has a tile or object layer named '{}'", options.collisionLayer)});
    if (project.rooms.empty() && !result.rooms.empty()) {
        Settings settings = *project.settings;
        settings.tileSize = result.project.room(result.rooms.front())->tileSize;
        result.project.settings = std::move(settings);
    }
    IdSource ids = IdSource::random();
    for (const auto& [file, asset] : ByName<Asset>(result.project.assets)) {
        if (!project.assets.contains(file)) {
            RW_TRY(result.project, listAsset(result.project, file, ids));
        }
    }
    if (!result.subject && !result.rooms.empty())
        result.subject = Subject{Subject::Kind::Room, result.rooms.front()};
    return std::move(result);
}

} // namespace rw
