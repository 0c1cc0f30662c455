#include "core/edit/art_edits.h"
#include "core/edit/asset_edits.h"
#include "core/edit/lookup.h"
#include "core/edit/portal_edits.h"
#include "core/edit/registry_edits.h"
#include "core/edit/room_edits.h"
#include "core/edit/site_edits.h"
#include "core/edit/world_edits.h"
#include "core/render/image_edits.h"
#include "editor/scripting/bindings.h"

namespace rw::tools {
namespace {

using Of = Handle::Kind;

template <class T>
Handle handleOf(Handle::Kind kind, const std::string& name, const T& thing)
{
    if constexpr (requires { thing.id; })
        return Handle::of(kind, thing);
    else
        return {kind, name};
}

template <auto Things, Handle::Kind Kind>
Reply listAll(Call& call)
{
    std::vector<Handle> handles;
    for (const auto& [name, thing] : call.project().*Things)
        handles.push_back(handleOf(Kind, name, *thing));
    return handles;
}

template <auto Things, Handle::Kind Kind>
Reply findNamed(Call& call)
{
    const auto* found = (call.project().*Things).find(call.text(1));
    return found ? handleOf(Kind, call.text(1), **found) : Reply();
}

template <auto Things, Handle::Kind Kind, auto Make>
Reply addNamed(Call& call)
{
    call.edit(Make(call.project(), call.text(1), call.session.ids));
    return findNamed<Things, Kind>(call);
}

Reply addRoom(Call& call)
{
    const Size tile = call.has(4) ? call.point(4) : call.project().settings->tileSize;
    call.edit(newRoom(call.project(), call.text(1), call.point(2), tile, call.session.ids));
    return findNamed<&Project::rooms, Of::Room>(call);
}

Reply listImages(Call& call)
{
    std::vector<Handle> handles;
    for (const auto& [file, asset] : call.project().assets) {
        if (assetTypeOf(file) == "image")
            handles.push_back({Of::Image, file});
    }
    return handles;
}

Reply addBlankImage(Call& call)
{
    const Size size = call.point(2);
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limits::imageSide)
        runtime::refuse(call.lua, "an image's sides must be from 1 to {}", limits::imageSide);
    const AddedAsset added = call.must(addImage(call.project(), call.text(1), {size}, call.session.ids));
    call.edit(added.project);
    return Handle{Of::Image, added.file};
}

/// The name that is the first argument, if it is free; and the image that is the second.
std::pair<std::string, Size> newArtOf(Call& call, ArtKind kind)
{
    if (unusedArtName(call.project(), kind, call.text(1)) != call.text(1))
        runtime::refuse(call.lua, "'{}' cannot be the name of a new {}", call.text(1), artWords.of(kind));
    const Size size = call.must(pixelsOf(call.project(), call.name(2))).size;
    if (call.whole(3) > size.x || call.whole(4) > size.y)
        runtime::refuse(call.lua, "the image is only {}x{}", size.x, size.y);
    return {call.name(2), size};
}

Reply addTileset(Call& call)
{
    const auto [file, size] = newArtOf(call, ArtKind::Tileset);
    call.edit(withArt(call.project(), Tileset{.id = call.session.ids.next(),
                                              .name = call.text(1),
                                              .tileSize = call.point(3),
                                              .file = file,
                                              .imageSize = size}));
    return findNamed<&Project::tilesets, Of::Tileset>(call);
}

Reply addSprite(Call& call)
{
    call.edit(withArt(call.project(), SpriteSheet{call.session.ids.next(), call.text(1),
                                                  newArtOf(call, ArtKind::Sprite).first, call.point(3)}));
    return findNamed<&Project::sprites, Of::Sprite>(call);
}

Reply listTerrainTypes(Call& call)
{
    Json list = Json::array();
    for (const TerrainType& type : call.session.resolver().terrainTypes().all())
        list.push(
            Json().add("key", type.key).add("shape", terrainShapeWords.of(type.shape)).add("color", type.color.text()));
    return list;
}

Reply listClasses(Call& call)
{
    Json all = Json::object();
    for (const auto& [name, kind] : call.project().settings->allClasses()) {
        Json fields = Json::array();
        for (const Field& each : kind.fields)
            fields.push(Json().add("name", each.name).add("type", each.type).add("default", each.initial));
        all.add(name, std::move(fields));
    }
    return all;
}

Reply listPortals(Call& call)
{
    Json list = Json::array();
    for (const Portal& portal : call.project().portals()) {
        Json json =
            Json().add("id", portal.id).add("room", portal.room).add("x", portal.cell.x).add("y", portal.cell.y);
        list.push(json.add("to", portal.targetRoom).add("to_x", portal.targetCell.x).add("to_y", portal.targetCell.y));
    }
    return list;
}

Reply addOnePortal(Call& call)
{
    const Portal portal{
        .room = call.name(1), .cell = call.point(2), .targetRoom = call.name(4), .targetCell = call.point(5)};
    call.must(checkPortalEnds(call.project(), portal));
    return call.edit(addPortal(call.project(), portal, call.session.ids));
}

Reply selectedObjects(Call& call)
{
    std::vector<Handle> handles;
    const Room* room = call.project().room(call.session.host.room);
    for (const Id id : room ? call.session.host.objects : std::vector<Id>())
        handles.push_back({Of::Object, room->name, room->id, {}, id});
    return handles;
}

Reply selectedCells(Call& call)
{
    const Rect& cells = call.session.host.cells;
    return cells.empty()
               ? Json()
               : Json().add("x", cells.x).add("y", cells.y).add("columns", cells.width).add("rows", cells.height);
}

Reply tellProgress(Call& call)
{
    if (const std::string text = call.text(1); call.session.host.progress)
        call.session.host.progress(text);
    return {};
}

Reply asJsonText(Call& call)
{
    return toText(call.json(1));
}

} // namespace

