#pragma once

#include "core/model/project.h"

#include <map>

namespace rw::runtime {

/// `Rigid` is no mind at all: a thing that is only pushed about.
enum class Behaviour { Idle, Charger, Patrol, Wander, Guard, Hunt, Flee, Ambush, Shadow, Shoot, Rigid };
inline constexpr EnumNames<Behaviour, 11> behaviourWords{
    {"idle", "charger", "patrol", "wander", "guard", "hunt", "flee", "ambush", "shadow", "shoot", "rigid"}};

// The groups that every game has. Others follow as ActorStats names them.
inline constexpr int neutralGroup = 0;
inline constexpr int playerGroup = 1;
inline constexpr int enemyGroup = 2;

/// A row of ActorStats, with every value made usable.
struct ActorKind {
    std::string name;
    std::string sprite;
    Color color = missingColor;
    double health = 0; ///< With none it cannot be hurt.
    double attack = 0;
    double defence = 0;
    double speed = 0; ///< Pixels a second.
    double xpReward = 0;
    double healthPerLevel = 0;
    double attackPerLevel = 0;
    double defencePerLevel = 0;
    double knockback = 0;
    double potionHeals = 0;
    int potions = 0;
    int level = 1;
    bool victoryTarget = false;

    int group = neutralGroup;
    std::vector<double> hostility; ///< By group: how much it wants to hurt each.
    Behaviour passive = Behaviour::Idle;
    Behaviour active = Behaviour::Idle;

    Vec size{};
    double mass = 1; ///< With none it cannot be pushed.
    double restitution = 0.2;
    double friction = 0.1;
    double roomPad = 0;
    bool persistent = false;
    bool transfers = false;
    bool roams = false; ///< It is not removed for being far from its room.

    std::string className;
    std::vector<std::string> abilities;
    std::vector<std::string> items;
    Json traits; ///< In a scenario, the components that never change.
    std::string script;
    bool isObject = false; ///< It is no row, but stands for the objects that have its script.
    std::string model{};

    double hostilityTo(int other) const { return other < std::ssize(hostility) ? hostility[other] : 0; }
};

struct Item {
    std::string name;
    std::string type;
    std::string slot;
    Color color = missingColor;
    double amount = 0;
    double attack = 0;
    double defence = 0;
};

struct Sound {
    std::string file;
    double volume = 1;

    bool operator==(const Sound&) const = default;
};

/// What the registries say about a game.
struct Rules {
    std::vector<ActorKind> actors; ///< The first is the player's.
    std::map<std::string, Item, std::less<>> items;
    std::map<std::string, Json, std::less<>> events;
    std::vector<Json> quests;
    Movement movement = Movement::TopDown; ///< Or `Platformer`: how bodies move.
    Physics physics;
    Vec tile{16};
    Vec blade{};                                    ///< The size of a swing's box.
    std::map<std::string, Sound, std::less<>> cues; ///< The rows of Sounds.
    std::map<std::string, std::string, std::less<>>
        soundFiles; ///< By path, by path within `assets`, and by id in Assets.
    bool hasScripts = false;
    Movement steering = Movement::TopDown; ///< The project's own word, which also says what the keys do.

    bool isFirstPerson() const { return rw::isFirstPerson(steering); }

    /// For the distances that the rules give for actors of 32 px.
    double scale() const { return tile.x / 32; }
    std::optional<int> kindNamed(std::string_view name) const;
    std::optional<int> kindOfScript(std::string_view script) const;
    /// A cue, or else an asset.
    std::optional<Sound> soundNamed(std::string_view name) const;
};

/// A value that cannot be used is reported, and the nearest that can is taken.
Rules readRules(const Project& project, Warnings& warnings);

} // namespace rw::runtime
