#include "core/edit/art_edits.h"

#include "core/edit/look_edits.h"

#include "core/base/limits.h"
#include "core/edit/damage.h"
#include "core/edit/lookup.h"
#include "core/edit/references.h"
#include "core/edit/rewriting.h"
#include "core/model/names.h"
#include "core/registry/game_tables.h"

#include <filesystem>

namespace rw {
namespace {

Result<> checkPixels(std::string_view what, Point pair, int lowest)
{
    if (std::min(pair.x, pair.y) < lowest || std::max(pair.x, pair.y) > limits::imageSide)
        return fail("{} must be from {} to {} pixels", what, lowest, limits::imageSide);
    return {};
}

Result<> checkRuleSettings(const Rule& rule, bool stacks)
{
    const RulePlacement& how = rule.placement;
    for (const Point pair : {how.offset, how.scatterLow, how.scatterHigh, rule.repeat.offset})
        RW_CHECK(checkPixels("an offset", pair, -limits::imageSide));
    if (!Rect{1, 1, limits::roomSide, limits::roomSide}.contains(rule.repeat.every))
        return fail("a rule repeats every 1 to {} cells", limits::roomSide);
    if (rule.noise
        && (rule.noise->octaves < 1 || rule.noise->octaves > mostOctaves || rule.noise->scale < 0
            || rule.noise->scale > 1))
        return fail("noise has 1 to {} octaves, and a scale from 0 to 1", mostOctaves);
    if (how.alpha < 0 || how.alpha > 1 || how.pivot != glm::clamp(how.pivot, 0.0, 1.0))
        return fail("an opacity or a pivot must be from 0 to 1");
    const Rect reach = Rect{0, 0, 1, 1}.grown(stacks ? stackedPatternRadius : patternRadius);
    if (!std::ranges::all_of(rule.conditions, [&](const Condition& each) { return reach.contains(each.offset); }))
        return fail("a pattern can be at most {0}x{0} cells", reach.width);
    return {};
}

template <class Visit>
auto withArtCollection(ArtKind kind, Visit visit)
{
    return kind == ArtKind::Tileset  ? visit(&Project::tilesets)
           : kind == ArtKind::Sprite ? visit(&Project::sprites)
                                     : visit(&Project::ruleSets);
}

/// Every use of the name gives way to the other.
Project withUsesRenamed(const Project& project, ArtKind kind, const std::string& name, const std::string& newName)
{
    const auto follow = [&](std::string& used) { used = used == name ? newName : used; };
    if (kind == ArtKind::Sprite) {
        Settings settings = *project.settings;
        // A class with no sprite of its own is drawn by the one of its name.
        for (auto [className, each] : settings.allClasses()) {
            if ((each.sprite.empty() && !newName.empty() ? className : each.sprite) != name)
                continue;
            each.sprite = newName;
            settings.classes[className] = std::move(each);
        }
        return newName.empty() ? project.with(std::move(settings))
                               : withEachTextureName(project.with(std::move(settings)), follow);
    }
    Project changed = withEachLayer(project, [&](Layer& layer) {
        auto* tiles = std::get_if<TileLayer>(&layer.content);
        if (tiles && kind == ArtKind::RuleSet && tiles->rules == name) {
            tiles->rules = newName;
            if (!newName.empty())
                follow(layer.name);
        }
        if (tiles && kind == ArtKind::Tileset && !tiles->inputs.tileset.empty())
            follow(tiles->inputs.tileset);
        for (std::size_t index = 0; tiles && kind == ArtKind::Tileset && index < tiles->legend.size(); ++index)
            follow(tiles->legend[index].tileset);
    });
    if (kind == ArtKind::RuleSet)
        return changed;
    changed = withEachObject(changed, [&](Object& object) { follow(object.tile.tileset); });
    changed = withEachTextureName(changed, [&](std::string& texture) {
        if (texture.starts_with(name + ':'))
            texture.replace(0, name.size(), newName);
    });
    changed = withEach(changed, &Project::rooms, [&](Room& room) { std::ranges::for_each(room.tilesets, follow); });
    return withEach(changed, &Project::ruleSets, [&](RuleSet& set) {
        for (Shared<Rule>& each : set.rules) {
            Rule rule = *each;
            for (RuleOutcome& outcome : rule.outcomes) {
                for (PlacedTile& placed : outcome.tiles)
                    follow(placed.tile.tileset);
            }
            each = std::move(rule);
        }
    });
}

} // namespace

Result<Project> withArt(const Project& project, Tileset tileset)
{
    RW_CHECK(checkPixels("a tile's size", tileset.tileSize, 1));
    RW_CHECK(checkPixels("the margin and spacing", {tileset.margin, tileset.spacing}, 0));
    RW_CHECK(checkPixels("the offset", tileset.offset, -limits::imageSide));
    std::erase_if(tileset.tiles, [](const auto& each) { return each.second == TileDetails{}; });
    for (const auto& [key, tile] : tileset.tiles) {
        if (tile.weight < 0)
            return fail("a weight cannot be less than 0");
        if (std::ranges::any_of(tile.frames, [](const AnimationFrame& frame) { return frame.milliseconds < 0; }))
            return fail("a frame's time cannot be less than 0");
    }
    return project.with(std::move(tileset));
}

Result<Project> withArt(const Project& project, SpriteSheet sprite)
{
    RW_CHECK(checkPixels("a frame's size", sprite.frameSize, 1));
    RW_CHECK(checkPixels("the margin and spacing", {sprite.margin, sprite.spacing}, 0));
    RW_CHECK(checkPixels("the origin", sprite.origin, -limits::imageSide));
    RW_CHECK(checkPixels("the hitbox's position", sprite.hitbox.origin(), -limits::imageSide));
    RW_CHECK(checkPixels("the hitbox's size", sprite.hitbox.size(), 0));
    for (const Animation& animation : sprite.animations) {
        if (animation.milliseconds < 1 || std::ranges::any_of(animation.times, [](int time) { return time < 1; }))
            return fail("a frame must last at least 1 ms");
        if (animation.name.empty() || std::ranges::count(sprite.animations, animation.name, &Animation::name) > 1)
            return fail("each animation needs a name of its own");
    }
    return project.with(std::move(sprite));
}

Result<Project> withArt(const Project& project, RuleSet rules)
{
    const auto isNear = [](const PlacedTile& tile) {
        return Rect{0, 0, 1, 1}.grown(stampRadius).contains(tile.offset);
    };
    for (const Shared<Rule>& rule : rules.rules) {
        if (rule->chance < 0 || rule->chance > 1)
            return fail("a chance must be from 0 to 100 %");
        RW_CHECK(checkRuleSettings(*rule, rules.stacks));
        for (const RuleOutcome& outcome : rule->outcomes) {
            if (outcome.weight < 0)
                return fail("a weight cannot be less than 0");
            if (!rules.stacks && !std::ranges::all_of(outcome.tiles, isNear))
                return fail("a rule's stamp can reach at most {} cells from its centre", stampRadius);
        }
    }
    return project.with(std::move(rules));
}

std::string unusedArtName(const Project& project, ArtKind kind, const std::string& wanted)
{
    return withArtCollection(kind, [&](auto things) { return unusedName(usableName(wanted), project.*things); });
}

std::vector<std::string> usesOfArt(const Project& project, ArtKind kind, const std::string& name)
{
    // Whatever a rename would rewrite is a use.
    const Project renamed = withUsesRenamed(project, kind, name, name + '/');
    std::vector<std::string> uses = unreadableUses(project, InRooms | InArt);
    project.rooms.diff(renamed.rooms,
                       [&](const std::string& room, auto, auto) { uses.push_back(fmt::format("room '{}'", room)); });
    project.ruleSets.diff(renamed.ruleSets, [&](const std::string& set, auto, auto) {
        uses.push_back(fmt::format("rule set '{}'", set));
    });
    if (project.registries != renamed.registries)
        uses.emplace_back("a texture in " + objectRulesTable);
    for (const std::string& table : {objectRulesTable, actorStatsTable, std::string("Items")}) {
        const Registry* registry = kind == ArtKind::Sprite ? project.registry(table) : nullptr;
        if (registry && !registry->table.columns().empty()
            && Reference{.target = table, .targetColumn = keyColumnOf(project, table)}.rowOf(project, name))
            uses.push_back(fmt::format("the row of this name in {}", table));
    }
    if (project.settings != renamed.settings || (kind == ArtKind::Sprite && project.settings->classNamed(name)))
        uses.emplace_back(kind == ArtKind::Sprite ? "an object class" : "the layers of new rooms");
    return uses;
}

Result<Project> renameArt(const Project& project, ArtKind kind, const std::string& name, const std::string& newName)
{
    RW_CHECK(checkReadable(project, InRooms | InArt));
    return withArtCollection(kind, [&](auto things) -> Result<Project> {
        RW_TRY(const auto* old, lookUp(project.*things, name, "the project", artWords.of(kind)));
        Project without = project;
        without.*things = (project.*things).without(name);
        RW_CHECK(checkNewName(artWords.of(kind), newName, without.*things));
        auto thing = *old;
        thing.name = newName;
        return withUsesRenamed(without.with(std::move(thing)), kind, name, newName);
    });
}

Project withoutArt(const Project& project, ArtKind kind, const std::string& name)
{
    return withArtCollection(kind, [&](auto things) {
        Project changed = kind == ArtKind::Tileset ? project : withUsesRenamed(project, kind, name, "");
        changed.*things = (changed.*things).without(name);
        return changed;
    });
}

void addToCollection(Tileset& collection, const std::string& file, Size imageSize)
{
    const std::string name = unusedName(std::filesystem::path(file).stem().string(), [&](const std::string& each) {
        return collection.details({.image = each}) != nullptr;
    });
    collection.tiles[{.image = name}] = {.file = file, .region = Rect::at({}, imageSize)};
}

} // namespace rw
