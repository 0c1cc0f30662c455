#include "core/base/hash.h"
#include "core/model/names.h"
#include "importers/import_job.h"

/// The part of ImportJob that reads a game where it lies.
namespace rw {
namespace {

/// An asset's path cannot leave its folder.
constexpr std::string_view upWord = "_up_";

/// Of a thing that is a whole file, or is embedded in maps. Another may not take its name just by being read first.
bool isStillThere(const GameReading& game, const Json& link)
{
    return link.find("maps") ? !link["maps"].empty()
                             : link.isObject() && !link.find("part") && isFile(game.folder / link["file"].text());
}

Path withPartsReplaced(const Path& path, std::string_view part, std::string_view other)
{
    Path replaced;
    for (const Path& each : path)
        replaced /= each == part ? Path(other) : each;
    return replaced;
}

} // namespace

Result<std::string> GameReading::read(const Path& file, bool keepsBytes)
{
    const std::string key = keyOf(file);
    const auto substitute = substitutes.find(key);
    GameFile& noted = files[key];
    noted.isSubstitute = substitute != substitutes.end();
    noted.stamp = stampOf(file);
    RW_TRY(std::string bytes, substitute == substitutes.end() ? readFile(file) : substitute->second);
    noted.hash = hashOf(bytes);
    if (keepsBytes)
        noted.bytes = bytes;
    return bytes;
}

std::string assetOfGameFile(const std::string& file)
{
    return gameAssetsFolder + withPartsReplaced(file, "..", upWord).generic_string();
}

std::string gameFileOfAsset(const std::string& asset)
{
    return withPartsReplaced(asset.starts_with(gameAssetsFolder) ? asset.substr(gameAssetsFolder.size()) : asset,
                             upWord, "..")
        .generic_string();
}

bool ImportJob::exists(const Path& file) const
{
    if (game && !isFile(file))
        return game->read(file, true).has_value();
    return isFile(file);
}

Json ImportJob::linkTo(const Path& source, std::string_view name) const
{
    const auto part = m_parts.find(source);
    Json link = Json::object()
                    .add("format", game->format)
                    .add("file", game->keyOf(part == m_parts.end() ? source : part->second.first));
    return link.addUnless("", "part", part == m_parts.end() ? "" : part->second.second).add("name", name);
}

template <class T>
Result<std::string> ImportJob::link(ByName<T> Project::* things, std::string_view kind, std::string_view wanted,
                                    const Path& source, const Build<T>& build)
{
    const Json link = linkTo(source, wanted);
    Known& known = knownOf(things);
    if (const T* earlier = importedFrom(things, source))
        return earlier->name;

    const auto isItsPart = [&](const T& own) {
        const Json& maps = linkOf(own)["maps"];
        return (maps.isArray() ? std::ranges::count(maps.items(), link["file"]) > 0
                               : linkOf(own)["file"] == link["file"])
               && linkOf(own)["part"] == link["part"];
    };
    const T* part = nullptr;
    for (const auto& [name, own] : game->own.*things)
        part = isItsPart(*own) ? own.get() : part;
    const auto isTaken = [&](const std::string& each) {
        const Shared<T>* other = (game->own.*things).find(each);
        return findIgnoringCase(project().*things, each)
               || (other && other->get() != part && isStillThere(*game, linkOf(**other)));
    };
    std::string name =
        unusedName(part && linkOf(*part)["name"] == link["name"] ? part->name : usableName(wanted), isTaken);
    Id id = part ? part->id : naturalIdOf(kind, name);
    // A thing that has been renamed keeps the id of its old name.
    for (const auto& [other, own] : part ? ByName<T>() : game->own.*things)
        id = own->id == id ? id.derive(name) : id;
    while (known.ids.contains(id))
        id = id.derive(name);

    RW_TRY(T thing, build(name, id));
    thing.extras.set(linkKeyName, Json(link).addMissing(linkOf(thing)));
    known.ids.insert(id);
    known.byMark[pathMarks(source).front()] = name;
    project() = project().with(std::move(thing));
    return name;
}

template Result<std::string> ImportJob::link(ByName<Room> Project::*, std::string_view, std::string_view, const Path&,
                                             const Build<Room>&);
template Result<std::string> ImportJob::link(ByName<Site> Project::*, std::string_view, std::string_view, const Path&,
                                             const Build<Site>&);
template Result<std::string> ImportJob::link(ByName<RuleSet> Project::*, std::string_view, std::string_view,
                                             const Path&, const Build<RuleSet>&);
template Result<std::string> ImportJob::link(ByName<SpriteSheet> Project::*, std::string_view, std::string_view,
                                             const Path&, const Build<SpriteSheet>&);
template Result<std::string> ImportJob::link(ByName<World> Project::*, std::string_view, std::string_view, const Path&,
                                             const Build<World>&);
template Result<std::string> ImportJob::link(ByName<Tileset> Project::*, std::string_view, std::string_view,
                                             const Path&, const Build<Tileset>&);

} // namespace rw
