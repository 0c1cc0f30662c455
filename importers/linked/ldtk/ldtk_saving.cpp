#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "core/json/json_fields.h"
#include "core/json/json_scanner.h"
#include "core/layout/site_layout.h"
#include "importers/linked/ldtk/ldtk_saver.h"
#include "importers/linked/ldtk/ldtk_text.h"
#include "importers/linked/patching/json_patch.h"

#include <ranges>

/// An LDtk project's worlds, and the files of its levels.
namespace rw::linked {
namespace {

const std::string& levelKeyOf(const Room& room)
{
    return linkOf(room)["part"].text();
}

/// The root, or one of its `worlds`.
template <class Root>
Root* worldOf(Root& root, const Site& site)
{
    if (!linkOf(site).find("part"))
        return &root;
    const std::span<const Json> worlds = root["worlds"].items();
    const auto found = std::ranges::find(worlds, linkOf(site)["part"].text(), ldtk::keyOf);
    if constexpr (std::is_const_v<Root>)
        return found == worlds.end() ? nullptr : &*found;
    else
        return found == worlds.end() ? nullptr : &root.edit("worlds").editItems()[found - worlds.begin()];
}

std::vector<const Site*> sitesInFile(const Project& project, const std::string& file)
{
    std::vector<const Site*> sites;
    for (const auto& [name, site] : project.sites) {
        if (fileOf(*site) == file)
            sites.push_back(site.get());
    }
    return sites;
}

struct PlacedLevel {
    std::string key;
    const Room* room; ///< Null if its file is missing.
    Rect bounds;
    int depth;
};

/// In the order of the world's list, with new ones last.
std::vector<PlacedLevel> levelsOf(const Project& project, const Site& site, const Json& world)
{
    std::vector<PlacedLevel> levels;
    for (const auto& [id, instance, bounds] : layOut(project, site)) {
        const Room* room = project.room(instance->room);
        levels.push_back({room ? levelKeyOf(*room) : linkOf(*instance)["part"].text(), room, bounds, instance->depth});
    }
    std::map<std::string, std::size_t> places;
    for (const Json& level : world["levels"].items())
        places.emplace(ldtk::keyOf(level), places.size());
    std::ranges::stable_sort(levels, {}, [&](const PlacedLevel& level) {
        return places.contains(level.key) ? places[level.key] : places.size();
    });
    return levels;
}

std::string directionTo(const PlacedLevel& own, const PlacedLevel& other, bool overlapping)
{
    const Rect &a = own.bounds, &b = other.bounds;
    if (overlapping)
        return !a.overlaps(b) || std::abs(own.depth - other.depth) > 1 ? ""
               : own.depth == other.depth                              ? "o"
               : other.depth > own.depth                               ? ">"
                                                                       : "<";
    if (own.depth != other.depth || a.overlaps(b) || !a.grown(1).overlaps(b))
        return "";
    return std::string(b.bottom() <= a.y   ? "n"
                       : b.y >= a.bottom() ? "s"
                                           : "")
           + (b.right() <= a.x   ? "w"
              : b.x >= a.right() ? "e"
                                 : "");
}

void placeLevels(LdtkSaver& saver, LdtkSaver::Side& side, const Site& site)
{
    const Json* world = worldOf(saver.source, site);
    const std::vector<PlacedLevel> levels = world ? levelsOf(side.project, site, *world) : std::vector<PlacedLevel>();
    const bool isLinear = hasOwnPositions(site);
    for (const PlacedLevel& level : levels) {
        Json neighbours = Json::array();
        for (const bool overlapping : {true, false}) {
            for (const PlacedLevel& other : isLinear ? std::span<const PlacedLevel>() : levels) {
                const std::string direction = &other == &level ? "" : directionTo(level, other, overlapping);
                if (direction.empty() || (!saver.isAtLeast("1.4") && (overlapping || direction.size() > 1)))
                    continue;
                neighbours.push((saver.isAtLeast("1") || !other.room
                                     ? Json().add("levelIid", other.key)
                                     : Json().add("levelUid", saver.levelUidOf(*other.room)))
                                    .add("dir", direction));
            }
        }
        side.placings[level.key] = Json()
                                       .add("at", isLinear ? Point(-1) : level.bounds.origin())
                                       .add("depth", level.depth)
                                       .add("neighbours", std::move(neighbours))
                                       .add("isLinear", isLinear);
        if (!level.room)
            continue;
        const Json& worldIid = (*world)[world == &saver.source ? "dummyWorldIid" : "iid"];
        for (const LdtkLayer& layer : ldtkLayersOf(*level.room)) {
            for (const Shared<Object>& object : objectsIn(layer.objects))
                side.references[object->id] = Json()
                                                  .add("entityIid", saver.entityIidOf(*object))
                                                  .add("layerIid", saver.layerIidOf(*level.room, layer))
                                                  .add("levelIid", level.key)
                                                  .add("worldIid", worldIid.text());
        }
    }
}

/// The entities of each kind that is marked for the table of contents.
Json describeContents(const LdtkSaver& saver, const LdtkSaver::Side& side)
{
    const bool hasOldList = std::ranges::count(saver.source["flags"].items(), Json("ExportOldTableOfContentData")) > 0
                            || !saver.isAtLeast("1.5");

    std::vector<const Room*> rooms;
    for (const Site* site : sitesInFile(side.project, saver.file)) {
        for (const PlacedLevel& level : worldOf(saver.source, *site)
                                            ? levelsOf(side.project, *site, *worldOf(saver.source, *site))
                                            : std::vector<PlacedLevel>())
            rooms.push_back(level.room);
    }
    std::erase(rooms, nullptr);
    Json contents = Json::array();
    for (const Json& definition : side.defs["entities"].items()) {
        if (!definition["exportToToc"].isTrue())
            continue;
        Json old = Json::array();
        Json data = Json::array();
        const auto addEntity = [&](const Room& room, const LdtkLayer& layer, const Object& object) {
            const Json& reference = side.references.at(object.id);
            Json iids = Json()
                            .add("worldIid", reference["worldIid"])
                            .add("levelIid", reference["levelIid"])
                            .add("layerIid", reference["layerIid"])
                            .add("entityIid", reference["entityIid"]);
            const Json entity = saver.describeEntity(side, room, layer, object);
            Json fields = Json::object();
            for (const Json& field : definition["fieldDefs"].items()) {
                if (field["exportToToc"].isTrue())
                    fields.add(field["identifier"].text(),
                               itemWith(entity["fieldInstances"], "defUid", field["uid"])["__value"]);
            }
            const Point at = rounded(object.position + toVec(side.placings.at(levelKeyOf(room))["at"]).value_or(Vec{}));
            if (hasOldList)
                old.push(iids);
            data.push(Json()
                          .add("iids", std::move(iids))
                          .add("worldX", at.x)
                          .add("worldY", at.y)
                          .add("widPx", entity["width"])
                          .add("heiPx", entity["height"])
                          .add("fields", std::move(fields)));
        };
        for (const Room* room : rooms) {
            for (const LdtkLayer& layer : ldtkLayersOf(*room)) {
                for (const Shared<Object>& object : objectsIn(layer.objects)) {
                    if (object->className == definition["identifier"].text())
                        addEntity(*room, layer, *object);
                }
            }
        }
        Json entry = Json().add("identifier", definition["identifier"]).add("instances", std::move(old));
        contents.push(saver.isAtLeast("1.5") ? entry.add("instancesData", std::move(data)) : entry);
    }
    return contents;
}

std::string externalFileOf(const LdtkSaver& saver, const Json& level)
{
    const std::string& path = level["externalRelPath"].text();
    const GameState& state = saver.save.state;
    return path.empty() || level["layerInstances"].isArray() ? ""
                                                             : followPath(state.pathOf(saver.file), path)
                                                                   .lexically_normal()
                                                                   .lexically_relative(state.folder)
                                                                   .generic_string();
}

/// Returns it as the project's file lists it. `listed` is how it did before, or null.
Json saveLevel(LdtkSaver& saver, const Json& listed, const Room& room, std::size_t index)
{
    GameSave& save = saver.save;
    const auto known =
        std::ranges::find(saver.before.rooms, levelKeyOf(room), [](const Room* each) { return levelKeyOf(*each); });
    const Room* old = known == saver.before.rooms.end() ? nullptr : *known;
    Json before = old ? saver.describeLevel(saver.before, *old) : Json();
    Json after = saver.describeLevel(saver.after, room);
    const bool isRenamed = old && before["identifier"] != after["identifier"];
    Json level = old ? saver.levels.at(levelKeyOf(room)) : Json();
    patchLdtk(level, before, after);
    if (isRenamed && level.find("useAutoIdentifier"))
        level.set("useAutoIdentifier", false);
    saver.writeCells(level, old, room);

    const std::string oldFile = externalFileOf(saver, listed);
    if (old ? oldFile.empty() : !saver.source["externalLevels"].isTrue())
        return level;
    Json stub = old ? listed : level;
    before.remove("layerInstances");
    after.remove("layerInstances");
    patchLdtk(stub, old ? before : after, after);
    for (const char* key : {"useAutoIdentifier", "__bgPos"}) {
        if (stub.find(key))
            stub.set(key, freshJson(level[key]));
    }
    if (!old || isRenamed) {
        const bool isNumbered =
            std::ranges::count(saver.source["flags"].items(), Json("PrependIndexToLevelFileNames")) > 0
            || !saver.isAtLeast("1");
        stub.set("layerInstances", {})
            .set("externalRelPath",
                 fmt::format("{}/{}{}.ldtkl", Path(saver.file).stem().string(),
                             isNumbered ? fmt::format("{:04}-", index) : "", level["identifier"].text()));
    }
    // A new path is taken as it is spelled, where a search would find a file that differs in case.
    const std::string file = old && !isRenamed
                                 ? oldFile
                                 : (Path(saver.file).parent_path() / stub["externalRelPath"].text()).generic_string();
    if (!old)
        save.write(file, ldtkText(level.insert(0, "__header__", saver.source["__header__"])), saver.file).summary = {};
    else
        save.write(file, rewriteLdtk(save.textOf(oldFile), saver.levels.at(levelKeyOf(room)), level), oldFile);
    if (old && file != oldFile)
        save.remove(oldFile);
    return stub;
}

Result<> saveLdtkFile(GameSave& save, const std::string& file)
{
    const std::string text = save.textOf(file);
    RW_TRY(const Json source, parseJson(text));
    Json out = source;
    LdtkSaver saver{save,
                    file,
                    source,
                    out,
                    {save.held, source["defs"], roomsInFile(save.held, file)},
                    {save.now, out["defs"], roomsInFile(save.now, file)},
                    firstFreeUid(save.now, file, source)};
    std::map<std::string, const Json*> listed;
    for (const Site* site : sitesInFile(save.held, file)) {
        for (const Json& level :
             worldOf(source, *site) ? (*worldOf(source, *site))["levels"].items() : std::span<const Json>()) {
            const std::string external = externalFileOf(saver, level);
            listed[ldtk::keyOf(level)] = &level;
            saver.levels[ldtk::keyOf(level)] =
                external.empty() ? level : parseJson(save.textOf(external)).value_or(level);
        }
    }
    saver.patchDefinitions();
    saver.patchLayerDefinitions();
    for (LdtkSaver::Side* side : {&saver.before, &saver.after}) {
        for (const Site* site : sitesInFile(side->project, file))
            placeLevels(saver, *side, *site);
    }

    for (const Site* site : sitesInFile(save.now, file)) {
        if (!worldOf(source, *site))
            continue;
        std::vector<Json> levels;
        for (const PlacedLevel& level : levelsOf(save.now, *site, *worldOf(source, *site))) {
            const Json& was = listed.contains(level.key) ? *listed[level.key] : source[""];
            levels.push_back(level.room ? saveLevel(saver, was, *level.room, levels.size()) : was);
        }
        worldOf(out, *site)->edit("levels").setItems(std::move(levels));
    }
    for (const auto& [key, level] : listed) {
        if (const std::string external = externalFileOf(saver, *level);
            !saver.after.placings.contains(key) && !external.empty())
            save.remove(external);
    }
    if (const Json contents = describeContents(saver, saver.after);
        source.find("toc") && contents != describeContents(saver, saver.before))
        out.set("toc", contents);
    if (saver.nextUid != firstFreeUid(save.held, file, source))
        out.set("nextUid", saver.nextUid);
    save.write(file, rewriteLdtk(text, source, out), file).summary = ldtk::summaryOf(out);
    return {};
}

} // namespace

std::vector<LdtkLayer> ldtkLayersOf(const Room& room)
{
    std::vector<LdtkLayer> layers;
    for (const Shared<Layer>& layer : std::views::reverse(room.layers)) {
        const Json& link = linkOf(*layer);
        if (!link.find("key"))
            continue;
        auto same = std::ranges::find_if(
            layers, [&](const LdtkLayer& other) { return linkOf(other.main())["key"] == link["key"]; });
        if (same == layers.end())
            same = layers.emplace(layers.end());
        (layer->as<ObjectLayer>() ? same->objects : layer->as<TileLayer>() ? same->tiles : same->grid) = layer.get();
    }
    return layers;
}

std::vector<const Room*> roomsInFile(const Project& project, const std::string& file)
{
    std::vector<const Room*> rooms;
    for (const auto& [name, room] : project.rooms) {
        if (fileOf(*room) == file)
            rooms.push_back(room.get());
    }
    return rooms;
}

long long firstFreeUid(const Project& project, const std::string& file, const Json& root)
{
    long long next = root["nextUid"].integer().value_or(0);
    const auto note = [&](const std::string& uid) { next = std::max(next, parseInteger(uid).value_or(-1) + 1); };
    for (const auto& [name, tileset] : project.tilesets)
        note(fileOf(*tileset) == file ? linkOf(*tileset)["part"].text() : "");
    for (const auto& [name, set] : project.ruleSets) {
        for (const Shared<Rule>& rule : fileOf(*set) == file ? std::span(set->rules) : std::span<const Shared<Rule>>())
            note(std::to_string(rule->seed.value_or(-1)));
    }
    for (const Room* room : roomsInFile(project, file)) {
        for (const Shared<Layer>& layer : room->layers)
            note(linkOf(*layer)["key"].text());
    }
    return next;
}

const Json& itemWith(const Json& list, std::string_view key, const Json& value)
{
    static const Json none;
    const auto found = std::ranges::find_if(list.items(), [&](const Json& item) { return item[key] == value; });
    return found == list.items().end() || value.isNull() ? none : *found;
}

Json* editItemWith(Json& list, std::string_view key, const Json& value)
{
    const Json& found = itemWith(list, key, value);
    return found.isNull() ? nullptr : &list.editItems()[&found - list.items().data()];
}

Json jsonOf(std::string_view text)
{
    return parseJson(text).value();
}

void patchLdtk(Json& source, const Json& before, const Json& after)
{
    constexpr std::string_view listKeys[] = {"uid", "layerDefUid", "defUid"};
    patchJson(source, before, after, listKeys);
}

std::string ldtkColor(Color color)
{
    return fmt::format("#{:02X}{:02X}{:02X}", color.red, color.green, color.blue);
}

Result<> saveLdtk(GameSave& save)
{
    std::set<std::string> files;
    const auto noteChanges = [&](auto things) {
        for (const auto& [old, now] : changesIn(save.held.*things, save.now.*things)) {
            for (const auto* thing : {old, now}) {
                if (thing && formatOf(*thing) == Format::Ldtk)
                    files.insert(fileOf(*thing));
            }
        }
    };
    noteChanges(&Project::rooms);
    noteChanges(&Project::sites);
    noteChanges(&Project::tilesets);
    noteChanges(&Project::ruleSets);
    const bool areSharedChanged =
        save.held.settings != save.now.settings || save.held.registries != save.now.registries;
    for (const auto& [name, site] : areSharedChanged ? save.held.sites : ByName<Site>()) {
        if (formatOf(*site) == Format::Ldtk)
            files.insert(fileOf(*site));
    }
    for (const std::string& file : files)
        RW_CHECK(inFile(save.state.pathOf(file).string(), saveLdtkFile(save, file)));
    return {};
}

} // namespace rw::linked
