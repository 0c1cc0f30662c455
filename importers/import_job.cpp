#include "importers/import_job.h"

#include "core/base/decoding.h"
#include "core/base/hash.h"
#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/edit/asset_edits.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/foreign/file_properties.h"
#include "core/registry/game_tables.h"
#include "core/render/images.h"
#include "core/store/project_files.h"

#include <bit>
#include <utility>

namespace rw {
namespace {

std::string digestOf(std::string_view bytes)
{
    return Id{}.derive(bytes).text();
}

template <class T>
std::string textToDigest(const T& thing)
{
    return fileText(thing);
}

/// Its tiles are summed up in place of being spelled out, which would take as long as saving them.
std::string textToDigest(Room room)
{
    std::uint64_t sum = 0;
    for (Shared<Layer>& shared : room.layers) {
        if (!shared->as<TileLayer>())
            continue;
        Layer layer = *shared;
        const Grid<TileCell> cells = std::exchange(std::get<TileLayer>(layer.content).cells, {});
        for (const auto& [key, chunk] : cells.chunks()) {
            sum = Random::mixed(sum + layer.id.value + static_cast<std::uint64_t>(key.row) * limits::roomSide
                                + key.column);
            for (const auto [source, column, row, flips] : *chunk)
                sum = std::rotl(sum, 23) * Random::gamma
                      + (source | std::uint64_t{column} << 16 | std::uint64_t{row} << 32 | std::uint64_t{flips} << 48);
        }
        shared = std::move(layer);
    }
    return fileText(room) + std::to_string(sum);
}

} // namespace

Color colorForKey(const std::string& key)
{
    const std::uint64_t bits = Id{}.derive(key).value;
    const auto channel = [bits](int shift) { return static_cast<std::uint8_t>(72 + (bits >> shift) % 128); };
    return {channel(0), channel(8), channel(16)};
}

Result<std::string> ImportJob::read(const Path& file) const
{
    if (options.onFile && !options.onFile(file))
        return fail("the import was cancelled");
    if (!game)
        return readPlainText(file);
    RW_TRY(std::string text, game->read(file, true).map(decodeText));
    return text.erase(0, text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

Path ImportJob::partOf(const Path& file, std::string_view key)
{
    Path part = file.string() + '#' + Id{}.derive(key).text();
    if (game)
        m_parts[part] = {file, std::string(key)};
    return part;
}

void ImportJob::warn(Error warning)
{
    if (m_warned.insert(warning.text()).second)
        result.warnings.push_back(std::move(warning));
}

ImportedImage ImportJob::addImage(const Path& file, Error mention)
{
    const Path real = game ? file.lexically_normal() : realPath(file);
    if (const auto known = m_images.find(real); known != m_images.end())
        return known->second;
    if (game) {
        Result<std::string> bytes = game->read(file, false);
        const std::string asset = assetOfGameFile(game->keyOf(file));
        const std::optional<Size> size = measured(file, bytes, std::move(mention));
        if (bytes)
            project().assets = project().assets.with(asset, Asset::holding(std::move(*bytes)));
        return m_images[real] = {asset, size};
    }
    return m_images[real] = addImage(file, readFile(file), std::move(mention));
}

ImportedImage ImportJob::addImage(const Path& name, const Result<std::string>& bytes, Error mention)
{
    const std::optional<Size> size = measured(name, bytes, std::move(mention));
    return {addFile(name, bytes), size};
}

std::optional<Size> ImportJob::measured(const Path& name, const Result<std::string>& bytes, Error mention)
{
    const Result<Size> size = bytes.and_then(measureImage);
    if (!size) {
        mention.cause = fmt::format("the image '{}' cannot be drawn: {}", name.string(), size.error().cause);
        warn(std::move(mention));
    }
    return size ? std::optional(*size) : std::nullopt;
}

std::string ImportJob::addFile(const Path& name, const Result<std::string>& bytes)
{
    const Path file = usableName(name.filename().string());
    const auto assetFor = [&](const std::string& stem) {
        return (game ? madeAssetsFolder : "assets/") + stem + file.extension().string();
    };
    const std::string digest = bytes ? digestOf(*bytes) : "";
    const std::string earlier = bytes ? assetOnceMadeOf(digest) : "";
    std::string asset;
    unusedName(file.stem().string(), [&](const std::string& stem) {
        const std::string* other = findIgnoringCase(project().assets, assetFor(stem));
        asset = other ? *other : assetFor(stem);
        if (!other)
            return m_missingAssets.contains(asset);
        return asset != earlier && (!bytes || (*project().assets.find(asset))->revision != hashOf(*bytes));
    });
    m_imageDigests[asset] = digest;
    if (!bytes)
        m_missingAssets.insert(asset);
    else if (!project().assets.contains(asset))
        project().assets = project().assets.with(asset, Asset::holding(*bytes));
    return asset;
}

std::string ImportJob::addNamedFile(const Path& from, const std::string& written, const std::function<Error()>& mention)
{
    if (game || written.empty() || written.find("://") != std::string::npos)
        return written;
    const Path file = followPath(from, written);
    std::string path =
        Path(written).is_absolute()
            ? written
            : file.lexically_proximate(gameFolder.empty() ? "." : gameFolder.lexically_normal()).generic_string();
    if (isMapPath(path) || isFolder(file))
        return path;
    if (const auto known = m_namedFiles.find(realPath(file)); known != m_namedFiles.end())
        return known->second;
    // A map from a stranger must not be able to have private files shipped with the game.
    const bool isPrivate = Path(written).is_absolute() || std::ranges::any_of(Path(path), [](const Path& part) {
                               return part.string().starts_with('.') && part != "..";
                           });
    const Result<std::string> bytes = isPrivate ? fail("its path is absolute or hidden") : readFile(file);
    if (!bytes) {
        Error warning = mention();
        warning.cause =
            fmt::format("the file '{}', which a property names, is not copied: {}", written, bytes.error().cause);
        warn(std::move(warning));
        return path;
    }
    std::string asset = std::string(gameFilesFolder) + path;
    const std::string* taken = findIgnoringCase(project().assets, asset);
    if (!canKeepPath(path)
        || (taken && (*taken != asset || (*project().assets.find(asset))->revision != hashOf(*bytes))))
        asset = addFile(file, bytes);
    else
        project().assets = project().assets.with(asset, Asset::holding(*bytes));
    if (assetTypeOf(asset).empty())
        m_namedOnly.insert(asset);
    return m_namedFiles[realPath(file)] = asset;
}

void ImportJob::reshapeTerrainType(const std::string& key, TerrainShape shape)
{
    bool isUsed = false;
    for (const auto& [name, room] : project().rooms)
        isUsed = isUsed || !room->biome.empty() || std::ranges::count(room->terrain().legend, key) > 0;
    const Registry* rules = isUsed ? nullptr : project().registry(objectRulesTable);
    for (std::size_t row = 0; rules && row < rules->table.rows.size(); ++row) {
        if (rules->table.cell(row, keyColumnOf(project(), objectRulesTable)) != Json(key))
            continue;
        Result<Table> table = rules->table;
        const Json word = shape == TerrainShape::Solid ? Json() : Json(terrainShapeWords.of(shape));
        for (const auto& [name, value] : {std::pair("is_solid", Json(shape == TerrainShape::Solid)), {"shape", word}}) {
            if (const std::optional<std::size_t> column = table ? table->findColumn(name) : std::nullopt)
                table = table->withCell(row, *column, value);
        }
        project() = withTable(project(), objectRulesTable, table.value_or(rules->table)).value_or(project());
        break;
    }
    m_terrainShapes[key] = TerrainTypes(project())[key].shape;
    if (m_terrainShapes[key] != shape)
        warn({fmt::format("the terrain type '{}' would be {} here, but the project has it as {}, and that stays", key,
                          terrainShapeWords.of(shape), terrainShapeWords.of(m_terrainShapes[key]))});
}

void ImportJob::addTerrainType(const std::string& key, Color color, TerrainShape shape, const std::string& description)
{

    if (m_terrainShapes.empty()) {
        const TerrainTypes types(project());
        for (const TerrainType& type : types.all())
            m_terrainShapes[type.key] = type.shape;
    }
    if (const auto [known, isNew] = m_terrainShapes.try_emplace(key, shape); !isNew)
        return shape == TerrainShape::Open || shape == known->second || (game && !startedEmpty)
                   ? void()
                   : reshapeTerrainType(key, shape);
    Json row = Json::object().add("asset_id", key).add("object_id", key).add("is_solid", shape == TerrainShape::Solid);
    row.add("interactable", false)
        .add("damage", 0)
        .add("description", description)
        .add("fallback_color", color.text())
        .add("speed_mult", 1);
    if (shape != TerrainShape::Solid && shape != TerrainShape::Open)
        row.add("shape", terrainShapeWords.of(shape));
    if (Result<Project> added = addRecord(project(), objectRulesTable, row, ids))
        project() = std::move(*added);
    else
        warn({fmt::format("the terrain type '{}' was not added to ObjectRules: {}", key, added.error().cause)});
}

void ImportJob::noteRoom(const std::string& name, const std::string& wanted, const Path& source)
{
    if (name != wanted)
        warn({fmt::format("'{}' is the room '{}'", wanted, name), source.string()});
    if (m_notedRooms.insert(name).second)
        result.rooms.push_back(name);
}

Result<> ImportJob::addSiteAndWorld(const Site& site, const std::string& wanted, const Path& source)
{
    RW_TRY(
        const std::string siteName, place(&Project::sites, "site", wanted, source, [&](const std::string& name, Id id) {
            return Result<Site>(
                Site{.id = id, .name = name, .instances = site.instances, .links = site.links, .extras = site.extras});
        }));
    RW_TRY(const std::string worldName,
           place(&Project::worlds, "world", wanted, source, [&](const std::string& name, Id id) {
               return Result<World>(World{.id = id,
                                          .name = name,
                                          .sites = decltype(World::sites)().with(siteName, {.site = siteName}),
                                          .properties = site.properties});
           }));
    result.sites.push_back(siteName);
    result.subject = Subject{Subject::Kind::World, worldName};
    return {};
}

std::vector<std::string> ImportJob::pathMarks(const Path& source) const
{
    if (source.empty())
        return {};
    if (const Json link = game ? linkTo(source, "") : Json(); game)
        return {link["file"].text() + '#' + link["part"].text()};
    const Path real = realPath(source);
    if (options.projectFolder.empty())
        return {digestOf(real.generic_string())};
    return {digestOf(real.lexically_relative(realPath(options.projectFolder)).generic_string()),
            digestOf(real.generic_string())};
}

std::string ImportJob::assetOnceMadeOf(const std::string& digest)
{
    if (!m_earlierAssets) {
        m_earlierAssets.emplace();
        for (const auto& [name, tileset] : result.project.tilesets) {
            const Json& images = tileset->extras[importedFromKey]["images"];
            for (std::size_t index = 0; index < images.keys().size(); ++index) {
                if (result.project.assets.contains(images.keys()[index]))
                    m_earlierAssets->emplace(images.items()[index].text(), images.keys()[index]);
            }
        }
    }
    return m_earlierAssets->contains(digest) ? m_earlierAssets->at(digest) : "";
}

template <class T>
Result<std::string> ImportJob::place(ByName<T> Project::* things, std::string_view kind, std::string_view wanted,
                                     const Path& source, const std::type_identity_t<Build<T>>& build)
{
    if (game)
        return link(things, kind, wanted, source, build);
    const auto contentOf = [](T thing) {
        thing.extras.remove(importedFromKey);
        return digestOf(textToDigest(std::move(thing)));
    };
    const auto contentWhenImported = [](const T& thing) { return thing.extras[importedFromKey]["content"].text(); };

    const T* earlier = importedFrom(things, source);
    const std::string base = usableName(wanted);
    std::string name = earlier ? earlier->name : base;
    for (int number = 2; !earlier; name = fmt::format("{}-{}", base, number++)) {
        const std::string* taken = findIgnoringCase(project().*things, name);
        if (!taken)
            break;
        const Shared<T> other = *(project().*things).find(*taken);
        RW_TRY(const T candidate, build(other->name, other->id));
        if (contentOf(candidate) == contentWhenImported(*other))
            return other->name;
    }
    Known& known = knownOf(things);
    Id id = earlier ? earlier->id : naturalIdOf(kind, name);
    while (!earlier && known.ids.contains(id))
        id = id.derive(name);

    RW_TRY(T thing, build(name, id));
    const std::string content = contentOf(thing);
    if (earlier && content == contentWhenImported(*earlier))
        return name;
    // What is one of many in its file has a `#` and a mark of its own after the path.
    if (earlier && contentOf(*earlier) != contentWhenImported(*earlier))
        warn({fmt::format("the file has changed, and replaces the edits made to the {} '{}'", kind, name),
              source.string().substr(0, isFile(source) ? std::string::npos : source.string().rfind('#'))});

    Json origin =
        Json::object().addUnless("", "path", source.empty() ? "" : pathMarks(source).front()).add("content", content);
    if constexpr (std::is_same_v<T, Tileset>) {
        Json images;
        for (const std::string& file : thing.files())
            images.addUnless("", file, m_imageDigests[file]);
        origin.addUnless({}, "images", std::move(images));
    }
    known.ids.insert(id);
    known.byMark[origin["path"].text()] = name;
    thing.extras.set(importedFromKey, std::move(origin));
    project() = project().with(std::move(thing));
    return name;
}

template Result<std::string> ImportJob::place(ByName<Room> Project::*, std::string_view, std::string_view, const Path&,
                                              const Build<Room>&);
template Result<std::string> ImportJob::place(ByName<Site> Project::*, std::string_view, std::string_view, const Path&,
                                              const Build<Site>&);
template Result<std::string> ImportJob::place(ByName<RuleSet> Project::*, std::string_view, std::string_view,
                                              const Path&, const Build<RuleSet>&);
template Result<std::string> ImportJob::place(ByName<SpriteSheet> Project::*, std::string_view, std::string_view,
                                              const Path&, const Build<SpriteSheet>&);
template Result<std::string> ImportJob::place(ByName<World> Project::*, std::string_view, std::string_view, const Path&,
                                              const Build<World>&);
template Result<std::string> ImportJob::place(ByName<Tileset> Project::*, std::string_view, std::string_view,
                                              const Path&, const Build<Tileset>&);

} // namespace rw
