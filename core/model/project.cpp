#include "core/model/project.h"

#include "core/registry/game_tables.h"

namespace rw {
namespace {

template <class T>
const T* named(const ByName<T>& things, const std::string& name)
{
    const Shared<T>* found = things.find(name);
    return found ? found->get() : nullptr;
}

template <class T>
Project withThing(Project project, ByName<T> Project::* things, T thing)
{
    const Shared<T> shared(std::move(thing));
    project.*things = (project.*things).with(shared->name, shared);
    return project;
}

} // namespace

const ObjectClass* Settings::classNamed(const std::string& className) const
{
    for (const ObjectClasses* each : {&classes, &builtInClasses()}) {
        if (const auto found = each->find(className); found != each->end())
            return &found->second;
    }
    return nullptr;
}

ObjectClasses Settings::allClasses() const
{
    ObjectClasses all = classes;
    all.insert(builtInClasses().begin(), builtInClasses().end());
    return all;
}

// Out of line so that the many files that copy a project do not each compile the whole model's destructors.
Project::Project() = default;
Project::Project(const Project& other) = default;
Project::Project(Project&& other) noexcept = default;
Project& Project::operator=(const Project& other) = default;
Project& Project::operator=(Project&& other) noexcept = default;
Project::~Project() = default;
bool Project::operator==(const Project& other) const = default;

const World* Project::world(const std::string& name) const
{
    return named(worlds, name);
}

const Site* Project::site(const std::string& name) const
{
    return named(sites, name);
}

const Room* Project::room(const std::string& name) const
{
    return named(rooms, name);
}

const Tileset* Project::tileset(const std::string& name) const
{
    return named(tilesets, name);
}

const RuleSet* Project::ruleSet(const std::string& name) const
{
    return named(ruleSets, name);
}

const SpriteSheet* Project::sprite(const std::string& name) const
{
    return named(sprites, name);
}

const Registry* Project::registry(const std::string& name) const
{
    return named(registries, name);
}

const std::string& Project::classOf(const Object& object) const
{
    const Tileset* own =
        object.shape == Shape::Tile && object.className.empty() ? tileset(object.tile.tileset) : nullptr;
    const TileDetails* tile = own ? own->details(object.tile.key) : nullptr;
    return tile ? tile->className : object.className;
}

std::string Project::scriptOf(const std::string& className, const std::string& layerName) const
{
    const PlaySettings& play = settings->play;
    const auto ofClass = play.classScripts.find(className);
    const auto ofLayer = play.layerScripts.find(layerName);
    const std::string name = ofClass != play.classScripts.end()                                  ? ofClass->second
                             : scripts.contains(className) || ofLayer == play.layerScripts.end() ? className
                                                                                                 : ofLayer->second;
    return isBehaviour(name) && scripts.contains(name) ? name : "";
}

bool Project::scriptsMention(std::string_view text) const
{
    for (const auto& [name, script] : scripts) {
        if (script->text.find(text) != std::string::npos)
            return true;
    }
    return false;
}

std::optional<std::string> ScriptFolder::nameIn(const std::string& path) const
{
    const std::size_t frame = fileOf("").size();
    return path.starts_with(std::string(name) + '/') && path.ends_with(".lua") && path.size() > frame
               ? std::optional(path.substr(name.size() + 1, path.size() - frame))
               : std::nullopt;
}

std::vector<Portal> Project::portals() const
{
    return registry(portalTable) ? readPortals(registry(portalTable)->table) : std::vector<Portal>();
}

const Site* Project::siteOf(const World& world, const std::string& siteInstance) const
{
    const SiteInstance* placed = world.sites.find(siteInstance);
    return placed ? site(placed->site) : nullptr;
}

const Site* Project::siteOf(const Place& place) const
{
    if (place.world.empty())
        return site(place.site);
    return world(place.world) ? siteOf(*world(place.world), place.site) : nullptr;
}

bool Project::isGateway(const World& world, const RoomKey& room) const
{
    const Site* holder = siteOf(world, room.siteInstance);
    return holder && holder->instance(room.instance) && holder->instance(room.instance)->gateway;
}

bool Project::hasAnchors(const World& world, const std::string& siteInstance, const Join& join) const
{
    const Site* own = siteOf(world, siteInstance);
    const Site* parent = siteOf(world, join.parent);
    return own && parent && own->anchors.contains(join.anchor) && parent->anchors.contains(join.parentAnchor);
}

Project Project::with(World world) const
{
    return withThing(*this, &Project::worlds, std::move(world));
}

Project Project::with(Site site) const
{
    return withThing(*this, &Project::sites, std::move(site));
}

Project Project::with(Room room) const
{
    return withThing(*this, &Project::rooms, std::move(room));
}

Project Project::with(RuleSet rules) const
{
    return withThing(*this, &Project::ruleSets, std::move(rules));
}

Project Project::with(SpriteSheet sprite) const
{
    return withThing(*this, &Project::sprites, std::move(sprite));
}

Project Project::with(Playtest playtest) const
{
    return withThing(*this, &Project::playtests, std::move(playtest));
}

Project Project::with(Settings changed) const
{
    Project project = *this;
    project.settings = std::move(changed);
    return project;
}

Project Project::with(Tileset tileset) const
{
    return withThing(*this, &Project::tilesets, std::move(tileset));
}

} // namespace rw
