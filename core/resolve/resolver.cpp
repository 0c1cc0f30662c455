#include "core/resolve/resolver.h"

#include "core/registry/game_tables.h"

namespace rw {
namespace {

/// Each position that a dragged room passes through leaves some behind.
constexpr std::size_t mostVariants = 50'000;

const Shared<Layer>& terrainOf(const Room& room)
{
    return *std::ranges::find(room.layers, &room.terrainLayer(), &Shared<Layer>::get);
}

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
        if (rules)
            m_tilers[name] = std::make_shared<const AutoTiler>(*rules);
    });
}

void Resolver::setProject(const Project& project)
{
    if (project.registry(objectRulesTable) != m_project.registry(objectRulesTable)) {
        m_terrainTypes = TerrainTypes(project);
        m_rooms.clear();
    }
    if (project.tilesets != m_project.tilesets || project.assets != m_project.assets
        || project.sprites != m_project.sprites || project.settings != m_project.settings)
        m_rooms.clear();
    compileRules(m_project.ruleSets, project.ruleSets);
    m_project.rooms.diff(project.rooms, [this](const std::string& name, auto, auto) { m_rooms.erase(name); });
    if (m_variants.size() > mostVariants)
        m_variants.clear();
    m_project = project;
}

std::shared_ptr<const ResolvedRoom> Resolver::room(const std::string& name) const
{
    const Shared<Room>* room = m_project.rooms.find(name);
    if (!room)
        return nullptr;
    std::shared_ptr<const ResolvedRoom>& resolved = m_rooms[name];
    if (!resolved)
        resolved = std::make_shared<const ResolvedRoom>(resolve(m_project, *room, m_terrainTypes, m_tilers));
    return resolved;
}

std::shared_ptr<const ResolvedRoom> Resolver::room(const Scene& scene, const SceneRoom& placed) const
{
    std::shared_ptr<const ResolvedRoom> alone = room(placed.room);
    if (!alone || alone->reach <= 0 || placed.touching.empty())
        return alone;
    std::vector<std::pair<const Room*, Rect>> around;
    for (const std::size_t index : placed.touching) {
        if (const Room* other = m_project.room(scene.rooms[index].room))
            around.emplace_back(other,
                                Rect::at(scene.areas[index].origin() - placed.bounds.origin(), other->pixelSize()));
    }
    std::ranges::sort(around, {}, [](const auto& each) { return std::pair(each.second.y, each.second.x); });
    Id key = Id{}.derive(placed.room);
    std::vector<Shared<Layer>> terrains;
    for (const auto& [other, bounds] : around) {
        key = key.derive(fmt::format("{} {} {} {} {} {} {}", bounds.x, bounds.y, bounds.width, bounds.height,
                                     other->tileSize.x, other->tileSize.y, other->name));
        terrains.push_back(terrainOf(*other));
    }
    Variant& variant = m_variants[key];
    if (variant.alone != alone || !std::ranges::equal(variant.terrains, terrains, &Shared<Layer>::isSame)) {
        ResolvedRoom resolved = *alone;
        resolved.variant = key;
        for (const auto& [other, bounds] : around)
            resolved.neighbours.push_back({other->terrain(), other->tileSize, bounds});
        variant = {alone, std::move(terrains), std::make_shared<const ResolvedRoom>(std::move(resolved))};
    }
    return variant.placed;
}

} // namespace rw
