#include "core/check/checker.h"

#include "core/mesh/model_files.h"

#include "core/edit/asset_edits.h"
#include "core/edit/object_edits.h"
#include "core/layout/world_layout.h"
#include "core/registry/game_tables.h"

#include <utility>

namespace rw {
namespace {

/// What a check of the whole project reads.
enum Reads : unsigned {
    Nothing = 0,
    Layout = 1,
    Tables = 2,
    Art = 4,
    RoomUses = 8,
    Playtests = 16,
    Damage = 32,
    Everything = 63
};

enum class Finds { Errors, Warnings, InRegistries };

struct ProjectCheck {
    const char* name;
    void (*run)(const Project&, Problems&);
    unsigned reads;
    Finds finds = Finds::Errors;
};

constexpr ProjectCheck projectChecks[] = {
    {"damaged-file", checkDamagedFiles, Damage},
    {"layout-reference", checkLayoutReferences, Layout},
    {"cycle", checkCycles, Layout},
    {"past-limit", checkPositions, Layout},
    {"world-reference", checkWorldReferences, Layout},
    {"portal-target", checkPortalTargets, Layout},
    {"playtest-reference", checkPlaytestReferences, Layout | Playtests},
    {"row-reference", checkRowReferences, Tables, Finds::InRegistries},
    {"cell-value", checkCellValues, Tables, Finds::InRegistries},
    {"duplicate-key", checkDuplicateKeys, Tables, Finds::InRegistries},
    {"duplicate-id", checkDuplicateIds, Layout | Art | Playtests},
    {"biome-rule", checkBiomes, Tables | Art | RoomUses, Finds::Warnings},
    {"missing-file", checkMissingFiles, Tables | Art | RoomUses},
    {"overlap", checkOverlaps, Layout, Finds::Warnings},
    {"loose-attachment", checkLooseAttachments, Layout, Finds::Warnings},
    {"unreachable-room", checkCutOffRooms, Layout | Tables | Art | RoomUses, Finds::Warnings},
    {"unreachable-goal", checkGoals, Layout | Tables | Art | RoomUses | Damage},
    {"unused-room", checkUnusedRooms, Layout | Playtests | Damage, Finds::Warnings},
    {"unused-asset", checkUnusedAssets, Layout | Tables | Art | RoomUses | Damage, Finds::Warnings},
};

constexpr std::pair<const char*, void (*)(const RoomInProject&, Problems&)> roomChecks[] = {
    {"room-reference", checkRoomReferences},
    {"field-value", checkFieldValues},
    {"misplaced", checkPlacings},
    {"stale-layers", checkStaleLayers},
    {"collision-layer", checkCollisionLayers}};

constexpr std::pair<const char*, void (*)(const ObjectIndex&, const RegistryKeys&, Problems&)> objectChecks[] = {
    {"object-reference", checkObjectReferences},
    {"duplicate-id", checkDuplicateObjects},
    {"door-without-key", checkDoors}};

template <class Run>
void runAs(const char* name, Problems& problems, Run run)
{
    const std::size_t first = problems.size();
    run();
    for (Problem& problem : std::span(problems).subspan(first))
        problem.check = name;
}

/// More problems in one table would only hide the others. `registry validate` lists all.
void keepFirstOfEachTable(Problems& problems)
{
    constexpr int most = 100;
    std::map<std::string, int> counts;
    std::erase_if(problems, [&](const Problem& each) { return ++counts[each.table] > most; });
}

/// What seems to be missing may be in a file that cannot be read, and then a fix would take away what is right.
void dropFixesOfMissing(Problems& problems)
{
    for (Problem& problem : problems) {
        if (problem.check.ends_with("-reference"))
            problem.fix = {};
    }
}

template <class Key>
void keep(std::map<Key, Problems>& kept, const Key& key, Problems problems)
{
    if (problems.empty())
        kept.erase(key);
    else
        kept[key] = std::move(problems);
}

/// All that the checks of a whole project read from inside a room: its biome, start and goal, and the files that it
/// names.
std::vector<std::string> usesOf(const Project& project, const Room& room)
{
    std::vector<std::string> uses = filesNamedIn(project, room);
    for (const Use3d& use : usesIn3d(project, room))
        uses.push_back(use.name + use.user + use.object.text());
    uses.insert(uses.end(), {room.biome, std::string(noiseWords.of(room.noise))});
    for (const Shared<Layer>& layer : room.layers) {
        if (layer->as<ImageLayer>())
            uses.push_back(layer->name);
    }
    forEachObject(room, [&](const Layer&, const Object& object) {
        if (project.classOf(object) == startClass || project.classOf(object) == "goal"
            || findProperty(object.properties, "depth"))
            uses.push_back(project.classOf(object));
    });
    return uses;
}

bool placeDiffers(const Room& a, const Room& b)
{
    const auto anchorsOf = [](const Room& room) {
        std::vector<std::pair<Id, Point>> anchors;
        for (const auto& [object, position] : anchorObjects(room))
            anchors.emplace_back(object->id, position);
        return anchors;
    };
    return a.id != b.id || a.geometry() != b.geometry() || a.pixelSize() != b.pixelSize()
           || anchorsOf(a) != anchorsOf(b);
}

} // namespace

unsigned Checker::changesSince(const Project& before, const Project& project) const
{
    unsigned changes = m_started ? Nothing : Everything;
    changes |= before.sites != project.sites || before.worlds != project.worlds
                       || before.registry(portalTable) != project.registry(portalTable)
                   ? Layout
                   : Nothing;
    changes |= before.registries != project.registries || before.manifest != project.manifest ? Tables : Nothing;
    changes |= before.tilesets != project.tilesets || before.sprites != project.sprites
                       || before.ruleSets != project.ruleSets
                       || (before.assets != project.assets && !differsOnlyInPixels(before, project))
                       || before.settings != project.settings || before.scripts != project.scripts
                   ? Art
                   : Nothing;
    changes |= before.damaged != project.damaged ? Damage : Nothing;
    changes |= before.playtests != project.playtests ? Playtests : Nothing;
    before.rooms.diff(project.rooms, [&](const std::string&, const Shared<Room>* old, const Shared<Room>* now) {
        changes |= !old || !now || placeDiffers(**old, **now) ? Layout : Nothing;
        changes |= !old || !now || usesOf(before, **old) != usesOf(project, **now) ? RoomUses : Nothing;
    });
    return changes;
}

void Checker::checkRooms(const Project& before, const Project& project, bool all)
{
    if (all) {
        m_index = {};
        m_ofRooms.clear();
    }
    (all ? ByName<Room>() : before.rooms)
        .diff(project.rooms, [&](const std::string& name, const Shared<Room>* old, const Shared<Room>* now) {
            Problems problems;
            if (old)
                m_index.remove(**old);
            if (now) {
                m_index.add(**now, m_resolver);
                for (const auto& check : roomChecks)
                    runAs(check.first, problems,
                          [&] { check.second({**now, project, m_resolver, m_registryKeys}, problems); });
            }
            keep(m_ofRooms, name, std::move(problems));
        });
}

void Checker::checkSites(const Project& before, const Project& project, bool all)
{
    std::set<std::pair<std::string, std::size_t>> stale;
    if (all) {
        m_scenes.clear();
        m_placings.clear();
        m_linksFrom.clear();
        m_ofSeams.clear();
        for (const auto& [name, site] : project.sites) {
            const Scene& scene = m_scenes[name] = sceneOf(project, {Subject::Kind::Site, name}).value();
            for (std::size_t index = 0; index < scene.rooms.size(); ++index)
                m_placings.emplace(scene.rooms[index].room, *stale.emplace(name, index).first);
            for (const SceneLink& link : scene.links)
                m_linksFrom[{name, link.from}].push_back(link);
        }
    }
    before.rooms.diff(all ? before.rooms : project.rooms, [&](const std::string& name, auto, auto) {
        for (auto [placing, end] = m_placings.equal_range(name); placing != end; ++placing) {
            const auto& [site, index] = *stale.insert(placing->second).first;
            for (const std::size_t other : m_scenes[site].rooms[index].touching)
                stale.emplace(site, other);
        }
    });
    for (const auto& place : stale) {
        const Scene& scene = m_scenes[place.first];
        Problems problems;
        runAs("seam", problems,
              [&] { checkSeams(m_resolver, scene, scene.rooms[place.second], m_linksFrom[place], problems); });
        keep(m_ofSeams, place, std::move(problems));
    }
}

Problems Checker::check(const Project& project)
{
    const Project before = m_resolver.project();
    const TerrainTypes typesBefore = m_resolver.terrainTypes();
    const unsigned changes = changesSince(before, project);
    m_resolver.setProject(project);
    m_started = true;
    const bool onlyErrors = m_scope == Scope::Errors || m_scope == Scope::Fixable;
    for (std::size_t index = 0; index < std::size(projectChecks); ++index) {
        const ProjectCheck& check = projectChecks[index];
        const bool wanted =
            m_scope == Scope::All || check.finds == Finds::InRegistries || (onlyErrors && check.finds == Finds::Errors);
        if (!wanted || (check.reads & changes) == 0)
            continue;
        Problems found;
        runAs(check.name, found, [&] { check.run(project, found); });
        if (check.run == checkCellValues && m_scope != Scope::Fixable)
            keepFirstOfEachTable(found);
        keep(m_ofProject, index, std::move(found));
    }
    if ((changes & (Art | RoomUses | Tables)) != 0 && m_scope != Scope::Registries) {
        m_ofAssets.clear();
        runAs("broken-file", m_ofAssets, [&] { m_brokenAssets.check(project, m_ofAssets); });
        runAs("3d-look", m_ofAssets, [&] { m_brokenAssets.check3d(project, m_ofAssets); });
    }

    const bool groundChanged = (changes & Art) != 0 || typesBefore != m_resolver.terrainTypes()
                               || before.registry(biomeTable) != project.registry(biomeTable);
    if (m_scope != Scope::Registries) {
        bool allRooms = groundChanged;
        if ((changes & (Tables | Art)) != 0) {
            const RegistryKeys old = std::exchange(m_registryKeys, registryKeysOf(project));
            allRooms = allRooms || old != m_registryKeys;
        }
        checkRooms(before, project, allRooms);
    }
    if (m_scope == Scope::All)
        checkSites(before, project, groundChanged || (changes & Layout) != 0);

    Problems all;
    const auto gather = [&all](const auto& kept) {
        for (const auto& [key, problems] : kept)
            all.insert(all.end(), problems.begin(), problems.end());
    };
    gather(m_ofProject);
    all.insert(all.end(), m_ofAssets.begin(), m_ofAssets.end());
    gather(m_ofRooms);
    for (const auto& check : objectChecks)
        runAs(check.first, all, [&] { check.second(m_index, m_registryKeys, all); });
    gather(m_ofSeams);
    if (!project.damaged.empty())
        dropFixesOfMissing(all);

    const std::set<std::string> silenced(project.settings->silenced.begin(), project.settings->silenced.end());
    std::erase_if(all, [&](const Problem& problem) {
        return (onlyErrors && problem.severity != Problem::Severity::Error)
               || (!silenced.empty() && silenced.contains(problem.key()));
    });
    std::ranges::stable_sort(all, {}, &Problem::severity);
    return all;
}

} // namespace rw
