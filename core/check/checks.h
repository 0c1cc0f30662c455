#pragma once

#include "core/mesh/gltf_reading.h"

#include "core/check/problems.h"
#include "core/resolve/resolver.h"

#include <set>
#include <unordered_map>

namespace rw {

/// Each check is a file of its own, and a line in a table in checker.cpp.

inline const std::string duplicateIdCheck = "duplicate-id";

// Of a project as a whole.
void checkDamagedFiles(const Project& project, Problems& problems);
void checkLooseAttachments(const Project& project, Problems& problems);
void checkOverlaps(const Project& project, Problems& problems);
void checkLayoutReferences(const Project& project, Problems& problems);
void checkCycles(const Project& project, Problems& problems);
void checkPositions(const Project& project, Problems& problems);
void checkGoals(const Project& project, Problems& problems);
void checkWorldReferences(const Project& project, Problems& problems);
void checkPortalTargets(const Project& project, Problems& problems);
void checkCutOffRooms(const Project& project, Problems& problems);
void checkUnusedRooms(const Project& project, Problems& problems);
void checkUnusedAssets(const Project& project, Problems& problems);
void checkDuplicateIds(const Project& project, Problems& problems);
void checkRowReferences(const Project& project, Problems& problems);
void checkCellValues(const Project& project, Problems& problems);
void checkDuplicateKeys(const Project& project, Problems& problems);
void checkBiomes(const Project& project, Problems& problems);
void checkMissingFiles(const Project& project, Problems& problems);
void checkPlaytestReferences(const Project& project, Problems& problems);

/// Finds the assets that cannot be read or decoded, and looks at each content only once.
class BrokenAssets {
public:
    explicit BrokenAssets(ImageCheck checkImage) : m_checkImage(checkImage) {}
    void check(const Project& project, Problems& problems);
    /// Models, and the names of textures.
    void check3d(const Project& project, Problems& problems);

private:
    std::shared_ptr<ModelLibrary> m_models = std::make_shared<ModelLibrary>();
    ImageCheck m_checkImage;
    std::map<Id, std::string> m_faults; ///< By revision; empty if it is sound.
};

/// What the checks of rooms need from the registries. A change to those that leaves this alone checks no room again.
struct RegistryKeys {
    std::map<std::string, std::set<std::string>> keys; ///< Of each table that a class has a field of, as JSON.
    std::map<std::string, std::vector<std::pair<Point, Portal>>> portalEnds; ///< By room.
    std::set<std::string> givenKeys;                                         ///< By events.

    bool scriptsGiveKeys = false; ///< Which they give, only the solver can tell.
    bool doorsNeedKeys = true;    ///< In the first person, one that names none opens to anyone.

    bool operator==(const RegistryKeys&) const = default;
};
RegistryKeys registryKeysOf(const Project& project);
/// As JSON, with those that any column may hold.
std::set<std::string> keysOf(const Project& project, const std::string& table);

struct RoomInProject {
    const Room& room;
    const Project& project;
    const Resolver& resolver;
    const RegistryKeys& registryKeys;

    Subject subject() const { return {Subject::Kind::Room, room.name}; }
};

// Of one room.
void checkRoomReferences(const RoomInProject& checked, Problems& problems);
void checkFieldValues(const RoomInProject& checked, Problems& problems);
void checkPlacings(const RoomInProject& checked, Problems& problems);
void checkStaleLayers(const RoomInProject& checked, Problems& problems);
void checkCollisionLayers(const RoomInProject& checked, Problems& problems);

/// What rooms' objects need of one another, kept up a room at a time.
struct ObjectIndex {
    struct Mention {
        Id object;
        std::string label;
        std::string property; ///< Or, of a door, its key.
        std::vector<Id> targets;
    };

    std::unordered_map<std::uint64_t, std::multiset<std::string>> rooms; ///< By object id.
    std::set<Id> repeated;
    std::multiset<std::string> keys;
    std::map<std::string, std::vector<Mention>> references; ///< By room.
    std::map<std::string, std::vector<Mention>> doors;

    void add(const Room& room, const Resolver& resolver);
    void remove(const Room& room);

private:
    std::map<std::string, std::vector<std::string>> m_keysByRoom;
};

// Of objects in all rooms.
void checkObjectReferences(const ObjectIndex& index, const RegistryKeys& registryKeys, Problems& problems);
void checkDuplicateObjects(const ObjectIndex& index, const RegistryKeys& registryKeys, Problems& problems);
void checkDoors(const ObjectIndex& index, const RegistryKeys& registryKeys, Problems& problems);

/// Of one room of a site, and the links from it.
void checkSeams(const Resolver& resolver, const Scene& site, const SceneRoom& placed,
                const std::vector<SceneLink>& links, Problems& problems);

} // namespace rw
