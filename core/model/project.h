#pragma once

#include "core/model/asset.h"
#include "core/model/object_class.h"
#include "core/model/play_settings.h"
#include "core/model/playtest.h"
#include "core/model/room.h"
#include "core/model/rule_set.h"
#include "core/model/script.h"
#include "core/model/site.h"
#include "core/model/sprite_sheet.h"
#include "core/model/tileset.h"
#include "core/model/world.h"
#include "core/registry/portals.h"
#include <memory>

namespace rw {

/// The last two are played on the ground as `TopDown` is, and seen through the player's eyes.
enum class Movement { TopDown, Platformer, FirstPerson, GridSteps };
inline constexpr EnumNames<Movement, 4> movementWords{{"top-down", "platformer", "first-person", "grid-steps"}};

constexpr bool isFirstPerson(Movement movement)
{
    return movement == Movement::FirstPerson || movement == Movement::GridSteps;
}

/// An export that plain `roomwright export` runs.
struct ExportTarget {
    std::string format;
    std::string folder; ///< From the project's folder.
    double scale = 1;   ///< Of pictures.
    Json extras;

    bool operator==(const ExportTarget&) const = default;
};

/// How a platformer feels, in tiles and seconds.
struct Physics {
    double gravity = 40;
    double jumpHeight = 3.5;
    double fastestFall = 24;
    double coyoteTime = 0.1; ///< How long after leaving a ledge a jump still works.
    double jumpBuffer = 0.1; ///< How long before landing a jump may be pressed.
    double runUpTime = 0.08; ///< From standing to full speed.
    double climbSpeed = 5;
    double swimSpeed = 4;
    double doubleJumpHeight = 3;
    double dashSpeed = 20;
    double dashTime = 0.2;
    double wallSlideSpeed = 4;

    bool operator==(const Physics&) const = default;
};

/// One of those, as files and the inspector know it.
struct PhysicsField {
    const char* key;
    const char* title;
    double Physics::* member;
    double low;
    double high;
};

inline constexpr PhysicsField physicsFields[] = {{"jumpHeight", "Jump height", &Physics::jumpHeight, 0, 20},
                                                 {"gravity", "Gravity", &Physics::gravity, 1, 200},
                                                 {"fastestFall", "Fastest fall", &Physics::fastestFall, 1, 100},
                                                 {"runUpTime", "Run-up time", &Physics::runUpTime, 0, 2},
                                                 {"coyoteTime", "Coyote time", &Physics::coyoteTime, 0, 1},
                                                 {"jumpBuffer", "Jump buffer", &Physics::jumpBuffer, 0, 1},
                                                 {"climbSpeed", "Climb speed", &Physics::climbSpeed, 0, 30},
                                                 {"swimSpeed", "Swim speed", &Physics::swimSpeed, 0, 30},
                                                 {"doubleJumpHeight", "Double jump", &Physics::doubleJumpHeight, 0, 20},
                                                 {"dashSpeed", "Dash speed", &Physics::dashSpeed, 0, 100},
                                                 {"dashTime", "Dash time", &Physics::dashTime, 0, 2},
                                                 {"wallSlideSpeed", "Wall slide", &Physics::wallSlideSpeed, 0, 30}};

/// A block of tiles or terrain that is kept for painting with.
struct SavedStamp {
    Size size{};
    Shared<Layer> cells; ///< A tile layer, or a terrain layer.
    int key = 0;         ///< The digit that takes it up; 0 for none.

    bool operator==(const SavedStamp&) const = default;
};

/// The game whose own files are the project's rooms and tilesets.
struct LinkedGame {
    std::string folder;             ///< From the project's folder.
    std::vector<std::string> files; ///< Files and folders, from that one. None if there is no such game.
    std::vector<std::string> wallLayers{"collision", "collisions"}; ///< With their case folded.
    std::string terrainLayer; ///< The IntGrid of an LDtk project that is the terrain, if it is not to be guessed.
    Json extras;

    bool operator==(const LinkedGame&) const = default;
};

/// Starts another program, such as the game itself.
struct RunCommand {
    std::string name;
    std::string line;   ///< The program and its arguments.
    std::string folder; ///< To run it in.
    bool savesFirst = true;
    Json extras;

