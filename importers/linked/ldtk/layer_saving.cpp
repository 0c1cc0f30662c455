#include "core/base/text.h"
#include "core/resolve/terrain_types.h"
#include "importers/linked/ldtk/ldtk_saver.h"

/// The definitions of an LDtk project's layers, with their values and their rules.
namespace rw::linked {
namespace {

const LdtkLayer* layerCalled(const std::vector<LdtkLayer>& layers, const std::string& name)
{
    const auto found = std::ranges::find_if(layers, [&](const LdtkLayer& each) { return each.main().name == name; });
    return found == layers.end() ? nullptr : &*found;
}

Json describeLayerKind(const LdtkSaver::Side& side, const Room& room, const std::vector<LdtkLayer>& layers,
                       const LdtkLayer& layer)
{
    static const Json usual =
        jsonOf(R"({"__type": "", "identifier": "", "type": "", "uid": 0, "doc": null, "uiColor": null,
        "gridSize": 16, "guideGridWid": 0, "guideGridHei": 0, "displayOpacity": 1, "inactiveOpacity": 1, "hideInList": false,
        "hideFieldsWhenInactive": true, "canSelectWhenInactive": true, "renderInWorldView": true, "pxOffsetX": 0,
        "pxOffsetY": 0, "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": false, "requiredTags": [],
        "excludedTags": [], "autoTilesKilledByOtherLayerUid": null, "uiFilterTags": [], "useAsyncRender": false,
        "intGridValues": [], "intGridValuesGroups": [], "autoRuleGroups": [], "autoSourceLayerDefUid": null,
        "tilesetDefUid": null, "tilePivotX": 0, "tilePivotY": 0, "biomeFieldUid": null})");
    const char* type = layer.grid                                ? "IntGrid"
                       : layer.objects                           ? "Entities"
                       : linkOf(*layer.tiles)["isAuto"].isTrue() ? "AutoLayer"
                                                                 : "Tiles";
    const LayerLook& look = layer.shown().look;
    Json json = usual;
    json.set("__type", type).set("identifier", layer.main().name).set("type", type).set("uid", layer.uid());
    json.set("gridSize", linkOf(layer.main())["gridSize"].integer().value_or(room.cellSizeOf(layer.main()).x))
        .set("displayOpacity", look.opacity);
    json.set("parallaxFactorX", std::round(1000 * (1 - look.parallax.x)) / 1000)
        .set("parallaxFactorY", std::round(1000 * (1 - look.parallax.y)) / 1000);
    const RuleSet* set = layer.tiles ? stackedRulesOf(side.project, *layer.tiles) : nullptr;
    if (!set)
        return json;
    const RuleInputs& inputs = layer.tiles->as<TileLayer>()->inputs;
    const LdtkLayer* read =
        layer.grid ? nullptr : layerCalled(layers, inputs.source.empty() ? room.terrainLayer().name : inputs.source);
    const LdtkLayer* mask = layerCalled(layers, inputs.mask);
    json.set("autoSourceLayerDefUid", read ? read->uid() : Json())
        .set("autoTilesKilledByOtherLayerUid", mask ? mask->uid() : Json());
    return json.set("tilePivotX", set->tilePivot.x)
        .set("tilePivotY", set->tilePivot.y)
        .set("biomeFieldUid", itemWith(side.defs["levelFields"], "identifier", set->biomeProperty)["uid"]);
}

Json describeLayerKinds(const LdtkSaver::Side& side)
{
    Json all = Json::array();
    const std::vector<LdtkLayer> layers =
        side.rooms.empty() ? std::vector<LdtkLayer>() : ldtkLayersOf(*side.rooms.front());
    for (const LdtkLayer& layer : layers)
        all.push(describeLayerKind(side, *side.rooms.front(), layers, layer));
    return all;
}

/// A key in the place of one that is gone from a legend is that one renamed.
void patchValues(const LdtkSaver& saver, Json& definition, const std::vector<std::string>& legend,
                 const std::vector<std::string>& oldLegend)
{
    const TerrainTypes types(saver.save.now);
    for (std::size_t place = 0; place < legend.size(); ++place) {
        if (valueOfKey(definition, legend[place]) != 0)
            continue;
        const bool isRenamed = place < oldLegend.size() && std::ranges::count(legend, oldLegend[place]) == 0;
        const long long old = isRenamed ? valueOfKey(definition, oldLegend[place]) : 0;
        Json& values = definition.edit("intGridValues");
        if (Json* renamed = editItemWith(values, "value", old)) {
            renamed->set("identifier", legend[place]);
            continue;
        }
        long long next = 1;
        for (const Json& value : values.items())
            next = std::max(next, value["value"].integer().value_or(0) + 1);
        const Color color = types.contains(legend[place]) ? types[legend[place]].color : colorForKey(legend[place]);
        values.push(Json()
                        .add("value", next)
                        .add("identifier", legend[place])
                        .add("color", ldtkColor(color))
                        .add("tile", {})
                        .add("groupUid", 0));
    }
}

void patchGrid(const LdtkSaver& saver, Json& definition)
{
    const Json& old = itemWith(saver.source["defs"]["layers"], "uid", definition["uid"]);
    const TerrainTypes typesBefore(saver.save.held);
    const TerrainTypes types(saver.save.now);
    for (Json& value : definition.edit("intGridValues").editItems()) {
        const std::string key = ldtk::keyOfValue(old, value["value"].integer().value_or(0));
        // A value of no name goes by its layer's.
        if (old["identifier"] != definition["identifier"] && value["identifier"].text().empty())
            value.set("identifier", key);
        if (types.contains(key) && typesBefore.contains(key) && types[key].color != typesBefore[key].color)
            value.set("color", ldtkColor(types[key].color));
    }
    const auto legendIn = [&](const Room* room) {
        for (const LdtkLayer& layer : room ? ldtkLayersOf(*room) : std::vector<LdtkLayer>()) {
            if (layer.grid && layer.uid() == definition["uid"])
                return layer.keys().legend;
        }
        return std::vector<std::string>();
    };
    for (const Room* room : saver.after.rooms) {
        if (const Room* was = withId(saver.save.held.rooms, room->id, room->name); was != room)
            patchValues(saver, definition, legendIn(room), legendIn(was));
    }
}

long long entryOf(const Json& source, const Condition& condition)
{
    long long entry = condition.types.empty()       ? ldtk::anyValue
                      : condition.types.size() == 1 ? valueOfKey(source, condition.types.front())
                                                    : 0;
    for (const Json& value : entry == 0 ? source["intGridValues"].items() : std::span<const Json>()) {
        if (const long long group = (value["groupUid"].integer().value_or(0) + 1) * 1000;
            std::ranges::is_permutation(ldtk::typesOfEntry(source, group), condition.types))
            entry = group;
    }
    // A value that the layer no longer has is known by its number.
    if (const std::string_view key = condition.types.empty() ? "" : std::string_view(condition.types.front());
        entry == 0)
        entry = parseInteger(key.substr(key.rfind('_') + 1)).value_or(0);
    return condition.negated ? -entry : entry;
}

/// `old` is the file's rule, if that has these conditions.
Json describeRule(const LdtkSaver& saver, const Rule& rule, const Json& source, const Json& sheet, const Json& old)
{
    int radius = 0;
    for (const Condition& each : rule.conditions)
        radius = std::max({radius, std::abs(each.offset.x), std::abs(each.offset.y)});
    const int side = 2 * radius + 1;
    std::vector<Json> pattern(static_cast<std::size_t>(side) * side, 0);
    for (const Condition& each : rule.conditions)
        pattern[(each.offset.y + radius) * side + each.offset.x + radius] = entryOf(source, each);
    Json choices = Json::array();
    Json flat = Json::array();
    for (const RuleOutcome& outcome : rule.outcomes) {
        Json numbers = Json::array();
        for (const PlacedTile& each : outcome.tiles) {
            numbers.push(ldtk::numberOfKey(sheet, each.tile.key));
            flat.push(numbers.items().back());
        }
        choices.push(std::move(numbers));
    }

    constexpr const char* checkers[] = {"None", "Horizontal", "Vertical"};
    const RulePlacement& how = rule.placement;
    const RuleNoise noise = rule.noise.value_or(RuleNoise());
    Json json = Json()
                    .add("uid", seedOf(rule))
                    .add("active", rule.enabled)
                    .add("size", old.isNull() ? Json(side) : old["size"]);
    json.add(saver.isAtLeast("1.5") ? "tileRectsIds" : "tileIds", saver.isAtLeast("1.5") ? choices : flat);
    json.add("alpha", how.alpha)
        .add("chance", rule.chance)
        .add("breakOnMatch", rule.stops)
        .add("pattern", old.isNull() ? Json().setItems(std::move(pattern)) : old["pattern"]);
    json.add("flipX", rule.mirrorX)
        .add("flipY", rule.mirrorY)
        .add("xModulo", rule.repeat.every.x)
        .add("yModulo", rule.repeat.every.y);
    json.add("xOffset", rule.repeat.offset.x)
        .add("yOffset", rule.repeat.offset.y)
        .add("tileXOffset", how.offset.x)
        .add("tileYOffset", how.offset.y);
    json.add("tileRandomXMin", how.scatterLow.x)
        .add("tileRandomXMax", how.scatterHigh.x)
        .add("tileRandomYMin", how.scatterLow.y)
        .add("tileRandomYMax", how.scatterHigh.y);
    json.add("checker", checkers[static_cast<int>(rule.repeat.checker)])
        .add("tileMode", how.isStamp ? "Stamp" : "Single")
        .add("pivotX", how.pivot.x)
        .add("pivotY", how.pivot.y);
    json.add("outOfBoundsValue", rule.edge != RuleEdge::Reads ? Json()
                                 : rule.edgeType.empty()      ? Json(0)
                                                              : Json(entryOf(source, {{}, {rule.edgeType}})))
        .add("invalidated", false);
    return json.add("perlinActive", rule.noise.has_value())
        .add("perlinSeed", noise.seed)
        .add("perlinScale", noise.scale)
        .add("perlinOctaves", noise.octaves);
}

Json describeGroups(LdtkSaver& saver, const LdtkSaver::Side& side, const RuleSet* set, const RuleSet* held,
                    const Json& definition)
{
    const Json& source = definition["__type"] == "IntGrid"
                             ? definition
                             : itemWith(side.defs["layers"], "uid", definition["autoSourceLayerDefUid"]);
    const Json& oldGroups = itemWith(saver.source["defs"]["layers"], "uid", definition["uid"])["autoRuleGroups"];
    const auto unchangedRule = [&](const Rule& rule) -> const Json& {
        for (const Shared<Rule>& old : held ? std::span(held->rules) : std::span<const Shared<Rule>>()) {
            if (old->seed == rule.seed && old->conditions == rule.conditions)
                return itemWith(itemWith(oldGroups, "uid", saver.groupUids[old->group])["rules"], "uid", seedOf(rule));
        }
        return definition[""];
    };
    Json groups = Json::array();
    for (const RuleGroup& group : set ? std::span(set->groups) : std::span<const RuleGroup>()) {
        Json rules = Json::array();
        for (const Shared<Rule>& rule : set->rules) {
            if (rule->group == group.id)
                rules.push(describeRule(saver, *rule, source, saver.tilesetDefOf(side, tilesetOfRules(*set)),
                                        unchangedRule(*rule)));
        }
        Json biomes = Json::array();
        for (const std::string& biome : group.biomes)
            biomes.push(biome);
        Json& uid = saver.groupUids[group.id];
        Json json = Json()
                        .add("uid", uid.isNull() ? uid = saver.nextUid++ : uid)
                        .add("name", group.name)
                        .add("color", {})
                        .add("icon", {})
                        .add("active", group.enabled);
        json.add("isOptional", group.optional).add("rules", std::move(rules)).add("usesWizard", false);
        groups.push(json.add("requiredBiomeValues", std::move(biomes))
                        .add("biomeRequirementMode", group.needsAllBiomes ? 1 : 0));
    }
    return groups;
}

const RuleSet* rulesOfLayer(const LdtkSaver::Side& side, const Json& uid)
{
    for (const LdtkLayer& layer : side.rooms.empty() ? std::vector<LdtkLayer>() : ldtkLayersOf(*side.rooms.front())) {
        if (layer.tiles && layer.uid() == uid)
            return stackedRulesOf(side.project, *layer.tiles);
    }
    return nullptr;
}

} // namespace

