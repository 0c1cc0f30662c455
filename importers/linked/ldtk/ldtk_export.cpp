#include "importers/linked/ldtk/ldtk_export.h"

#include "core/base/text.h"
#include "core/edit/rewriting.h"
#include "core/layout/scene.h"
#include "core/model/names.h"
#include "core/resolve/resolver.h"
#include "importers/export_formats.h"
#include "importers/ldtk/ldtk_project.h"
#include "importers/linked/ldtk/ldtk_edit.h"
#include "importers/linked/ldtk/ldtk_text.h"

#include <numeric>

#include <fmt/ranges.h>

namespace rw::linked {
namespace {

std::string emptyLdtkProject(const Settings& settings, const std::string& file)
{
    Json root = jsonOf(
        R"({"__header__": {"fileType": "LDtk Project JSON", "app": "LDtk", "doc": "https://ldtk.io/json", "schema": "https://ldtk.io/files/JSON_SCHEMA.json", "appVersion": "1.5.3", "url": "https://ldtk.io"},
        "iid": "", "jsonVersion": "1.5.3", "appBuildId": 473703, "nextUid": 1, "identifierStyle": "Free", "toc": [], "worldLayout": "Free", "worldGridWidth": 256, "worldGridHeight": 256,
        "defaultLevelWidth": 256, "defaultLevelHeight": 256, "defaultPivotX": 0, "defaultPivotY": 0, "defaultGridSize": 16, "defaultEntityWidth": 16, "defaultEntityHeight": 16,
        "bgColor": "#14151A", "defaultLevelBgColor": "#262932", "minifyJson": false, "externalLevels": false, "exportTiled": false, "simplifiedExport": false, "imageExportMode": "None",
        "exportLevelBg": true, "pngFilePattern": null, "backupOnSave": false, "backupLimit": 10, "backupRelPath": null, "levelNamePattern": "Level_%idx", "tutorialDesc": null,
        "customCommands": [], "flags": [], "defs": {"layers": [], "entities": [], "tilesets": [], "enums": [], "externalEnums": [], "levelFields": []}, "levels": [], "worlds": [], "dummyWorldIid": ""})");
    const Id id = Id{}.derive(settings.name).derive(file);
    return ldtkText(root.set("iid", ldtk::iidOf(id))
                        .set("dummyWorldIid", ldtk::iidOf(id.derive("world")))
                        .set("defaultGridSize", settings.tileSize.x));
}

/// One `.ldtk` file being put together.
class LdtkProjectMaker {
public:
    LdtkProjectMaker(const Project& source, std::string file) : m_file(std::move(file)), m_made(source)
    {
        m_made.rooms = {};
        m_made.sites = {};
        m_made.tilesets = {};
        m_made.ruleSets = {};
        m_site.extras.set(linkKeyName, newLink(Format::Ldtk, m_file, "", "world"));
    }

    void addLevel(const ResolvedRoom& resolved, std::vector<Layer> layers, const SceneRoom& placed,
                  const Entities& entities)
    {
        const Room& source = *resolved.room;
        const std::string name =
            identifierFor(placed.key.instance.empty() ? source.name : placed.key.instance,
                          [this](const std::string& each) { return findIgnoringCase(m_made.rooms, each) != nullptr; });
        const int side = std::gcd(source.tileSize.x, source.tileSize.y);
        const Size size = ceilDiv(source.pixelSize(), Size(side));
        Room room{.id = Id{}.derive(m_file).derive(name),
                  .name = name,
                  .size = size,
                  .tileSize = Size(side),
                  .trim = size * side - source.pixelSize(),
                  .background = source.background};
        room.extras.set(linkKeyName, newLink(Format::Ldtk, m_file, ldtk::iidOf(room.id), name));
        room.properties = entities.levelFieldsOf(source);
        if (!findProperty(room.properties, "room"))
            room.properties.push_back({"room", "text", source.name});
        entities.make(resolved, m_file, layers, m_classes);
        const bool isRepeat = !m_roomsSeen.insert(source.name).second;
        std::size_t next = 0;
        for (Layer& layer : layers) {
            auto* own = std::get_if<ObjectLayer>(&layer.content);
            for (std::size_t index = 0; own && isRepeat && index < own->objects.size(); ++index) {
                Object copy = *own->objects[index];
                copy.id = copy.id.derive(name);
                own->objects = own->objects.replaced(index, std::move(copy));
            }
            next = define(layer, room, next) + 1;
            room.layers.emplace_back(std::move(layer));
        }
        m_site.instances = m_site.instances.with(
            name, Instance{.room = name, .position = placed.bounds.origin(), .depth = placed.depth});
        m_made = m_made.with(std::move(room));
    }

