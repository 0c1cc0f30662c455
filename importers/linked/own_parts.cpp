#include "importers/linked/own_parts.h"

namespace rw::linked {
namespace {

/// LDtk's custom data and enum tags.
bool isLdtkProperty(const Property& property)
{
    return property.name == "data" || property.name == "tags";
}

void copyOwnDetails(Format format, TileDetails& to, const TileDetails& from)
{
    to.terrain = from.terrain;
    if (format == Format::Tiled)
        return;
    to.className = from.className;
    to.weight = from.weight;
    to.frames = from.frames;
    to.shapes = from.shapes;
    std::ranges::copy_if(from.properties, std::back_inserter(to.properties), std::not_fn(isLdtkProperty));
}

Tileset withOwnDetails(Tileset to, const Tileset& from, Format format)
{
    for (const auto& [key, details] : from.tiles) {
        TileDetails own;
        copyOwnDetails(format, own, details);
        if (own != TileDetails{} && (!to.isCollection() || to.details(key) || to.extras.isNull()))
            copyOwnDetails(format, to.tiles[key], details);
    }
    if (format != Format::Tiled) {
        to.className = from.className;
        to.transparent = from.transparent;
        to.offset = from.offset;
        to.properties = from.properties;
    }
    return to;
}

/// Whether it would be read under its name and with its id.
template <class T>
bool isAsRead(const T& thing, std::string_view kind)
{
    return thing.name == linkOf(thing)["name"].text() && thing.id == naturalIdOf(kind, thing.name);
}

template <class T>
void removeParts(Project& project, ByName<T> Project::* things)
{
    for (const auto& [name, thing] : ByName<T>(project.*things)) {
        if (isLinked(*thing))
            project.*things = (project.*things).without(name);
    }
}

template <class T, class Join>
void joinParts(Project& game, const Project& own, ByName<T> Project::* things, Join join)
{
    for (const auto& [name, part] : own.*things) {
        const T* read = isLinked(*part) ? withId(game.*things, part->id, name) : nullptr;
        if (read && isLinked(*read))
            game = game.with(join(*read, *part));
    }
}

ObjectClass ownLookOf(const ObjectClass& kind)
{
    return {.sprite = kind.sprite,
            .size = kind.size,
            .extras = Json().add(linkKeyName, linkOf(kind)),
            .fit = kind.fit,
            .nearBorders = kind.nearBorders,
            .farBorders = kind.farBorders};
}

} // namespace

std::optional<Tileset> ownPartOf(const Tileset& tileset)
{
    const Tileset blank{.id = tileset.id, .name = tileset.name};
    Tileset part = withOwnDetails(blank, tileset, formatOf(tileset).value_or(Format::Tiled));
    if (part == blank && isAsRead(tileset, "tileset"))
        return std::nullopt;
    part.extras.set(linkKeyName, linkOf(tileset));
    return part;
}

std::optional<RuleSet> ownPartOf(const RuleSet& set)
{
    const RuleSet part{.id = set.id, .name = set.name, .extras = set.extras};
    return isAsRead(set, "rule set") && set.extras.keys().size() == 1 ? std::nullopt : std::optional(part);
}

std::optional<SpriteSheet> ownPartOf(const SpriteSheet& sprite)
{
    return sprite;
}

std::optional<World> ownPartOf(const World& world)
{
    World part = world;
    if (formatOf(world) == Format::Tiled)
        part.properties.clear();
    return part;
}

Settings ownPartOf(const Settings& settings, const Settings& held, const Settings& own)
{
    Settings part = settings;
    std::erase_if(part.templates, [](const auto& each) { return isLinked(each.second); });
    std::erase_if(part.commands, isLinked<RunCommand>);
    for (const auto& [name, kind] : settings.classes) {
        if (!isLinked(kind))
            continue;
        part.classes.erase(name);
        const std::string oldName = nameAmong(held.classes, name, kind);
        ObjectClass look = ownLookOf(oldName.empty() ? ObjectClass{.extras = kind.extras} : held.classes.at(oldName));
        look.extras = ownLookOf(kind).extras;
        look.size = formatOf(kind) == Format::Ldtk ? kind.size : look.size;
        const auto kept = own.classes.find(oldName);
        // One that the project had before the game was linked stays.
        if (kept != own.classes.end() && !isLinked(kept->second) && held.classes.at(oldName) == kind)
            part.classes[name] = kept->second;
        else if (look != ownLookOf(kind) || kept != own.classes.end())
            part.classes[name] = ownLookOf(kind);
    }
    return part;
}

Project withoutOwnParts(const Project& own)
{
    Project rest = own;
    removeParts(rest, &Project::worlds);
    removeParts(rest, &Project::sites);
    removeParts(rest, &Project::rooms);
    removeParts(rest, &Project::tilesets);
    removeParts(rest, &Project::ruleSets);
    removeParts(rest, &Project::sprites);
    Settings settings = *own.settings;
    std::erase_if(settings.classes, [](const auto& each) { return isLinked(each.second); });
    return rest.with(std::move(settings));
}

Project withOwnParts(Project game, const Project& own)
{
    for (const auto& [name, site] : ByName<Site>(game.sites))
        game = isLinked(*site) ? game.with(alignedAtStart(game, *site)) : game;
    joinParts(game, own, &Project::rooms, [](const Room& room, const Room& part) { return withOwnPart(room, part); });
    joinParts(game, own, &Project::sites,
              [&](const Site& site, const Site& part) { return withOwnPart(game, site, part); });
    joinParts(game, own, &Project::tilesets, [](const Tileset& tileset, const Tileset& part) {
        Tileset whole = withOwnDetails(tileset, part, formatOf(tileset).value_or(Format::Tiled));
        whole.extras.addMissing(part.extras);
        return whole;
    });
    joinParts(game, own, &Project::ruleSets, [](RuleSet set, const RuleSet& part) {
        set.extras.addMissing(part.extras);
        return set;
    });
    joinParts(game, own, &Project::sprites, [](const SpriteSheet& sprite, SpriteSheet part) {
        part.name = sprite.name;
        part.extras = sprite.extras;
        part.file = part.file.starts_with(madeAssetsFolder) ? sprite.file : part.file;
        return part;
    });
    joinParts(game, own, &Project::worlds, [](const World& world, World part) {
        part.name = world.name;
        part.extras = world.extras;
        part.properties = formatOf(world) == Format::Tiled ? world.properties : part.properties;
        return part;
    });

    Settings settings = *game.settings;
    for (const auto& [name, look] : own.settings->classes) {
        const auto kind = settings.classes.find(name);
        if (!isLinked(look) || kind == settings.classes.end())
            continue;
        kind->second.sprite = look.sprite;
        kind->second.fit = look.fit;
        kind->second.nearBorders = look.nearBorders;
        kind->second.farBorders = look.farBorders;
        kind->second.size = formatOf(look) == Format::Ldtk ? kind->second.size : look.size;
    }
    for (const auto& [name, room] : ByName<Room>(game.rooms)) {
        if (isLinked(*room))
            game.rooms = game.rooms.with(name, withWallsMarked(*room, settings.game));
    }
    return game.with(std::move(settings));
}

std::string nameAmong(const ObjectClasses& others, const std::string& name, const ObjectClass& kind)
{
    const auto same = std::ranges::find_if(others, [&](const auto& other) {
        return isLinked(kind) && linkOf(other.second)["key"] == linkOf(kind)["key"]
               && fileOf(other.second) == fileOf(kind);
    });
    return same != others.end() ? same->first : others.contains(name) ? name : "";
}

} // namespace rw::linked
