#include "core/base/limits.h"

#include "core/json/json_scanner.h"
#include "core/layout/seams.h"
#include "importers/formats.h"
#include "importers/tiled/tmx_map.h"
#include "importers/tiled/tmx_properties.h"

#include <QRegularExpression>

namespace rw::tiled {
namespace {

/// Half the limit, since an infinite map's origin is still to be added.
constexpr IntRange positionRange{-limits::coordinate / 2, limits::coordinate / 2};

struct Entry {
    Path file;
    Point position{};
    Size size{}; ///< Often wrong or absent, so it is used only when the map is missing.
    std::size_t offset = 0;
    bool isByPattern = false;
};

Entry readEntry(const Path& world, const Json& json, JsonFaults& faults)
{
    JsonFields fields(json, faults);
    return {followPath(world, fields.text("fileName")),
            {fields.integer("x", positionRange, 0), fields.integer("y", positionRange, 0)},
            {fields.integer("width", positionRange, 0), fields.integer("height", positionRange, 0)},
            json.offset()};
}

/// A pattern places each map of the world's folder by two numbers in its name.
void expandPattern(const Path& world, const Json& json, JsonFaults& faults, std::vector<Entry>& entries)
{
    JsonFields fields(json, faults);
    const QRegularExpression pattern(QString::fromStdString(fields.text("regexp")));
    if (!pattern.isValid() || pattern.captureCount() != 2)
        return fields.reject("regexp", "must be a regular expression with two captures, for x and y");
    const Vec step(fields.integer("multiplierX", positionRange, 1), fields.integer("multiplierY", positionRange, 1));
    const Vec start(fields.integer("offsetX", positionRange, 0), fields.integer("offsetY", positionRange, 0));

    std::set<Path> names;
    std::error_code error;
    for (std::filesystem::directory_iterator file(realPath(world.parent_path()), error), end; file != end;
         file.increment(error))
        names.insert(file->path().filename());
    for (const Path& name : names) {
        const QRegularExpressionMatch match = pattern.match(QString::fromStdString(name.string()));
        if (!match.hasMatch() || !isFile(world.parent_path() / name))
            continue;
        const Point position = rounded(start + step * Vec(match.captured(1).toInt(), match.captured(2).toInt()));
        if (std::max(std::abs(position.x), std::abs(position.y)) > positionRange.high)
            return fields.reject(
                "regexp", fmt::format("puts '{}' past the limit of {} pixels", name.string(), positionRange.high));
        entries.push_back({world.parent_path() / name, position, {}, json.offset(), true});
    }
}

Result<std::vector<Entry>> readEntries(const Path& file, std::string_view text, const Json& json)
{
    if (!json.find("maps") && !json.find("patterns") && json["type"].text() != "world")
        return fail("this is not a Tiled world: it has no 'maps' or 'patterns'");
    JsonFaults faults(text);
    JsonFields world(json, faults);
    std::vector<Entry> entries;
    for (const Json& entry : world.list("maps"))
        entries.push_back(readEntry(file, entry, faults));
    for (const Json& pattern : world.list("patterns"))
        expandPattern(file, pattern, faults, entries);
    return faults.orValue(std::move(entries));
}

/// It must not take the name of some other room, which would then stand in its place.
Instance standInFor(const ImportJob& job, const Entry& entry)
{
    const Room* earlier = job.importedFrom(&Project::rooms, entry.file);
    const bool hasSize = entry.size.x > 0 && entry.size.y > 0;
    return {.room =
                earlier ? earlier->name : unusedName(usableName(entry.file.stem().string()), job.result.project.rooms),
            .position = entry.position,
            .standInSize = hasSize ? std::optional(entry.size) : std::nullopt};
}

Result<Instance> importEntry(ImportJob& job, TilesetReader& tilesets, const Entry& entry)
{
    if (const Room* known = job.game ? job.importedFrom(&Project::rooms, entry.file) : nullptr)
        return Instance{.room = known->name, .position = entry.position + pictureOriginOf(*known)};
    RW_TRY(std::string text, job.read(entry.file));
    XmlFile xml(entry.file, std::move(text));
    RW_TRY(const ImportedMap map, importMap(job, tilesets, xml));
    return Instance{.room = map.room, .position = entry.position + map.origin};
}

} // namespace

} // namespace rw::tiled

namespace rw {

Result<> importTiledWorld(ImportJob& job, const Path& file, std::string text)
{
    using namespace tiled;
    const auto warnAt = [&](std::size_t offset, std::string cause) {
        Error warning = errorAt(text, offset, std::move(cause));
        warning.file = file.string();
        job.warn(std::move(warning));
    };
    RW_TRY(const Json json, parseJson(text));
    RW_TRY(const std::vector<Entry> entries, readEntries(file, text, json));
    if (entries.empty())
        warnAt(0, "the world has no maps: it lists none, and no file matches its patterns");

    if (!job.tiledTilesets)
        job.tiledTilesets = std::make_shared<TilesetReader>(job);
    if (job.game && !json["patterns"].empty())
        job.game->listedFolders.insert(job.game->keyOf(file.parent_path()));
    std::map<const Entry*, Instance> found;
    for (const Entry& entry : entries) {
        if (!job.exists(entry.file))
            warnAt(entry.offset, fmt::format("the map '{}' is missing; its place is kept", entry.file.string()));
        else if (Result<Instance> instance = importEntry(job, *job.tiledTilesets, entry))
            found[&entry] = std::move(*instance);
        else if (job.game)
            job.game->faults.push_back(inFile(entry.file.string(), instance).error());
        else
            return Failure(instance.error());
    }
    XmlFile own(file, toText(Json::object().add("properties", json["properties"])));
    job.gameFolder = file.parent_path();
    addNamedFiles(job, own);
    XmlFields fields(own, own.root());
    Site site{.properties = readProperties(fields, {})};
    RW_CHECK(own.status());
    Json notes;
    for (const std::string& key : json.keys()) {
        if (key != "type" && key != "maps" && key != "patterns" && key != "properties")
            notes.addUnless(key == "onlyShowAdjacentMaps" ? Json(false) : Json(), key, json[key]);
    }
    site.extras = extrasWith(std::move(notes));
    for (const Entry& entry : entries) {
        Instance instance = found.contains(&entry) ? found[&entry] : standInFor(job, entry);
        instance.order = static_cast<int>(site.instances.size());
        if (job.game && (entry.isByPattern || !found.contains(&entry)))
            instance.extras.add(
                linkKeyName,
                Json().add("file", job.game->keyOf(entry.file)).addUnless(false, "byPattern", entry.isByPattern));
        const std::string id =
            unusedNameAmongMany(instance.room, [&](const std::string& other) { return site.instance(other); });
        site.instances = site.instances.with(id, std::move(instance));
    }
    return job.addSiteAndWorld(withInferredConnections(job.project(), std::move(site)), file.stem().string(), file);
}

} // namespace rw