Members projectMembers()
{
    static constexpr Member members[] = {
        {"name", field, [](Call& call) -> Reply { return call.project().settings->name; }},
        {"rooms", method, listAll<&Project::rooms, Of::Room>},
        {"room", method, findNamed<&Project::rooms, Of::Room>},
        {"new_room", method, addRoom},
        {"sites", method, listAll<&Project::sites, Of::Site>},
        {"site", method, findNamed<&Project::sites, Of::Site>},
        {"new_site", method, addNamed<&Project::sites, Of::Site, newSite>},
        {"worlds", method, listAll<&Project::worlds, Of::World>},
        {"world", method, findNamed<&Project::worlds, Of::World>},
        {"new_world", method, addNamed<&Project::worlds, Of::World, newWorld>},
        {"portals", method, listPortals},
        {"new_portal", method, addOnePortal},
        {"registries", method, listAll<&Project::registries, Of::Registry>},
        {"registry", method, findNamed<&Project::registries, Of::Registry>},
        {"new_registry", method, addNamed<&Project::registries, Of::Registry, addTable>},
        {"terrain_types", method, listTerrainTypes},
        {"classes", method, listClasses},
        {"tilesets", method, listAll<&Project::tilesets, Of::Tileset>},
        {"tileset", method, findNamed<&Project::tilesets, Of::Tileset>},
        {"new_tileset", method, addTileset},
        {"sprites", method, listAll<&Project::sprites, Of::Sprite>},
        {"sprite", method, findNamed<&Project::sprites, Of::Sprite>},
        {"new_sprite", method, addSprite},
        {"images", method, listImages},
        {"image", method, findNamed<&Project::assets, Of::Image>},
        {"new_image", method, addBlankImage},
        {"issues", method, listIssues},
        {"new_issue", method, addIssue},
        {"selected_room", method,
         [](Call& call) {
             const Room* room = call.project().room(call.session.host.room);
             return room ? Handle::of(Of::Room, *room) : Reply();
         }},
        {"selected_objects", method, selectedObjects},
        {"selected_cells", method, selectedCells},
        {"progress", method, tellProgress},
        {"to_json", method, asJsonText}};
    return members;
}

} // namespace rw::tools