long long valueOfKey(const Json& layer, const std::string& key)
{
    long long place = 0;
    for (const Json& each : layer["intGridValues"].items()) {
        if (const long long value = each["value"].integer().value_or(++place); ldtk::keyOfValue(layer, value) == key)
            return value;
    }
    return 0;
}

std::string tilesetOfRules(const RuleSet& set)
{
    for (const Shared<Rule>& rule : set.rules) {
        for (const RuleOutcome& outcome : rule->outcomes) {
            if (!outcome.tiles.empty())
                return outcome.tiles.front().tile.tileset;
        }
    }
    return {};
}

void LdtkSaver::patchLayerDefinitions()
{
    Json& layers = out.edit("defs").edit("layers");
    patchLdtk(layers, describeLayerKinds(before), describeLayerKinds(after));
    for (Json& definition : layers.editItems()) {
        if (definition["__type"] == "IntGrid")
            patchGrid(*this, definition);
    }
    for (Json& definition : layers.editItems()) {
        const Json& old = itemWith(source["defs"]["layers"], "uid", definition["uid"]);
        const RuleSet* held = rulesOfLayer(before, definition["uid"]);
        const RuleSet* set = rulesOfLayer(after, definition["uid"]);
        for (std::size_t index = 0; held && index < std::min(held->groups.size(), old["autoRuleGroups"].items().size());
             ++index) {
            groupUids[held->groups[index].id] = old["autoRuleGroups"].items()[index]["uid"];
            // As an earlier step of the history may know it.
            groupUids.try_emplace(Id{}.derive(groupUids[held->groups[index].id].text()),
                                  groupUids[held->groups[index].id]);
        }
        const Json groups = describeGroups(*this, before, held, held, old);
        if (held || set)
            patchLdtk(definition.edit("autoRuleGroups"), groups, describeGroups(*this, after, set, held, definition));
        const Json& sheet = tilesetDefOf(after, set ? tilesetOfRules(*set) : "");
        if (!sheet.isNull() && sheet["uid"] != tilesetDefOf(before, held ? tilesetOfRules(*held) : "")["uid"])
            definition.set(definition["autoTilesetDefUid"].isNull() ? "tilesetDefUid" : "autoTilesetDefUid",
                           sheet["uid"]);
    }
}

} // namespace rw::linked
