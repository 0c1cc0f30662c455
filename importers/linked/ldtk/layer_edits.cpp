#include "core/edit/art_edits.h"
#include "core/edit/layer_stack.h"
#include "importers/linked/ldtk/ldtk_edit.h"
#include <fmt/ranges.h>

/// What an LDtk project can hold of an edit to layers and rules.
namespace rw::linked {
namespace {

bool isSamePart(const Layer& one, const Layer& other)
{
    return linkOf(one).find("key") && linkOf(one)["key"] == linkOf(other)["key"]
           && linkOf(one)["part"] == linkOf(other)["part"];
}

/// Copies what LDtk keeps in a layer's definition.
void copyDefinition(Layer& to, const Layer& from)
{
    to.name = from.name;
    to.look.opacity = from.look.opacity;
    to.look.parallax = from.look.parallax;
    if (auto* tiles = std::get_if<TileLayer>(&to.content); tiles && from.as<TileLayer>()) {
        tiles->rules = from.as<TileLayer>()->rules;
        tiles->inputs.source = from.as<TileLayer>()->inputs.source;
        tiles->inputs.mask = from.as<TileLayer>()->inputs.mask;
        if (linkOf(from).find("isAuto"))
            to.extras.edit(linkKeyName).set("isAuto", true);
    }
}

/// What an IntGrid and its tiles have in common.
auto placingOf(auto& layer)
{
    return std::tie(layer.look.opacity, layer.look.offset, layer.look.parallax);
}

std::vector<Layer> definitionsOf(const Room& room)
{
    std::vector<Layer> definitions;
    for (const Shared<Layer>& layer : room.layers) {
        if (linkOf(*layer).find("key"))
            copyDefinition(
                definitions.emplace_back(Layer{.content = TileLayer{}, .className = linkOf(*layer)["key"].text()}),
                *layer);
    }
    return definitions;
}

bool holdsAnything(const Layer& layer)
{
    return !linkOf(layer)["isAuto"].isTrue()
           && std::visit(
               [](const auto& content) {
                   if constexpr (requires { content.cells; })
                       return !content.cells.empty();
                   else if constexpr (requires { content.objects; })
                       return !content.objects.empty();
                   return false;
               },
               layer.content);
}

Result<> conformPaintedTiles(LdtkEdit& ldtk, const Room& room, Layer& layer, const TileLayer& old)
{
    auto& tiles = std::get<TileLayer>(layer.content);
    const Size cellSize = room.cellSizeOf(layer);
    // Painting a cell replaces all that is stacked there.
    std::vector<LooseTile> loose;
    for (const LooseTile& each : tiles.loose) {
        if (const Point cell = floorDiv(each.position, cellSize);
            tiles.loose != old.loose || tiles.cells.at(cell) == old.cells.at(cell))
            loose.push_back(each);
    }
    std::set<std::string> used;
    bool isTurned = false;
    const auto note = [&](TileCell tile) {
        used.insert(tiles.legend[tile.source - 1].tileset);
        isTurned = isTurned || (tile.flips & flipDiagonal) != 0;
    };
    tiles.cells.forEachIn(room.cellsOf(layer), [&](Point, TileCell tile) { note(tile); });
    for (const LooseTile& each : loose)
        note(each.tile);
    if (loose.size() != tiles.loose.size())
        tiles.loose = PersistentList(std::move(loose));
    if (isTurned)
        return fail("LDtk can flip a tile, but not turn it");
    if (used.size() > 1)
        return fail("a layer of LDtk's has one tileset, and '{}' would have both '{}' and '{}'", layer.name,
                    *used.begin(), *used.rbegin());
    return used.empty() ? Result<>() : ldtk.adoptTileset(*used.begin());
}

Result<> adoptRules(LdtkEdit& ldtk, const Room& room, Layer& layer)
{
    auto& tiles = std::get<TileLayer>(layer.content);
    const RuleSet* set = stackedRulesOf(ldtk.edit.after, layer);
    if (!set || isLinked(*set))
        return fail(
            "each layer of LDtk's has rules of its own, which stack; give '{}' a new rule set with Stack switched on",
            layer.name);
    if (!tiles.cells.empty())
        return fail("a layer of LDtk's has either rules or painted tiles, and '{}' has tiles", layer.name);
    if (tiles.inputs.source.empty() && isOwnLayer(room.terrainLayer()))
        return fail("LDtk's rules read an IntGrid layer, and this project has none");
    RuleSet adopted = *set;
    adopted.extras.remove(importedFromKey);
    adopted.extras.set(linkKeyName, newLink(Format::Ldtk, ldtk.file, linkOf(layer)["key"].text(), layer.name));
    layer.extras.edit(linkKeyName).set("isAuto", true);
    ldtk.edit.after = ldtk.edit.after.with(std::move(adopted));
    return {};
}

Result<> conformTiles(LdtkEdit& ldtk, const Room& room, const Room* oldRoom, Layer& layer, const Layer* was)
{
    const TileLayer old = was && was->as<TileLayer>() ? *was->as<TileLayer>() : TileLayer();
    const TileLayer& tiles = *layer.as<TileLayer>();
    const RuleSet* set = ldtk.edit.after.ruleSet(tiles.rules);
    const bool isOwnSet = set && fileOf(*set) == ldtk.file && linkOf(*set)["part"] == linkOf(layer)["key"];
    if (!old.rules.empty() && !isOwnSet)
        return fail("the rules of '{}' are part of that layer in LDtk; change them, or delete the layer", layer.name);
    if (!tiles.rules.empty() && !isOwnSet)
        RW_CHECK(adoptRules(ldtk, room, layer));
    if (!tiles.inputs.tileset.empty())
        RW_CHECK(ldtk.adoptTileset(tiles.inputs.tileset));
    if (!linkOf(layer)["isAuto"].isTrue())
        return conformPaintedTiles(ldtk, room, layer, old);
    const bool isReleased = !tiles.rules.empty() && tiles.kept.empty();
    if (isReleased ? !tiles.cells.empty()
                   : oldRoom && !(tiles.cells == old.cells) && (oldRoom->size == room.size || tiles.rules.empty()))
        return fail("rules make the tiles of '{}', which cannot be painted; paint the grid that they read", layer.name);
    return {};
}

/// A layer's rules have its name, and go when it does.
Result<> followLayersWithRules(LdtkEdit& ldtk, const Room& room)
{
    Project& project = ldtk.edit.after;
    const std::vector<LdtkLayer> layers = ldtkLayersOf(room);
    for (const auto& [name, set] : ByName<RuleSet>(project.ruleSets)) {
        const auto layer = std::ranges::find_if(layers, [&name = name](const LdtkLayer& each) {
            return each.tiles && each.tiles->as<TileLayer>()->rules == name;
        });
        if (fileOf(*set) != ldtk.file || (layer != layers.end() && linkOf(*set)["name"] == layer->main().name))
            continue;
        project.ruleSets = project.ruleSets.without(name);
        if (layer == layers.end())
            continue;
        const std::string newName = unusedArtName(project, ArtKind::RuleSet, layer->main().name);
        RuleSet renamed = *set;
        renamed.extras.edit(linkKeyName).set("name", layer->main().name);
        project = project.with(std::move(renamed));
        RW_TRY(project, newName == name ? project : renameArt(project, ArtKind::RuleSet, name, newName));
    }
    return {};
}

Result<> conformRule(LdtkEdit& ldtk, Rule& rule, const Rule* old, const std::function<bool(const Condition&)>& canTest)
{
    if (!rule.name.empty())
        return fail("a rule of LDtk's has no name; name its group");
    rule.edge = rule.edge == RuleEdge::AsTheSet ? RuleEdge::Fails : rule.edge;
    for (const Condition& condition : rule.conditions) {
        if ((!old || std::ranges::count(old->conditions, condition) == 0) && !canTest(condition))
            return fail("a cell of an LDtk pattern tests for one value of its grid, one group of values, or any; '{}' "
                        "is none of those",
                        fmt::join(condition.types, ", "));
    }
    for (const RuleOutcome& outcome : rule.outcomes) {
        if (outcome.weight != 1)
            return fail("LDtk gives each choice of a rule the same chance; add one twice to have it more often");
        for (const auto& [offset, tile] : outcome.tiles) {
            const PlacedTile& first = outcome.tiles.front();
            const Point inSheet(tile.key.column - first.tile.key.column, tile.key.row - first.tile.key.row);
            if (tile.flips != 0 || (offset != first.offset && offset - first.offset != inSheet))
                return fail("a rule of LDtk's gives tiles as they lie in their sheet, and not flipped or rearranged");
            if (offset != Point{} && !std::exchange(rule.placement.isStamp, true))
                rule.placement.pivot = {0.5, 1};
            RW_CHECK(ldtk.adoptTileset(tile.tileset));
        }
    }
    return {};
}

} // namespace

Layer emptyLayerLike(const Layer& model, const Room& room)
{
    Layer layer = emptied(model);
    layer.id = room.id.derive(linkOf(model)["key"].text()).derive(linkOf(model)["part"].text());
    layer.extras = model.extras;
    layer.extras.edit(linkKeyName).remove("iid");
    std::visit(
        [&]<class Content>(Content& content) {
            if constexpr (std::is_base_of_v<KeyGrid, Content>)
                content.legend = model.as<Content>()->legend;
            if constexpr (std::is_same_v<Content, TileLayer>)
                content.inputs.seed = content.rules.empty() ? 0 : static_cast<int>(layer.id.value % 10'000'000);
        },
        layer.content);
    return layer;
}

Result<> LdtkEdit::conformLayers(Room& room, const Room* old)
{
    const Room proposed = room;
    RW_CHECK(changeNewLayers(room, old, [&](Layer& layer, const Layer* was) -> Result<> {
        if (layer.as<GroupLayer>())
            return fail("LDtk has no groups of layers");
        if (linkOf(layer)["part"] == "background" && was)
            return was->content == layer.content ? Result<>()
                                                 : fail("a level's background can be changed only in LDtk");
        if (isOwnLayer(layer) || layer.as<ImageLayer>() || layer.as<UnknownLayer>()) {
            markAsOwn(layer);
            return {};
        }
        const auto isTaken = [&](const std::string& name) {
            return std::ranges::any_of(proposed.layers, [&](const Shared<Layer>& other) {
                return other->id != layer.id && other->name == name;
            });
        };
        const bool isCopy = std::ranges::count_if(proposed.layers,
                                                  [&](const Shared<Layer>& other) { return isSamePart(*other, layer); })
                            > 1;
        const bool isNew = old && !was && (isCopy || !isLinked(layer));
        if (isNew)
            layer.extras.set(linkKeyName, Json()
                                              .add("key", std::to_string(nextUid++))
                                              .add("part", layer.as<ObjectLayer>() ? "objects"
                                                           : layer.as<TileLayer>() ? "tiles"
                                                                                   : "grid"));
        if (isNew || (was && was->name != layer.name))
            layer.name = identifierFor(layer.name, isTaken);
        if (const Size cell = proposed.cellSizeOf(layer); cell.x != cell.y || (was && old->cellSizeOf(*was) != cell))
            return fail("the cells of '{}' must be square, and their size can be changed only in LDtk", layer.name);
        if (layer.as<TileLayer>())
            return conformTiles(*this, proposed, old, layer, was);
        if (layer.as<ObjectLayer>())
            return {};
        const std::vector<std::string> known = was ? LdtkLayer{was}.keys().legend : std::vector<std::string>();
        for (const std::string& key : LdtkLayer{&layer}.keys().legend)
            RW_CHECK(old && std::ranges::count(known, key) == 0 ? checkIdentifier("value", key) : Result<>());
        return {};
    }));

    std::ranges::stable_partition(room.layers,
                                  [](const Shared<Layer>& layer) { return linkOf(*layer)["part"] == "background"; });
    if (old && linkOf(*old->layers.front())["part"] == "background" && !room.layer(old->layers.front()->id))
        return fail("a level's background can be removed only in LDtk");
    // The tiles of an IntGrid are part of it.
    for (const LdtkLayer& each : ldtkLayersOf(proposed)) {
        const Layer* tiles = each.tiles ? room.layer(each.tiles->id) : nullptr;
        const bool wasPart = tiles && old && std::ranges::any_of(ldtkLayersOf(*old), [&](const LdtkLayer& was) {
                                 return was.grid && was.tiles && was.tiles->id == tiles->id;
                             });
        if (wasPart && !each.grid)
            return fail("'{}' is part of that layer in LDtk; delete those tiles first", tiles->name);
        if (!wasPart)
            continue;
        Layer grid = *room.layer(each.grid->id);
        Layer part = *tiles;
        part.name = grid.name + " tiles";
        const Layer* oldGrid = old->layer(grid.id);
        oldGrid&& placingOf(*oldGrid) != placingOf(grid) ? placingOf(part) = placingOf(grid)
                                                         : placingOf(grid) = placingOf(part);
        if (grid != *each.grid)
            *std::ranges::find(room.layers, grid.id, [](const Shared<Layer>& layer) { return layer->id; }) = grid;
        const Shared<Layer> kept =
            part == *tiles ? *std::ranges::find(room.layers, tiles, &Shared<Layer>::get) : Shared(part);
        std::erase_if(room.layers, [&](const Shared<Layer>& layer) { return layer->id == part.id; });
        room.layers.insert(
            std::ranges::find(room.layers, each.grid->id, [](const Shared<Layer>& layer) { return layer->id; }) + 1,
            kept);
    }
    return {};
}

Result<> LdtkEdit::shareLayers(const Room& room, const Room& old)
{
    if (definitionsOf(room) == definitionsOf(old))
        return {};
    for (const Room* other : roomsInFile(edit.snapshots.emplace_back(edit.after), file)) {
        Room changed = *other;
        changed.layers.clear();
        const auto partIn = [](const Room& holder, const Layer& part) {
            return std::ranges::find_if(holder.layers,
                                        [&](const Shared<Layer>& layer) { return isSamePart(*layer, part); });
        };
        for (const Shared<Layer>& model : room.layers) {
            if (!linkOf(*model).find("key"))
                continue;
            Layer layer = partIn(*other, *model) == other->layers.end() ? emptyLayerLike(*model, *other)
                                                                        : **partIn(*other, *model);
            copyDefinition(layer, *model);
            changed.layers.emplace_back(std::move(layer));
        }
        for (std::size_t index = 0; index < other->layers.size(); ++index) {
            const Shared<Layer>& layer = other->layers[index];
            if (!linkOf(*layer).find("key"))
                changed.layers.insert(changed.layers.begin()
                                          + static_cast<std::ptrdiff_t>(std::min(index, changed.layers.size())),
                                      layer);
            else if (partIn(room, *layer) == room.layers.end() && holdsAnything(*layer))
                return fail("every level of LDtk's has the same layers, and '{}' still has things in '{}'", other->name,
                            layer->name);
        }
        if (other->id != room.id && changed != *other)
            edit.after = edit.after.with(std::move(changed));
    }
    // Which IntGrid is the terrain was guessed from the layers as they were.
    for (const auto& [name, site] : ByName<Site>(edit.after.sites)) {
        if (Site noted = *site; fileOf(noted) == file) {
            noted.extras.set(terrainLayerKey, linkOf(room.terrainLayer())["key"].text());
            edit.after = edit.after.with(std::move(noted));
        }
    }
    return followLayersWithRules(*this, room);
}

Result<> LdtkEdit::conformRules(const RuleSet* old, RuleSet set)
{
    if (!set.stacks)
        return fail("LDtk's rules always stack");
    const std::vector<const Room*> rooms = roomsInFile(edit.snapshots.emplace_back(edit.after), file);
    const KeyGrid* read = nullptr;
    Json definition;
    for (const LdtkLayer& layer : rooms.empty() ? std::vector<LdtkLayer>() : ldtkLayersOf(*rooms.front())) {
        const std::string source = layer.tiles && layer.tiles->as<TileLayer>()->rules == set.name
                                       ? layer.tiles->as<TileLayer>()->inputs.source
                                       : "/";
        for (const LdtkLayer& grid : ldtkLayersOf(*rooms.front())) {
            if (grid.grid && (source.empty() ? grid.grid->as<TerrainLayer>() != nullptr : grid.grid->name == source)) {
                read = &grid.keys();
                definition = itemWith(defs["layers"], "uid", grid.uid());
            }
        }
    }
    const auto canTest = [&](const Condition& condition) {
        return condition.types.empty()
               || (condition.types.size() == 1 && read && std::ranges::count(read->legend, condition.types.front()) > 0)
               || std::ranges::any_of(definition["intGridValues"].items(), [&](const Json& value) {
                      return std::ranges::is_permutation(
                          ldtk::typesOfEntry(definition, (value["groupUid"].integer().value_or(0) + 1) * 1000),
                          condition.types);
                  });
    };

    const auto placeOfGroup = [&](const Shared<Rule>& rule) {
        return std::ranges::find(set.groups, rule->group, &RuleGroup::id) - set.groups.begin();
    };
    if (set.groups.empty() && !set.rules.empty())
        set.groups.push_back({edit.ids.next(), "Rules"});
    const std::span<const Shared<Rule>> oldRules =
        old && isLinked(*old) ? std::span(old->rules) : std::span<const Shared<Rule>>();
    for (std::size_t index = 0; index < set.rules.size(); ++index) {
        const auto was =
            std::ranges::find(oldRules, set.rules[index]->id, [](const Shared<Rule>& each) { return each->id; });
        if (was != oldRules.end() && *was == set.rules[index] && placeOfGroup(*was) < std::ssize(set.groups))
            continue;
        Rule rule = *set.rules[index];
        rule.name = was == oldRules.end() ? "" : rule.name;
        const bool hasFreeUid =
            rule.seed >= edit.state.file(file).summary["nextUid"].integer()
            && std::ranges::count(set.rules, rule.seed, [](const Shared<Rule>& each) { return each->seed; }) == 1;
        rule.seed = was != oldRules.end()     ? (*was)->seed
                    : rule.seed && hasFreeUid ? rule.seed
                                              : static_cast<int>(nextUid++);
        if (placeOfGroup(set.rules[index]) == std::ssize(set.groups))
            rule.group = index > 0 ? set.rules[index - 1]->group : set.groups.front().id;
        RW_CHECK(conformRule(*this, rule, was == oldRules.end() ? nullptr : was->get(), canTest));
        set.rules[index] = std::move(rule);
    }
    std::ranges::stable_sort(set.rules, {}, placeOfGroup);
    for (const Shared<Rule>& rule : set.rules) {
        for (const RuleOutcome& outcome : rule->outcomes) {
            if (std::ranges::any_of(outcome.tiles,
                                    [&](const PlacedTile& each) { return each.tile.tileset != tilesetOfRules(set); }))
                return fail("the rules of one layer of LDtk's have one tileset, which here is '{}'",
                            tilesetOfRules(set));
        }
    }
    edit.after = edit.after.with(std::move(set));
    return {};
}

} // namespace rw::linked