    Result<std::string> text(const std::vector<Tileset>& tilesets)
    {
        std::set<std::string> names;
        for (Tileset tileset : tilesets) {
            if (!m_tilesetsUsed.contains(tileset.name))
                continue;
            tileset.id = Id{}.derive(tileset.name);
            tileset.file = assetOfGameFile(tileset.file);
            tileset.extras.set(linkKeyName, newLink(Format::Ldtk, m_file, std::to_string(m_nextUid++),
                                                    identifierFor(tileset.name, [&names](const std::string& each) {
                                                        return !names.insert(each).second;
                                                    })));
            m_made = m_made.with(std::move(tileset));
        }
        // Every level has every layer.
        m_made = withEach(m_made, &Project::rooms, [this](Room& room) {
            const std::vector<Shared<Layer>> own = std::exchange(room.layers, {});
            for (const Definition& definition : m_definitions) {
                const auto found =
                    std::ranges::find(own, definition.empty.id, [](const Shared<Layer>& layer) { return layer->id; });
                room.layers.push_back(found == own.end() ? Shared(definition.empty) : *found);
            }
        });
        Settings settings = *m_made.settings;
        settings.classes = m_classes;
        GameState state{.folder = "/export"};
        state.files = state.files.with(m_file, GameFile{.bytes = emptyLdtkProject(settings, m_file)});
        const Project held;
        const Project now = m_made.with(std::move(settings)).with(m_site);
        GameSave save{state, held, now};
        RW_CHECK(saveLdtk(save));
        return save.files.at(m_file).value().bytes;
    }

private:
    struct Definition {
        std::string kind; ///< All that the levels must agree on.
        Layer empty;
    };

    /// Makes a layer one of the first definition from `first` on that suits it, or of a new one there. Returns its
    /// place.
    std::size_t define(Layer& layer, const Room& room, std::size_t first)
    {
        const auto* tiles = layer.as<TileLayer>();
        const std::string tileset = tiles ? tiles->legend.front().tileset : "";
        m_tilesetsUsed.insert(tileset);
        const int side = room.cellSizeOf(layer).x;
        const std::string kind = fmt::format("{} {} {} {} {} {}\n{}", layer.kind(), side, layer.look.opacity,
                                             layer.look.parallax.x, layer.look.parallax.y, tileset, layer.name);
        auto found = std::ranges::find(m_definitions.begin() + static_cast<std::ptrdiff_t>(first), m_definitions.end(),
                                       kind, &Definition::kind);
        if (found == m_definitions.end()) {
            Layer empty = emptied(layer);
            empty.id = {static_cast<std::uint64_t>(m_nextUid)};
            empty.name = identifierFor(layer.name, [this](const std::string& each) {
                return std::ranges::any_of(m_definitions, [&each](const Definition& other) {
                    return foldCase(other.empty.name) == foldCase(each);
                });
            });
            empty.extras = Json().add(linkKeyName, Json()
                                                       .add("key", std::to_string(m_nextUid++))
                                                       .add("part", tiles                     ? "tiles"
                                                                    : layer.as<ObjectLayer>() ? "objects"
                                                                                              : "grid")
                                                       .add("gridSize", side));
            found = m_definitions.insert(m_definitions.begin() + static_cast<std::ptrdiff_t>(first),
                                         {kind, std::move(empty)});
        }
        std::tie(layer.id, layer.name, layer.extras) =
            std::tie(found->empty.id, found->empty.name, found->empty.extras);
        return found - m_definitions.begin();
    }

