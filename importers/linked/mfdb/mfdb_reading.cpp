#include "core/database/database.h"
#include "core/edit/blank_project.h"
#include "core/edit/object_edits.h"
#include "core/edit/registry_edits.h"
#include "core/edit/rewriting.h"
#include "core/registry/bejson.h"
#include "core/registry/game_tables.h"
#include "core/registry/manifest.h"
#include "core/resolve/terrain_types.h"
#include "core/terrain/biome.h"
#include "importers/linked/game_save.h"
#include "importers/linked/mfdb/mfdb_game.h"
#include "importers/mfdb/game.h"

namespace rw::linked {
namespace {

const std::string ownBiomesFile = "registries/data/biome.bejson";

std::string commonestGroundOf(const Room& room, const TerrainTypes& types)
{
    std::map<std::string, int> counts{{"", 0}};
    room.terrain().cells.forEachIn(room.cells(), [&](Point, std::uint16_t value) {
        const std::string& key = room.terrain().legend[value - 1];
        counts[key] += types[key].isSolid() ? 0 : 1;
    });
    return std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
}

/// A level names its biome, which to the game is only a label. Each gets a row that grows nothing, to be built on.
Result<> addNamedBiomes(ImportJob& job)
{
    Project& project = job.project();
    project = withEach(project, &Project::rooms, [](Room& room) {
        const auto named = std::ranges::find(room.properties, "biome", &Property::name);
        if (formatOf(room) != Format::Mfdb || named == room.properties.end())
            return;
        room.biome = named->value.text();
        room.properties.erase(named);
    });
    const TerrainTypes types(project);
    for (const auto& [name, room] : ByName<Room>(project.rooms)) {
        if (formatOf(*room) != Format::Mfdb || room->biome.empty() || findBiome(project, room->biome))
            continue;
        if (!project.registry(biomeTable))
            project.registries = project.registries.with(
                biomeTable, Registry{ownBiomesFile, blankProject("").registry(biomeTable)->table});
        if (project.registry(biomeTable)->file == ownBiomesFile) {
            RW_TRY(project, addRecord(project, biomeTable,
                                      Json()
                                          .add("id", room->biome)
                                          .add("generationMode", "organic")
                                          .add("base", commonestGroundOf(*room, types)),
                                      job.ids));
        }
    }
    return {};
}

} // namespace

Path manifestOfGame(const Path& path)
{
    const std::optional<DatabaseFiles> files = openDatabase(path).value_or(std::nullopt);
    if (!files || !isFile(files->root / files->manifest))
        return {};
    const Result<Table> manifest = readText(files->root / files->manifest).and_then(readBejson);
    const std::vector<ManifestEntry> entries =
        manifest.and_then(manifestEntries).value_or(std::vector<ManifestEntry>());
    const auto holdsLevels = [](const ManifestEntry& entry) {
        return entry.file.ends_with(mfdb::levels.file)
               || Path(entry.file).filename().string().starts_with("levels.105");
    };
    return std::ranges::any_of(entries, holdsLevels) ? realPath(files->root / files->manifest) : Path();
}

Result<> readDatabaseGame(ImportJob& job, const Path& manifest, bool readsSprites)
{
    const Project whole = job.project();
    if (!whole.manifest)
        return fail("the manifest cannot be read");
    mfdb::Source source{.job = job, .path = manifest, .tables = whole, .readsSprites = readsSprites};
    RW_TRY(const bool isAdventure, mfdb::importAdventure(source));
    job.project().settings = whole.settings;
    if (isAdventure)
        return addNamedBiomes(job);

    // This game's tables are not the ones that play reads, so those are made from them.
    const Project blank = blankProject("");
    job.project().registries = blank.registries;
    job.project().manifest = blank.manifest;
    job.startedEmpty = true;
    const Result<bool> isKnown = mfdb::importSlasher(source);
    Project& project = job.project();
    const ByName<Registry> made = std::exchange(project.registries, whole.registries);
    project.manifest = whole.manifest;
    project.settings = whole.settings;
    for (const auto& [name, registry] : made) {
        if (!whole.registry(name) && !(blank.registry(name) && *blank.registry(name) == *registry))
            project.registries =
                project.registries.with(name, Registry{madeAssetsFolder + name + ".bejson", registry->table});
    }
    project = withEach(project, &Project::rooms, [](Room& room) {
        if (formatOf(room) == Format::Mfdb)
            room.extras.edit(linkKeyName).set("followsTables", true);
    });
    return isKnown.map([](bool) {});
}

Project withOwnBiomes(const Path& folder, Project own)
{
    const bool isDatabaseGame = std::ranges::any_of(own.settings->game.files,
                                                    [](const std::string& file) { return file.ends_with(".bejson"); });
    if (!isDatabaseGame || own.registry(biomeTable) || !isFile(folder / ownBiomesFile))
        return own;
    if (Result<Table> table =
            inFile((folder / ownBiomesFile).string(), readText(folder / ownBiomesFile).and_then(readBejson)))
        own.registries = own.registries.with(biomeTable, Registry{ownBiomesFile, std::move(*table)});
    else
        own.damaged = own.damaged.with(ownBiomesFile, table.error());
    return own;
}

IdAliases mfdbAliasesOf(const Room& room)
{
    IdAliases aliases;
    for (const Shared<Layer>& layer : room.layers) {
        if (!isOwnLayer(*layer))
            aliases[layer->as<DataLayer>()
                        ? room.id.derive("data").derive(linkOf(room)["followsTables"].isTrue() ? layer->name
                                                                                               : mfdb::objectTypeLayer)
                        : room.id.derive(layer->as<ObjectLayer>() ? "objects" : "terrain")] = layer->id;
    }
    forEachObject(room, [&](const Layer& layer, const Object& object) {
        if (!isOwnLayer(layer))
            aliases.try_emplace(room.id.derive("actor").derive(object.name), object.id);
    });
    return aliases;
}

void noteMfdbAliases(GameSave& save)
{
    for (const auto& [old, now] : changesIn(save.held.rooms, save.now.rooms)) {
        if (now && formatOf(*now) == Format::Mfdb)
            save.aliases[now->id] = mfdbAliasesOf(*now);
    }
}

} // namespace rw::linked
