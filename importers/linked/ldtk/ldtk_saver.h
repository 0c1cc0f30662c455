#pragma once

#include "core/model/layer_groups.h"
#include "importers/ldtk/ldtk_project.h"
#include "importers/linked/game_save.h"

namespace rw::linked {

/// One layer of LDtk's in a room. An IntGrid with rules has both a grid and tiles.
struct LdtkLayer {
    const Layer* grid = nullptr;
    const Layer* tiles = nullptr;
    const Layer* objects = nullptr;

    const Layer& main() const { return *(grid ? grid : tiles ? tiles : objects); }
    /// The part that has its look.
    const Layer& shown() const { return tiles ? *tiles : main(); }
    Json uid() const { return Json::verbatim(linkOf(main())["key"].text()); }
    const KeyGrid& keys() const { return *keyGridOf(*grid); }
};

/// From the top down, as LDtk lists them.
std::vector<LdtkLayer> ldtkLayersOf(const Room& room);
std::vector<const Room*> roomsInFile(const Project& project, const std::string& file);

/// Past the file's counter, and past all that has been given a uid since.
long long firstFreeUid(const Project& project, const std::string& file, const Json& root);

/// The item of a list that has this value at this key; null if there is none.
const Json& itemWith(const Json& list, std::string_view key, const Json& value);
Json* editItemWith(Json& list, std::string_view key, const Json& value);

/// The number that an IntGrid layer's definition has for a key; 0 if none.
long long valueOfKey(const Json& layer, const std::string& key);
/// Empty if no rule gives a tile.
std::string tilesetOfRules(const RuleSet& set);

/// For the defaults of a new definition, which are written in the source.
Json jsonOf(std::string_view text);
void patchLdtk(Json& source, const Json& before, const Json& after);
std::string ldtkColor(Color color);

/// The save of one LDtk project.
struct LdtkSaver {
    /// The project before or after the edits.
    struct Side {
        const Project& project;
        const Json& defs;
        std::vector<const Room*> rooms;
        std::map<Id, Json> references;        ///< To each entity, as a field's value has it.
        std::map<std::string, Json> placings; ///< Each level's position, depth and neighbours, by its key.
    };

    GameSave& save;
    std::string file;
    const Json& source;
    Json& out;
    Side before;
    Side after;
    long long nextUid;
    std::map<std::string, Json> levels; ///< As they are in the files, whole, by their keys.
    std::map<std::string, Json> newUids;
    std::map<Id, Json> groupUids;

    /// The same for each call with one key.
    const Json& newUid(const std::string& key)
    {
        return newUids.contains(key) ? newUids[key] : newUids[key] = nextUid++;
    }
    bool isAtLeast(std::string_view version) const { return source["jsonVersion"].text() >= version; }
    /// Null if it has none.
    const Json& tilesetDefOf(const Side& side, const std::string& name) const;

    void patchDefinitions();
    void patchLayerDefinitions();

    Json levelUidOf(const Room& room);
    std::string layerIidOf(const Room& room, const LdtkLayer& layer) const;
    std::string entityIidOf(const Object& object) const;
    Json describeLevel(const Side& side, const Room& room);
    /// Writes the cells of a level that has been patched with its description.
    void writeCells(Json& level, const Room* old, const Room& room);
    Json describeEntity(const Side& side, const Room& room, const LdtkLayer& layer, const Object& object) const;
    /// `origin` and `gridSize` are what a point is counted from and in.
    Json describeFields(const Side& side, const Json& definitions, const Properties& properties, Vec origin,
                        int gridSize) const;
    /// As `defaultOverride` and `realEditorValues` have a value.
    Json editorValueOf(const Side& side, const std::string& type, const Json& value) const;
};

} // namespace rw::linked
