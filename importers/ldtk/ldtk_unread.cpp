#include "core/base/text.h"
#include "importers/ldtk/ldtk_project.h"

#include <fmt/format.h>

namespace rw::ldtk {
namespace {

/// A type of LDtk's schema. Its keys are those that the importer reads, or that only repeat what it reads elsewhere.
/// After a colon is the type of the key's value or items, if those are to be looked into.
struct Part {
    std::string_view type;
    std::string_view shownAs;
    std::string_view keys;
};

constexpr Part parts[] = {
    {"Root", "the project",
     "__header__ __FORCED_REFS jsonVersion appBuildId nextUid dummyWorldIid defaultGridSize defaultLevelBgColor "
     "worldLayout externalLevels defs:Defs levels:Level worlds:World"},
    {"World", "worlds", "identifier worldLayout levels:Level"},
    {"Defs", "the project", "tilesets:Tileset layers:LayerDef entities:EntityDef enums:Enum externalEnums:Enum"},
    {"Tileset", "tilesets",
     "uid identifier relPath pxWid pxHei tileGridSize padding spacing customData enumTags __cWid __cHei "
     "cachedPixelData"},
    {"LayerDef", "layer definitions",
     "uid identifier type __type gridSize displayOpacity pxOffsetX pxOffsetY parallaxFactorX parallaxFactorY "
     "parallaxScaling tilePivotX tilePivotY tilesetDefUid autoTilesetDefUid autoSourceLayerDefUid biomeFieldUid "
     "intGridValues:Value autoRuleGroups:Group"},
    {"Value", "IntGrid values", "value identifier color groupUid"},
    {"Group", "rule groups", "uid name active isOptional requiredBiomeValues biomeRequirementMode rules:Rule"},
    {"Rule", "rules",
     "uid active size pattern chance breakOnMatch flipX flipY pivotX pivotY tileRectsIds tileIds tileMode perlinActive "
     "xModulo yModulo alpha tileXOffset tileYOffset tileRandomXMin tileRandomXMax tileRandomYMin tileRandomYMax "
     "invalidated"},
    {"EntityDef", "entity definitions",
     "uid identifier color width height renderMode tags tileRect tileId tilesetId fieldDefs:FieldDef"},
    {"FieldDef", "field definitions", "uid identifier type __type isArray canBeNull defaultOverride tilesetUid"},
    {"Enum", "enums", "uid externalFileChecksum values:EnumValue"},
    {"EnumValue", "enum values", "id __tileSrcRect"},
    {"Level", "levels",
     "uid identifier worldX worldY worldDepth pxWid pxHei bgColor __bgColor __smartColor bgRelPath bgPos __bgPos "
     "bgPivotX bgPivotY externalRelPath __neighbours __header__ fieldInstances layerInstances:Layer"},
    {"Layer", "layers",
     "__identifier __type __cWid __cHei __gridSize __opacity __pxTotalOffsetX __pxTotalOffsetY __tilesetDefUid "
     "__tilesetRelPath layerDefUid levelId overrideTilesetUid pxOffsetX pxOffsetY visible optionalRules intGridCsv "
     "intGrid autoLayerTiles gridTiles entityInstances:Entity"},
    {"Entity", "entities",
     "__identifier __grid __pivot __tags __tile __smartColor __worldX __worldY defUid px width height fieldInstances"},
};

/// From a key to the type of its value.
const std::map<std::string_view, std::string_view>& keysOf(const Part& part)
{
    static const auto all = [] {
        std::map<const Part*, std::map<std::string_view, std::string_view>> keys;
        for (const Part& each : parts) {
            for (const std::string_view key : split(each.keys, ' '))
                keys[&each][split(key, ':').front()] =
                    key.find(':') == std::string_view::npos ? "" : split(key, ':').back();
        }
        return keys;
    }();
    return all.at(&part);
}

/// A 0 is nothing too, but for a limit or a value to match.
bool saysSomething(const std::string& key, const Json& value)
{
    return value.isArray() || value.isObject() ? !value.empty()
           : value.number() == 0               ? key == "min" || key == "max" || key == "outOfBoundsValue"
                                               : !value.text().empty() && value != Json(false) && value != "None";
}

} // namespace

void noteUnread(Definitions& project, const Json& file, std::string_view type)
{
    const Part& part = *std::ranges::find(parts, type, &Part::type);
    // An object is drawn with the picture of its class.
    if (const Json& own = file["__tile"];
        type == "Entity" && own.isObject() && own != project.named("entities", file["defUid"])["tileRect"])
        project.unread["entities"].insert("__tile");
    for (std::size_t index = 0; index < file.keys().size(); ++index) {
        const Json& value = file.items()[index];
        const auto known = keysOf(part).find(file.keys()[index]);
        if (known == keysOf(part).end() && saysSomething(file.keys()[index], value))
            project.unread[std::string(part.shownAs)].insert(file.keys()[index]);
        if (known == keysOf(part).end() || known->second.empty())
            continue;
        for (const Json& item : value.isArray() ? value.items() : std::span(&value, 1))
            noteUnread(project, item, known->second);
    }
}

void warnOfUnread(const Definitions& project)
{
    static const std::set<std::string> ofContent{"entities", "layers", "levels", "rules", "tilesets"};
    std::vector<std::string> content;
    std::vector<std::string> settings;
    for (const auto& [owner, keys] : project.unread)
        (ofContent.contains(owner) ? content : settings)
            .push_back(fmt::format("of {}, {}", owner, fmt::join(keys, ", ")));
    if (!content.empty())
        project.warn(fmt::format("these have no counterpart here, and are left out: {}", fmt::join(content, "; ")));
    if (!settings.empty())
        project.warn(fmt::format("these settings of LDtk's are left out: {}", fmt::join(settings, "; ")));
}

} // namespace rw::ldtk
