#include "core/resolve/resolver.h"

#include "core/registry/game_tables.h"
#include "core/resolve/grown_terrain.h"
#include "core/resolve/prefabs.h"

namespace rw {
namespace {

/// Each position that a dragged room passes through leaves some behind.
constexpr std::size_t mostVariants = 50'000;
constexpr std::size_t spareOrigins = 64;

} // namespace

Resolver::Resolver(const Project& project) : m_project(project), m_terrainTypes(project)
{
    compileRules({}, project.ruleSets);
}

void Resolver::compileRules(const ByName<RuleSet>& before, const ByName<RuleSet>& after)
{
    before.diff(after, [this](const std::string& name, const Shared<RuleSet>*, const Shared<RuleSet>* rules) {
        m_rooms.clear();
        m_tilers.erase(name);
        if (rules && !(*rules)->stacks)
            m_tilers[name] = std::make_shared<const AutoTiler>(*rules);
    });
}

void Resolver::setProject(const Project& project)
{
    if (project.registry(objectRulesTable) != m_project.registry(objectRulesTable)) {
        m_terrainTypes = TerrainTypes(project);
        m_rooms.clear();
        m_grown.clear();
    }
    if (project.sprites != m_project.sprites)
        m_grown.clear();
    if (project.registry(biomeTable) != m_project.registry(biomeTable) || project.tilesets != m_project.tilesets
        || project.sprites != m_project.sprites || project.settings != m_project.settings)
        m_rooms.clear();
    compileRules(m_project.ruleSets, project.ruleSets);
    m_project.rooms.diff(project.rooms,
                         [this](const std::string& name, const Shared<Room>* old, const Shared<Room>* room) {
                             m_rooms.erase(name);
                             if ((old && isPrefab(**old)) || (room && isPrefab(**room)))
                                 m_rooms.clear();
                             if (!room || (*room)->biome.empty())
                                 m_grown.erase(name);
                         });
    // A room that is dragged across its site's biome leaves its terrain behind at each step.
    if (!m_grown.empty() && layoutsDiffer(m_project, project)) {
        std::size_t most = spareOrigins;
        for (const auto& [name, site] : project.sites)
            most += site->instances.size();
        for (auto& [name, origins] : m_grown) {
            if (origins.size() > most) {
                origins.clear();
                m_rooms.erase(name);
            }
        }
    }
    if (m_variants.size() > mostVariants)
        m_variants.clear();
    m_project = project;
}

std::shared_ptr<const ResolvedRoom> Resolver::roomAt(const Shared<Room>& room, Point origin) const
{
    std::shared_ptr<const ResolvedRoom>& resolved = m_rooms[room->name][{origin.x, origin.y}];
    // Nothing that is worked out here depends on what is in an asset, so drawing on one does not do it all again.
    if (resolved && resolved->assets != m_project.assets) {
        const auto repainted = std::make_shared<ResolvedRoom>(*resolved);
        repainted->assets = m_project.assets;
        resolved = repainted;
    }
    if (resolved)
        return resolved;
    const KeyGrid* terrain = nullptr;
    if (const std::optional<Biome> biome = findBiome(m_project, room->biome)) {
        std::shared_ptr<GrownTerrain>& grown = m_grown[room->name][{origin.x, origin.y}];
        if (grown && grown->suits(*biome, *room))
            grown->follow(*room);
        else
            grown = std::make_shared<GrownTerrain>(*biome, knownTypes(m_project), *room, origin);
        terrain = &grown->terrain();
    }
    ResolvedRoom made = resolve(m_project, room, m_terrainTypes, m_tilers, terrain);
    made.variant = origin == room->biomeOffset ? Id{} : Id{}.derive(fmt::format("{} {}", origin.x, origin.y));
    return resolved = std::make_shared<const ResolvedRoom>(std::move(made));
}

std::shared_ptr<const ResolvedRoom> Resolver::room(const std::string& name) const
{
    const Shared<Room>* room = m_project.rooms.find(name);
    return room ? roomAt(*room, (*room)->biomeOffset) : nullptr;
}

std::shared_ptr<const ResolvedRoom> Resolver::ground(const SceneRoom& placed) const
{
    const Shared<Room>* room = m_project.rooms.find(placed.room);
    if (!room)
        return nullptr;
    const bool across = (*room)->biomeAcrossSite && !(*room)->biome.empty();
    if (!across)
        return roomAt(*room, (*room)->biomeOffset);
    GridGeometry ofSite{(*room)->grid, (*room)->tileSize};
    ofSite.style.index = StaggerIndex::Odd;
    return roomAt(*room, ofSite.cellAt(Vec(placed.bounds.origin() - placed.siteOrigin)
                                       + (ofSite.style.isOrthogonal() ? Vec() : (*room)->geometry().centreOf({}))));
}

std::shared_ptr<const ResolvedRoom> Resolver::room(const Scene& scene, const SceneRoom& placed) const
{
    std::shared_ptr<const ResolvedRoom> alone = ground(placed);
    if (!alone || alone->reach <= 0 || placed.touching.empty())
        return alone;
    std::vector<std::pair<std::shared_ptr<const ResolvedRoom>, Rect>> around;
    for (const std::size_t index : placed.touching) {
        if (const auto other = ground(scene.rooms[index]))
            around.emplace_back(
                other, Rect::at(scene.areas[index].origin() - placed.bounds.origin(), other->room->pixelSize()));
    }
    std::ranges::sort(around, {}, [](const auto& each) { return std::pair(each.second.y, each.second.x); });
    Id key = alone->variant.derive(placed.room);
    std::vector<std::shared_ptr<const ResolvedRoom>> others;
    for (const auto& [other, bounds] : around) {
        key = key.derive(fmt::format("{} {} {} {} {} {} {} {}", bounds.x, bounds.y, bounds.width, bounds.height,
                                     other->room->tileSize.x, other->room->tileSize.y, other->variant.value,
                                     other->room->name));
        others.push_back(other);
    }
    Variant& variant = m_variants[key];
    if (variant.alone != alone || variant.around != others) {
        ResolvedRoom resolved = *alone;
        resolved.variant = key;
        for (const auto& [other, bounds] : around)
            resolved.neighbours.push_back(
                {other->terrainKeys(), other->room->tileSize, bounds, other->room->geometry()});
        variant = {alone, std::move(others), std::make_shared<const ResolvedRoom>(std::move(resolved))};
    }
    return variant.placed;
}

} // namespace rw