    std::string m_file;
    Project m_made;
    Site m_site{.id = {1}, .name = "world"};
    ObjectClasses m_classes;
    std::vector<Definition> m_definitions; ///< From the bottom up.
    std::set<std::string> m_roomsSeen;
    std::set<std::string> m_tilesetsUsed;
    long long m_nextUid = 1;
};

/// The rooms of each site, and in a row those that are in none.
std::map<std::string, std::vector<SceneRoom>> levelsByFile(const Project& project)
{
    std::map<std::string, std::vector<SceneRoom>> files;
    std::set<std::string> placed;
    for (const auto& [name, site] : project.sites) {
        const Scene scene = sceneOf(project, {Subject::Kind::Site, name}).value();
        for (const SceneRoom& each : scene.rooms) {
            if (project.room(each.room))
                files[name + ".ldtk"].push_back(each);
            placed.insert(each.room);
        }
    }
    const std::string others = unusedName("rooms", project.sites) + ".ldtk";
    for (int left = 0; const auto& [name, room] : project.rooms) {
        if (placed.contains(name))
            continue;
        files[others].push_back({.room = name, .bounds = Rect::at({left, 0}, room->pixelSize())});
        left += room->pixelSize().x + 4 * room->tileSize.x;
    }
    return files;
}

Result<> exportLdtk(ExportJob& job)
{
    const engines::Art art(job, engines::Art::Animations::InPlace);
    const Resolver resolver(job.project);
    ImageLibrary images;
    CutTiles cut;
    const Entities entities(resolver);
    if (const std::vector<std::string> renamed = entities.renamings(); !renamed.empty())
        job.warnings.push_back({fmt::format("LDtk allows only plain names, so {}", fmt::join(renamed, ", "))});
    std::map<std::string, LdtkProjectMaker> makers;
    for (const auto& [file, levels] : levelsByFile(job.project)) {
        for (const SceneRoom& placed : levels) {
            const ResolvedRoom& room = *resolver.room(placed.room);
            if (!room.room->grid.isOrthogonal()) {
                job.warnings.push_back(
                    {fmt::format("LDtk has only orthogonal levels, so '{}' is left out", placed.room)});
                continue;
            }
            if (!room.room->heights.cells.empty())
                job.warnings.push_back({fmt::format("LDtk has no place for the heights of '{}'", placed.room)});
            makers.try_emplace(file, job.project, file)
                .first->second.addLevel(room, ldtkLayersFor(art, cut, room, images), placed, entities);
        }
    }
    std::vector<Tileset> tilesets;
    for (const engines::Sheet& sheet : art.sheets())
        tilesets.push_back({.name = sheet.name,
                            .tileSize = sheet.grid.cellSize,
                            .file = sheet.file,
                            .imageSize = sheet.imageSize,
                            .margin = sheet.grid.margin,
                            .spacing = sheet.grid.spacing});
    for (const auto& [tileset, image] : cut.tilesets()) {
        job.files.write(tileset.file, encodePng(image));
        job.warnings.push_back({"LDtk has no turned, oversized or loose tiles, images or tile objects, so those are "
                                "cut into the tiles of this sheet",
                                tileset.file});
        tilesets.push_back(tileset);
    }
    for (auto& [file, maker] : makers) {
        RW_TRY(std::string text, maker.text(tilesets));
        job.files.write(file, std::move(text));
    }
    job.warnings.push_back({"LDtk's format has no place for registries, links, portals, animations or tiles' collision "
                            "shapes; the json export has those"});
    return {};
}

} // namespace
} // namespace rw::linked

rw::ExportFormats rw::allExportFormats()
{
    ExportFormats formats = exportFormats();
    formats.push_back({"ldtk", "LDtk projects, one for each site", linked::exportLdtk});
    return formats;
}
