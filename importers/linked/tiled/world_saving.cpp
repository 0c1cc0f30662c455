#include "core/json/json_rewrite.h"
#include "core/json/json_scanner.h"
#include "core/layout/scene.h"
#include "core/layout/site_layout.h"
#include "importers/linked/patching/json_patch.h"
#include "importers/linked/patching/list_alignment.h"
#include "importers/linked/tiled/describing.h"
#include "importers/tiled/tmx_map.h"

namespace rw::linked {
namespace {

struct WorldEntry {
    std::string identity; ///< The same for one map before and after, whatever its file is called.
    std::string file;
    Rect bounds;
};

std::vector<WorldEntry> entriesOfSite(const Project& project, const Site& site)
{
    std::vector<PlacedInstance> placed = layOut(project, site);
    std::ranges::stable_sort(placed, {}, [](const PlacedInstance& each) { return each.instance->order; });
    std::vector<WorldEntry> entries;
    for (const auto& [id, instance, bounds] : placed) {
        const Room* room = project.room(instance->room);
        const Point origin = room ? tiled::pictureOriginOf(*room) : Point{};
        if (!linkOf(*instance)["byPattern"].isTrue() && (room || isLinked(*instance)))
            entries.push_back({room ? room->id.text() : fileOf(*instance), room ? fileOf(*room) : fileOf(*instance),
                               bounds.moved(-origin)});
    }
    return entries;
}

Json describeWorld(const GameSave& save, const Project& project, const std::string& file,
                   const std::vector<WorldEntry>& entries)
{
    Json maps = Json::array(Json::Layout::Block);
    for (const auto& [identity, map, bounds] : entries) {
        Json entry =
            Json::object(Json::Layout::Block).add(identityKey, identity).add("fileName", save.pathBetween(file, map));
        maps.push(entry.add("height", bounds.height).add("width", bounds.width).add("x", bounds.x).add("y", bounds.y));
    }
    pugi::xml_document document;
    for (const auto& [name, world] : project.worlds) {
        if (fileOf(*world) == file)
            Describer{save, project, file, {}, {}}.addProperties(document.append_child("world"), world->properties);
    }
    return Json()
        .add("maps", std::move(maps))
        .addUnless({}, "properties", tiled::asTiledJson(document.first_child())["properties"]);
}

} // namespace

Result<> saveWorlds(GameSave& save)
{
    const bool mayDiffer =
        layoutsDiffer(save.held, save.now)
        || std::ranges::any_of(changesIn(save.held.rooms, save.now.rooms), [](const Change<Room>& change) {
               return !change.old || !change.now || change.old->extras != change.now->extras;
           });
    for (const auto& [name, site] :
         mayDiffer || save.held.worlds != save.now.worlds ? save.now.sites : ByName<Site>()) {
        const Site* old = formatOf(*site) == Format::Tiled ? withId(save.held.sites, site->id, name) : nullptr;
        if (!old)
            continue;
        const std::string& file = fileOf(*site);
        const std::string text = save.textOf(file);
        RW_TRY(const Json parsed, parseJson(text));

        std::vector<WorldEntry> known = entriesOfSite(save.held, *old);
        std::vector<WorldEntry> before;
        for (const Json& entry : parsed["maps"].items()) {
            const std::string map = followPath(save.state.pathOf(file), entry["fileName"].text())
                                        .lexically_normal()
                                        .lexically_relative(save.state.folder)
                                        .generic_string();
            const auto found = std::ranges::find(known, map, &WorldEntry::file);
            before.push_back(found == known.end() ? WorldEntry{map, map} : *found);
            if (found != known.end())
                known.erase(found);
        }
        // The file keeps its order.
        std::vector<WorldEntry> after = entriesOfSite(save.now, *site);
        std::ranges::stable_sort(after, {}, [&](const WorldEntry& each) {
            return std::ranges::find(before, each.identity, &WorldEntry::identity) - before.begin();
        });
        Json changed = parsed;
        constexpr std::string_view listKeys[] = {"name"};
        patchJson(changed, describeWorld(save, save.held, file, before), describeWorld(save, save.now, file, after),
                  listKeys);
        save.write(file, rewriteJson(text, parsed, changed), file);
    }
    return {};
}

} // namespace rw::linked
