#include "core/base/hash.h"
#include "core/foreign/tiled_conventions.h"
#include "importers/linked/patching/xml_patch.h"
#include "importers/linked/tiled/describing.h"
#include "importers/tiled/xml_file.h"

/// Which of a Tiled game's files a save changes, and those of its tilesets and templates.
namespace rw::linked {
namespace {

/// `describe` is given a root to fill in, and whether it is for after the edits.
void saveFile(GameSave& save, const std::string& file, const char* rootName, bool isNew,
              const std::function<void(pugi::xml_node, pugi::xml_node, bool)>& describe)
{
    const std::string like = isNew ? modelMapOf(save, file) : file;
    const std::string text = save.textOf(like);
    const tiled::XmlFile source(like, withoutDeclaration(text));
    pugi::xml_document documents;
    pugi::xml_node before = documents.append_child(rootName);
    pugi::xml_node after = documents.append_child(rootName);
    for (const char* name : {"version", "tiledversion"}) {
        if (isNew && rootName == std::string_view("tileset") && source.root().attribute(name))
            after.append_copy(source.root().attribute(name));
    }
    if (!isNew)
        describe(before, source.root(), false);
    describe(after, source.root(), true);
    save.write(file,
               isNew ? newTiledText(after, file.ends_with('j'), lineEndOf(text)) : patchTiledText(text, before, after),
               like)
        .tilesets.clear();
}

void saveTileset(GameSave& save, const Tileset* old, const Tileset& tileset)
{
    const std::string& file = fileOf(tileset);
    // One that a rule map brought is the game's already.
    if (!old && linkOf(tileset).find("across")) {
        const std::string bytes = readFile(save.state.pathOf(file)).value_or("");
        save.files[file] = GameFile{.hash = hashOf(bytes), .bytes = bytes};
        return;
    }
    saveFile(save, file, "tileset", !old, [&](pugi::xml_node root, pugi::xml_node source, bool isAfter) {
        Describer{save, isAfter ? save.now : save.held, file, source, {}}.addTileset(root, isAfter ? tileset : *old);
    });
}

void saveTemplate(GameSave& save, const Object* old, const Object& object)
{
    const std::string& file = fileOf(object);
    saveFile(save, file, "template", !old, [&](pugi::xml_node root, pugi::xml_node source, bool isAfter) {
        const Project& project = isAfter ? save.now : save.held;
        const auto gidOf = [&](const Tile& tile) -> std::uint32_t {
            const Tileset* tileset = project.tileset(tile.tileset);
            const std::uint32_t first = old ? source.child("tileset").attribute("firstgid").as_uint(1) : 1;
            if (!tileset)
                return 0;
            tiled::Element(root.prepend_child("tileset"))
                .set("firstgid", first)
                .set("source", save.pathBetween(file, fileOf(*tileset)));
            return (first + tileNumberOf(*tileset, tile.key).value_or(0)) | tiled::flagsOf(tile.flips);
        };
        pugi::xml_node element = Describer{save, project, file, source, {}}.addObject(
            root, isAfter ? object : *old, old ? source.child("object") : pugi::xml_node(), gidOf);
        element.remove_attribute("x");
        element.remove_attribute("y");
    });
}

const Object* templateInFile(const Project& project, const std::string& file)
{
    for (const auto& [name, object] : project.settings->templates) {
        if (isLinked(object) && fileOf(object) == file)
            return &object;
    }
    return nullptr;
}

template <class T>
const T* ifTiled(const T* thing)
{
    return thing && formatOf(*thing) == Format::Tiled ? thing : nullptr;
}

} // namespace

Result<> saveTiled(GameSave& save)
{
    // Those whose change reaches into the maps that list them.
    std::set<Id> reaching;
    for (const auto& [before, after] : changesIn(save.held.tilesets, save.now.tilesets)) {
        const Tileset* old = ifTiled(before);
        const Tileset* now = ifTiled(after);
        if (old && (!now || isEmbedded(*now) || columnsOf(*old) != columnsOf(*now) || old->extras != now->extras))
            reaching.insert(old->id);
        if (now && !isEmbedded(*now))
            saveTileset(save, old, *now);
        // Elsewhere, it may be a tileset of maps that the project does not know.
        if (old && !now && !isEmbedded(*old) && save.state.searches(fileOf(*old)))
            save.remove(fileOf(*old));
    }
    if (save.held.settings != save.now.settings || !reaching.empty()) {
        for (const auto& [name, object] : save.held.settings->templates) {
            if (isLinked(object) && !templateInFile(save.now, fileOf(object)))
                save.remove(fileOf(object));
        }
        for (const auto& [name, object] : save.now.settings->templates) {
            if (isLinked(object))
                saveTemplate(save, templateInFile(save.held, fileOf(object)), object);
        }
        RW_CHECK(saveTiledClasses(save));
    }

    std::vector<Change<Room>> rooms = changesIn(save.held.rooms, save.now.rooms);
    const bool templatesDiffer =
        !save.held.settings.isSame(save.now.settings) && save.held.settings->templates != save.now.settings->templates;
    for (const auto& [name, room] : reaching.empty() && !templatesDiffer ? ByName<Room>() : save.now.rooms) {
        const bool isReached = templatesDiffer
                               || std::ranges::any_of(save.state.file(fileOf(*room)).tilesets,
                                                      [&](Id id) { return reaching.contains(id); });
        if (isReached && std::ranges::count(rooms, room.get(), &Change<Room>::now) == 0)
            rooms.push_back({room.get(), room.get()});
    }
    for (const auto& [before, after] : rooms) {
        const Room* old = ifTiled(before);
        const Room* now = ifTiled(after);
        if (now)
            saveMap(save, old, *now);
        if (old && (!now || fileOf(*old) != fileOf(*now)))
            save.remove(fileOf(*old));
    }
    return saveWorlds(save);
}

} // namespace rw::linked
