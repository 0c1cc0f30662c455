#include "core/edit/art_edits.h"
#include "core/edit/class_edits.h"
#include "core/edit/kept_tiles.h"
#include "core/edit/object_edits.h"
#include "core/edit/paint_edits.h"
#include "core/edit/property_values.h"
#include "core/edit/template_edits.h"
#include "core/model/layer_groups.h"
#include "tests/support/linked_game.h"

namespace rw::test {
namespace {

struct Chooser {
    const Project& project;
    const Room& room;
    std::mt19937& random;
    IdSource& ids;

    int below(std::size_t count) const { return static_cast<int>(random() % std::max<std::size_t>(count, 1)); }
    template <class T>
    T among(const std::vector<T>& all) const
    {
        return all.empty() ? T() : all[below(all.size())];
    }
    std::string newName() const { return fmt::format("New_{}", below(100'000)); }
    Point cell() const { return {below(room.size.x), below(room.size.y)}; }

    template <class... Kinds>
    Id layer() const
    {
        std::vector<Id> all;
        for (const Shared<Layer>& each : room.layers) {
            if (sizeof...(Kinds) == 0 || (each->as<Kinds>() || ...))
                all.push_back(each->id);
        }
        return among(all);
    }
    Id object() const
    {
        std::vector<Id> all;
        forEachObject(room, [&](const Layer&, const Object& each) { all.push_back(each.id); });
        return among(all);
    }
    template <class Map>
    std::string nameIn(const Map& things) const
    {
        std::vector<std::string> names;
        names.reserve(things.size());
        for (const auto& [name, thing] : things)
            names.push_back(name);
        return among(names);
    }
    Tile tile() const
    {
        const Tileset* tileset = project.tileset(below(4) == 0 ? nameIn(project.tilesets) : among(room.usedTilesets()));
        if (!tileset || (tileset->isCollection() && tileset->tiles.empty()))
            return {};
        const Size size = tileset->gridSize();
        return {tileset->name,
                tileset->isCollection() ? std::next(tileset->tiles.begin(), below(tileset->tiles.size()))->first
                                        : TileKey{"", below(size.y), below(size.x)},
                static_cast<Flips>(below(2) == 0 ? 0 : below(8))};
    }
    Property property(const std::string& className = {}) const
    {
        const ObjectClass* kind = project.settings->classNamed(className);
        const std::string type = among<std::string>({"int", "float", "bool", "text"});
        const Field field = kind && !kind->fields.empty() ? among(kind->fields) : Field{"my_" + type, type};
        const Json value = field.type == "int"     ? Json(below(100))
                           : field.type == "float" ? Json(below(100) / 8.0)
                           : field.type == "bool"  ? Json(below(2) == 0)
                           : field.type == "enum"  ? Json(among(field.options))
                                                   : Json(among<std::string>({"a <b> & \"c\"", "two\nlines", " é\\ "}));
        return value.isString() && field.type != "enum" && field.type != "text"
                   ? Property{"note", "text", value}
                   : Property{field.name, field.type, value};
    }
    Result<Project> withObject(const std::function<void(Object&)>& change) const
    {
        return changeObjects(project, room.name, {object()}, change);
    }
    Result<Project> withLayer(const std::function<void(Layer&)>& change) const
    {
        return changeLayer(project, room.name, layer(), [&](Layer& each) {
            change(each);
            return Result<>();
        });
    }
    std::string site() const
    {
        for (const auto& [name, each] : project.sites) {
            if (each->instance(room.name))
                return name;
        }
        return {};
    }
};

Result<Project> paintSomeKeys(const Chooser& the)
{
    const Layer* layer = the.room.layer(the.layer<TerrainLayer, DataLayer>());
    const std::string key = the.below(4) == 0 ? "" : the.below(8) == 0 ? "solid" : the.among(keyGridOf(*layer)->legend);
    return paint(the.project, the.room.name, layer->id, CellSet::rectangle(Rect::at(the.cell(), {2, 3})),
                 Pattern::repeating(Stamp::of(BrushCell{.terrain = key})));
}

Result<Project> addSomeObject(const Chooser& the)
{
    const Object* model = findObject(the.room, the.object()).object;
    Object object = model && the.below(2) == 0
                        ? *model
                        : Object{.className = the.nameIn(the.project.settings->classes), .size = {16, 24}};
    const Shape shape =
        the.among<Shape>({Shape::Ellipse, Shape::Polygon, Shape::Polyline, Shape::Point, Shape::Tile, Shape::Text});
    if (the.below(3) == 0) {
        object = {.name = the.newName(), .shape = shape, .rotation = 15.0 * the.below(3)};
        object.size = object.hasBox() ? Vec(16, 24) : Vec{};
        object.points = object.hasPoints() ? std::vector<Vec>{{0, 0}, {16, 0}, {8, 20.5}} : std::vector<Vec>();
        object.text.content = shape == Shape::Text ? "<Keep>\nout" : "";
        object.tile = shape == Shape::Tile ? the.tile() : Tile();
    }
    object.id = the.ids.next();
    object.position = the.cell() * the.room.tileSize;
    return addObject(the.project, the.room.name, the.layer<ObjectLayer>(), object);
}

Result<Project> addSomeLayer(const Chooser& the)
{
    const auto content = the.among<decltype(Layer::content)>({TileLayer{}, ObjectLayer{}, GroupLayer{}, DataLayer{}});
    return addLayer(the.project, the.room.name, {the.ids.next(), the.newName(), content}, the.layer());
}

Result<Project> changeSomeTile(const Chooser& the)
{
    const Tile tile = the.tile();
    if (tile.tileset.empty())
        return fail("no tiles");
    Tileset tileset = *the.project.tileset(tile.tileset);
    tileset.tiles[tile.key].className = the.newName();
    return withArt(the.project, std::move(tileset));
}

Result<Project> changeSomeRule(const Chooser& the)
{
    const RuleSet* found = the.project.ruleSet(the.nameIn(the.project.ruleSets));
    if (!found || !found->stacks || found->rules.empty())
        return fail("no rules");
    RuleSet set = *found;
    const auto place = set.rules.begin() + the.below(set.rules.size());
    Rule rule = **place;
    rule.chance = 0.25 * (1 + the.below(4));
    rule.enabled = the.below(4) != 0;
    rule.mirrorX = the.below(2) == 0;
    const int how = the.below(4);
    rule.id = how == 0 ? the.ids.next() : rule.id;
    if (how == 0)
        set.rules.emplace(place, rule);
    else if (how == 1)
        set.rules.erase(place);
    else
        *place = rule;
    return withArt(the.project, std::move(set));
}

Result<Project> changeSomeField(const Chooser& the)
{
    const std::string name = the.nameIn(the.project.settings->classes);
    const ObjectClass* kind = the.project.settings->classNamed(name);
    const std::string field = kind ? the.among(kind->fields).name : "";
    const int how = the.below(4);
    return how == 0 ? renameField(the.project, name, field, the.newName())
           : how == 1
               ? removeField(the.project, name, field)
               : addField(the.project, name, the.newName(), the.among<std::string>({"int", "text", "bool", "color"}));
}

using Edit = Result<Project> (*)(const Chooser&);

const std::vector<std::pair<const char*, Edit>> contentEdits{
    {"paint tiles",
     [](const Chooser& the) {
         return paintTiles(the.project, the.room.name, the.layer<TileLayer>(), std::array{the.cell(), the.cell()},
                           the.tile());
     }},
    {"erase tiles",
     [](const Chooser& the) {
         return paintTiles(the.project, the.room.name, the.layer<TileLayer>(), std::array{the.cell(), the.cell()},
                           std::nullopt);
     }},
    {"paint keys", paintSomeKeys},
    {"retile", [](const Chooser& the) { return retileRoom(the.project, the.room.name); }},
    {"add an object", addSomeObject},
    {"move an object",
     [](const Chooser& the) {
         return the.withObject([&](Object& object) { object.position += Vec(the.below(9), -the.below(9)); });
     }},
    {"name an object",
     [](const Chooser& the) { return the.withObject([&](Object& object) { object.name = the.newName(); }); }},
    {"set an object's property",
     [](const Chooser& the) {
         return the.withObject([&](Object& object) { setProperty(object.properties, the.property(object.className)); });
     }},
    {"remove an object", [](const Chooser& the) { return removeObjects(the.project, the.room.name, {the.object()}); }},
    {"restack an object",
     [](const Chooser& the) { return restackObjects(the.project, the.room.name, {the.object()}, the.below(2) == 0); }},
    {"set a room's property",
     [](const Chooser& the) -> Result<Project> {
         Room room = the.room;
         setProperty(room.properties, the.property());
         return the.project.with(std::move(room));
     }},
};

const std::vector<std::pair<const char*, Edit>> structureEdits{
    {"add a layer", addSomeLayer},
    {"remove a layer", [](const Chooser& the) { return removeLayer(the.project, the.room.name, the.layer()); }},
    {"duplicate a layer",
     [](const Chooser& the) { return duplicateLayer(the.project, the.room.name, the.layer(), the.ids.next()); }},
    {"move a layer",
     [](const Chooser& the) { return moveLayer(the.project, the.room.name, the.layer(), the.below(2) * 2 - 1); }},
    {"rename a layer",
     [](const Chooser& the) { return the.withLayer([&](Layer& layer) { layer.name = the.newName(); }); }},
    {"fade a layer",
     [](const Chooser& the) {
         return the.withLayer([&](Layer& layer) { layer.look.opacity = 0.25 * (1 + the.below(3)); });
     }},
    {"hide a layer",
     [](const Chooser& the) { return the.withLayer([&](Layer& layer) { layer.look.visible = !layer.look.visible; }); }},
    {"resize",
     [](const Chooser& the) {
         return resizeRoom(the.project, the.room.name, the.room.size + Size(the.below(4) - 1, the.below(4) - 1));
     }},
    {"move the edges",
     [](const Chooser& the) {
         return moveRoomEdges(the.project, the.room.name,
                              Rect::at({the.below(3) - 1, the.below(3) - 2}, the.room.size + 1));
     }},
    {"new room",
     [](const Chooser& the) { return newRoom(the.project, the.newName(), {5, 4}, the.room.tileSize, the.ids); }},
    {"rename the room",
     [](const Chooser& the) { return rename(the.project, {Subject::Kind::Room, the.room.name}, the.newName()); }},
    {"delete the room",
     [](const Chooser& the) {
         return the.project.rooms.size() < 3 ? fail("too few")
                                             : erase(the.project, {Subject::Kind::Room, the.room.name});
     }},
    {"move the room",
     [](const Chooser& the) { return moveInstance(the.project, the.site(), the.room.name, the.cell() * 256); }},
    {"attach the room",
     [](const Chooser& the) {
         return attach(the.project, the.site(), the.room.name,
                       {the.nameIn(the.project.rooms), static_cast<Side>(the.below(4))}, Linking::TwoWay);
     }},
    {"give a tile a class", changeSomeTile},
    {"rename a tileset",
     [](const Chooser& the) { return renameArt(the.project, ArtKind::Tileset, the.tile().tileset, the.newName()); }},
    {"change a rule", changeSomeRule},
    {"new class", [](const Chooser& the) { return newClass(the.project, the.newName()); }},
    {"rename a class",
     [](const Chooser& the) {
         return renameClass(the.project, the.nameIn(the.project.settings->classes), the.newName());
     }},
    {"change a field", changeSomeField},
    {"make a template",
     [](const Chooser& the) { return makeTemplate(the.project, the.room.name, the.object(), the.newName()); }},
    {"update a template", [](const Chooser& the) { return updateTemplate(the.project, the.room.name, the.object()); }},
    {"detach an instance",
     [](const Chooser& the) { return detachInstances(the.project, the.room.name, {the.object()}); }},
};

} // namespace

RandomEdit randomEdit(const Project& project, const std::string& room, std::mt19937& random, IdSource& ids)
{
    const Chooser the{project, *project.room(room), random, ids};
    const auto [name, edit] = the.among(the.below(2) == 0 ? contentEdits : structureEdits);
    return {fmt::format("{} ({})", name, room), edit(the)};
}

} // namespace rw::test