    bool operator==(const RunCommand&) const = default;
};

struct Settings {
    std::string name;
    Size tileSize{16, 16}; ///< For new rooms, and the "tile" that the player's size and jump are measured in.
    Movement movement = Movement::TopDown;
    Physics physics;
    std::string player = "player";                        ///< A key of the ActorStats registry.
    std::string manifest = "registries/104a.mfdb.bejson"; ///< From the project's folder.
    std::vector<ExportTarget> exports;
    ObjectClasses classes;
    std::vector<Shared<Layer>> layers; ///< The project's, all empty. With none, a new room gets the usual three.
    std::vector<std::string> silenced; ///< The keys of problems that are not to be reported.
    Json movementExtras;
    Json extras;
    std::map<std::string, SavedStamp> stamps; ///< By name.
    std::map<std::string, Object> templates;  ///< By name.
    std::vector<RunCommand> commands;
    LinkedGame game;
    PlaySettings play;
    std::vector<Color> palette{}; ///< For drawing. With none, an image's own colours are offered.

    /// The project's own, else a built-in one; null if there is neither.
    const ObjectClass* classNamed(const std::string& className) const;
    ObjectClasses allClasses() const;

    bool operator==(const Settings&) const = default;
};

/// A table of the project's database.
struct Registry {
    std::string file; ///< From the project's folder.
    Table table;

    bool operator==(const Registry&) const = default;
};

/// The key, in a thing's extras, by which a second import knows it.
inline constexpr std::string_view importedFromKey = "importedFrom";

template <class T>
using ByName = PersistentMap<std::string, Shared<T>>;

class Storage;

/// How a project that is linked to a game was read. It is no part of what the project holds, so all are equal.
struct StorageLink : std::shared_ptr<const Storage> {
    bool operator==(const StorageLink&) const { return true; }
};

/// Everything that a designer has made, as one immutable value. A copy costs a few pointers.
struct Project {
    Shared<Settings> settings;
    ByName<World> worlds;
    ByName<Site> sites;
    ByName<Room> rooms;
    ByName<Tileset> tilesets;
    ByName<RuleSet> ruleSets;
    ByName<SpriteSheet> sprites;
    ByName<Playtest> playtests;
    ByName<Script> scripts;
    ByName<Asset> assets; ///< By path from the project's folder: `assets/grass.png`.
    ByName<Registry> registries;
    std::optional<Table> manifest; ///< The table that lists the registries.
    /// Files that could not be read, by path from the project's folder. Nothing is saved over them.
    PersistentMap<std::string, Error> damaged;
    StorageLink storage;
    ByName<Script> tools; ///< The editor scripts.

    Project();
    Project(const Project& other);
    Project(Project&& other) noexcept;
    Project& operator=(const Project& other);
    Project& operator=(Project&& other) noexcept;
    ~Project();

    // Each is null if there is none of that name.
    const World* world(const std::string& name) const;
    const Site* site(const std::string& name) const;
    const Room* room(const std::string& name) const;
    const Tileset* tileset(const std::string& name) const;
    const RuleSet* ruleSet(const std::string& name) const;
    const SpriteSheet* sprite(const std::string& name) const;
    const Registry* registry(const std::string& name) const;

    /// A tile object has its tile's class unless it has its own.
    const std::string& classOf(const Object& object) const;
    std::vector<Portal> portals() const;
    /// The name of the script that a class or a row of ActorStats has, or else a layer; empty if there is none.
    std::string scriptOf(const std::string& className, const std::string& layerName = {}) const;
    /// Whether any script has this text in it.
    bool scriptsMention(std::string_view text) const;
    // Each is null or false where a reference leads nowhere.
    const Site* siteOf(const World& world, const std::string& siteInstance) const;
    const Site* siteOf(const Place& place) const;
    bool isGateway(const World& world, const RoomKey& room) const;
    bool hasAnchors(const World& world, const std::string& siteInstance, const Join& join) const;

    // Each adds the thing, or replaces the one of its name.
    [[nodiscard]] Project with(World world) const;
    [[nodiscard]] Project with(Site site) const;
    [[nodiscard]] Project with(Room room) const;
    [[nodiscard]] Project with(Tileset tileset) const;
    [[nodiscard]] Project with(RuleSet rules) const;
    [[nodiscard]] Project with(SpriteSheet sprite) const;
    [[nodiscard]] Project with(Playtest playtest) const;
    [[nodiscard]] Project with(Settings changed) const;

    bool operator==(const Project& other) const;
};

/// Where one kind of script is kept.
struct ScriptFolder {
    std::string_view name;
    ByName<Script> Project::* scripts;

    std::string fileOf(const std::string& script) const { return fmt::format("{}/{}.lua", name, script); }
    /// Nothing if a path, from the project's folder, is not that of one of its scripts.
    std::optional<std::string> nameIn(const std::string& path) const;
};
inline constexpr ScriptFolder gameScripts{"scripts", &Project::scripts};
inline constexpr ScriptFolder editorScripts{"tools", &Project::tools};
inline constexpr std::array scriptFolders{gameScripts, editorScripts};

} // namespace rw
