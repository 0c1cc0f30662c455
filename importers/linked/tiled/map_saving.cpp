#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "core/edit/room_origin.h"
#include "core/foreign/tiled_conventions.h"
#include "core/render/images.h"
#include "exporters/tiled/tmx_map.h"
#include "importers/linked/patching/list_alignment.h"
#include "importers/linked/patching/xml_patch.h"
#include "importers/linked/tiled/map_tilesets.h"
#include "importers/tiled/tmx_map.h"
#include "importers/tiled/tmx_properties.h"
#include <glm/common.hpp>

namespace rw::linked {
namespace {

using tiled::Element;

class MapSaver {
public:
    /// `file` is the map's, or for a new one that of a map to be like.
    MapSaver(GameSave& save, MapSide before, const Room& room, const GameFile& file, pugi::xml_node source,
             pugi::xml_node modelData)
        : m_save(save),
          m_file(file),
          m_source(source),
          m_modelData(modelData),
          m_before(std::move(before)),
          m_after{save.now, room},
          m_isInfinite(m_source.attribute("infinite").as_bool())
    {
        findElements();
        numberNewThings();
        listTilesets(m_before, m_after, m_source, file.tilesets, usedTiles());
    }

    void write(const std::string& text)
    {
        m_isJson = isJsonText(text);
        pugi::xml_document documents;
        const pugi::xml_node before = describe(documents, m_before);
        const pugi::xml_node after = describe(documents, m_after);
        if (m_isInfinite && areaOfChunks(after) != m_after.room.cells().moved(movedOrigin(m_after.room)))
            m_save.ownExtents.insert(m_after.room.id);
        GameFile& file = m_save.write(fileOf(m_after.room), patchTiledText(text, before, after), m_file);
        file.tilesets.clear();
        for (const ListedTileset& each : m_after.listed)
            file.tilesets.push_back(each.tileset->id);
    }

private:
    /// The file has its layers and objects in the order that the room had them.
    void findElements()
    {
        const pugi::xpath_node_set layers = [&] {
            pugi::xpath_node_set found = m_source.select_nodes(
                "(. | .//group)/*[self::layer or self::objectgroup or self::imagelayer or self::group]");
            found.sort();
            return found;
        }();
        const auto* next = layers.begin();
        for (const Shared<Layer>& layer : m_before.room.layers) {
            if (isOwnLayer(*layer) || next == layers.end())
                continue;
            const pugi::xml_node element = m_elements[layer->id] = next++->node();
            m_layerNumbers[layer->id] = element.attribute("id").value();
            pugi::xml_node child = element.child("object");
            for (const Shared<Object>& object : objectsIn(layer.get())) {
                m_elements[object->id] = child;
                m_numbers[object->id] = child.attribute("id").as_llong();
                child = child.next_sibling("object");
            }
        }
    }

    void numberNewThings()
    {
        const Room& room = m_after.room;
        m_nextObject = m_source.attribute("nextobjectid").as_llong(1);
        m_nextLayer = m_source.attribute("nextlayerid").as_llong(1);
        std::set<long long> objects;
        std::set<long long> layers;
        for (const auto& [id, number] : m_numbers)
            objects.insert(number);
        for (const auto& [id, number] : m_layerNumbers)
            layers.insert(parseInteger(number).value_or(0));
        // A thing that comes back, by an undo or a merge, gets the number that it had.
        const auto numberFor = [](const auto& thing, std::set<long long>& used, long long& next,
                                  const auto& naturalId) {
            long long number = parseInteger(thing.extras[tiled::notesKey]["id"].text()).value_or(0);
            if (number <= 0 || used.contains(number) || naturalId(number) != thing.id)
                number = std::max(next, used.empty() ? 1 : *used.rbegin() + 1);
            used.insert(number);
            next = std::max(next, number + 1);
            return number;
        };
        const auto naturalObject = [&](long long number) { return tiled::objectId(room.id, number); };
        const auto naturalLayer = [&](long long number) { return tiled::layerId(room.id, std::to_string(number)); };

        IdAliases& aliases = m_save.aliases[room.id];
        for (const Shared<Layer>& layer : room.layers) {
            if (isOwnLayer(*layer))
                continue;
            if (!m_layerNumbers.contains(layer->id))
                m_layerNumbers[layer->id] = m_source.attribute("nextlayerid")
                                                ? std::to_string(numberFor(*layer, layers, m_nextLayer, naturalLayer))
                                                : "";
            Id natural = tiled::layerId(room.id, m_layerNumbers[layer->id]);
            while (aliases.contains(natural))
                natural = natural.derive("again");
            aliases[natural] = layer->id;
        }
        std::size_t place = 0;
        for (const Shared<Layer>& layer : room.layers) {
            place += isOwnLayer(*layer) ? 0 : 1;
            for (const Shared<Object>& object : objectsIn(layer.get())) {
                if (!m_numbers.contains(object->id))
                    m_numbers[object->id] = numberFor(*object, objects, m_nextObject, naturalObject);
                const long long number = m_numbers[object->id];
                if (number <= 0 || !aliases.try_emplace(naturalObject(number), object->id).second)
                    aliases[tiled::unnumberedObjectId(room.id, place)] = object->id;
                ++place;
            }
        }
    }

    /// In the order of their first use.
    std::vector<Tile> usedTiles() const
    {
        std::vector<Tile> used;
        const auto note = [&](const Tile& tile) {
            used.push_back(tile);
            return 1U;
        };
        const Describer describer{m_save, m_save.now, fileOf(m_after.room), m_source, m_numbers};
        for (const Shared<Layer>& layer : m_after.room.layers) {
            std::set<TileCell> seen;
            const auto* tiles = layer->as<TileLayer>();
            (tiles ? tiles->cells : Grid<TileCell>()).forEachIn(m_after.room.cells(), [&](Point, TileCell tile) {
                if (seen.insert(tile).second)
                    note(tiles->tileOf(tile));
            });
        }
        pugi::xml_document scratch;
        forEachObject(m_after.room, [&](const Layer&, const Object& object) {
            if (object.shape == Shape::Tile)
                describer.addObject(scratch.root(), object, elementOf(object.id), note);
        });
        return used;
    }

    pugi::xml_node elementOf(Id id) const
    {
        const auto found = m_elements.find(id);
        return found == m_elements.end() ? pugi::xml_node() : found->second;
    }

    Vec originOf(const MapSide& side) const
    {
        return m_isInfinite ? Vec(movedOrigin(side.room) * side.room.geometry().pitch()) : Vec{};
    }

    void addTileData(pugi::xml_node element, const MapSide& side, const Layer& layer) const
    {
        const pugi::xml_node old = elementOf(layer.id);
        CellChange change{
            old.child("data"), m_modelData, m_before.gidsOf(m_before.room.layer(layer.id)),   side.gidsOf(&layer),
            m_isInfinite,      m_isJson,    m_source.attribute("compressionlevel").as_int(-1)};
        Size size(old.attribute("width").as_int(side.room.size.x), old.attribute("height").as_int(side.room.size.y));
        if (!m_isInfinite && change.before.area != change.after.area)
            size = side.room.size;
        else if (!m_isInfinite && change.before.cells != change.after.cells)
            size = glm::max(size, side.room.size);
        Element(element).set("width", size.x).set("height", size.y);
        addCellData(element, change);
        if (const Rect area = m_isInfinite && m_isJson ? areaOfChunks(element) : Rect{}; !area.empty()) {
            element.attribute("width") = area.width;
            element.attribute("height") = area.height;
            Element(element).set("startx", area.x).set("starty", area.y);
        }
    }

    void addLayerSettings(pugi::xml_node node, const MapSide& side, const Layer& layer) const
    {
        const LayerLook& look = layer.look;
        const pugi::xml_node old = elementOf(layer.id);
        Element element(node);
        element.setUnless(1, "visible", look.visible ? 1 : 0).setUnless(0, "locked", layer.locked ? 1 : 0);
        element.setUnless(1, "opacity", look.opacity).setUnless("#ffffff", "tintcolor", tiled::colorText(look.tint));
        // Old versions of Tiled moved a layer by `x` and `y`.
        const Vec oldPosition(old.attribute("x").as_double(), old.attribute("y").as_double());
        const Vec offset = look.offset
                           + (layer.as<ImageLayer>()  ? Vec(tiled::pictureOriginOf(side.room))
                              : layer.as<TileLayer>() ? -oldPosition * Vec(side.room.tileSize)
                                                      : Vec{});
        if (layer.as<ImageLayer>() && oldPosition != Vec{} && !old.attribute("offsetx"))
            element.set("x", offset.x).set("y", offset.y);
        else if (offset != Vec{})
            element.set("offsetx", offset.x).set("offsety", offset.y);
        element.setUnless(1, "parallaxx", look.parallax.x).setUnless(1, "parallaxy", look.parallax.y);
    }

    pugi::xml_node addLayer(pugi::xml_node parent, const MapSide& side, const Describer& describer,
                            const Layer& layer) const
    {
        const auto* objects = layer.as<ObjectLayer>();
        const auto* image = layer.as<ImageLayer>();
        pugi::xml_node node = parent.append_child(objects                  ? "objectgroup"
                                                  : image                  ? "imagelayer"
                                                  : layer.as<GroupLayer>() ? "group"
                                                                           : "layer");
        Element element(node);
        element.set(identityKey, layer.id.text());
        if (objects)
            element.setColor("color", objects->color).setUnless("", "draworder", objects->sortByY ? "" : "index");
        element.setUnless("", "id", m_layerNumbers.at(layer.id))
            .set("name", layer.name)
            .setUnless("", "class", layer.className);
        describer.addProperties(node, layer.properties);
        if (layer.as<TileLayer>())
            addTileData(node, side, layer);
        addLayerSettings(node, side, layer);
        if (image) {
            element.setUnless(0, "repeatx", image->repeatX ? 1 : 0).setUnless(0, "repeaty", image->repeatY ? 1 : 0);
            const Shared<Asset>* asset = side.project.assets.find(image->file);
            if (!image->file.empty())
                describer.addImage(node, image->file,
                                   asset ? (*asset)->read().and_then(measureImage).value_or(Size{}) : Size{},
                                   image->transparent);
        }
        for (const Shared<Object>& each : objectsIn(&layer)) {
            Object object = tiled::toMapSpace(*each, side.room.geometry(), side.project.tileset(each->tile.tileset));
            object.position += originOf(side);
            Element(describer.addObject(node, object, elementOf(object.id), [&](const Tile& tile) {
                return side.gidOf(tile);
            })).set(identityKey, object.id.text());
        }
        Json notes = layer.extras[tiled::notesKey];
        notes.remove("id");
        element.restore(notes);
        return node;
    }

    pugi::xml_node describe(pugi::xml_document& documents, const MapSide& side) const
    {
        const Room& room = side.room;
        const bool isAfter = &side == &m_after;
        const Describer describer{m_save, side.project, fileOf(m_after.room), m_source, m_numbers};
        pugi::xml_node root = documents.append_child("map");
        Element map(root);
        map.set("tiledversion", "").setUnless("", "class", room.className);
        GridStyle grid = room.grid;
        // An infinite map counts its rows from its own 0.
        if (m_isInfinite && grid.isRagged())
            grid.index = room.geometry().isShifted(-movedOrigin(room)) ? StaggerIndex::Even : StaggerIndex::Odd;
        tiled::setGrid(map, grid);
        if (!m_isInfinite)
            map.set("width", room.size.x).set("height", room.size.y);
        map.set("tilewidth", room.tileSize.x)
            .set("tileheight", room.tileSize.y)
            .set("infinite", 0)
            .setColor("backgroundcolor", room.background);
        for (const auto& [name, next] : {std::pair("nextlayerid", m_nextLayer), {"nextobjectid", m_nextObject}})
            map.set(name,
                    isAfter && m_source.attribute(name) ? std::to_string(next) : m_source.attribute(name).value());
        map.restore(room.extras[tiled::notesKey]);
        describer.addProperties(root, room.properties);

        for (const auto& [tileset, first, source, place] : side.listed) {
            pugi::xml_node element = root.append_child("tileset");
            Element(element).set(identityKey, fmt::format("tileset {}", place)).set("firstgid", first);
            const Json& missing = tileset->extras[tiled::notesKey][tiled::keptSource];
            if (missing.isString() || !isEmbedded(*tileset))
                Element(element).set("source", missing.isString()
                                                   ? missing.text()
                                                   : m_save.pathBetween(describer.file, fileOf(*tileset)));
            else
                describer.addTileset(element, *tileset);
        }
        std::vector<pugi::xml_node> parents{root};
        for (const Shared<Layer>& layer : room.layers) {
            if (isOwnLayer(*layer))
                continue;
            parents.resize(layer->nesting + 1, root);
            parents.push_back(addLayer(parents.back(), side, describer, *layer));
        }
        return root;
    }

    GameSave& m_save;
    const GameFile& m_file;
    pugi::xml_node m_source;
    pugi::xml_node m_modelData;
    MapSide m_before;
    MapSide m_after;
    bool m_isInfinite;
    bool m_isJson = false;
    std::map<Id, pugi::xml_node> m_elements;
    std::map<Id, std::string> m_layerNumbers;
    tiled::Numbers m_numbers;
    long long m_nextObject = 1;
    long long m_nextLayer = 1;
};

std::string blankMapText(const Room& room, pugi::xml_node model, const std::string& modelText)
{
    pugi::xml_document document;
    Element map(document.append_child("map"));
    map.set("version", model.attribute("version").as_string("1.10"))
        .setUnless("", "tiledversion", model.attribute("tiledversion").value());
    tiled::setGrid(map, room.grid);
    map.set("width", room.size.x).set("height", room.size.y);
    map.set("tilewidth", room.tileSize.x)
        .set("tileheight", room.tileSize.y)
        .set("infinite", 0)
        .set("nextlayerid", 1)
        .set("nextobjectid", 1);
    return newTiledText(document.first_child(), isJsonText(modelText), lineEndOf(modelText));
}

} // namespace

std::string modelMapOf(const GameSave& save, const std::string& file)
{
    std::string model;
    for (const auto& [name, room] : save.held.rooms) {
        const Path other = fileOf(*room);
        if (formatOf(*room) == Format::Tiled && other.extension() == Path(file).extension()
            && other.parent_path() == Path(file).parent_path())
            return other.generic_string();
        model = formatOf(*room) == Format::Tiled && (model.empty() || other.extension() == Path(file).extension())
                    ? other.generic_string()
                    : model;
    }
    return model;
}

void saveMap(GameSave& save, const Room* old, const Room& room)
{
    const Shared<DeletedMap>* deleted = old ? nullptr : save.state.deletedMaps.find(room.id);
    const Project& held = deleted ? (*deleted)->held : save.held;
    old = deleted ? held.room((*deleted)->room) : old;
    const bool hasCells =
        old && std::ranges::any_of(old->layers, [](const Shared<Layer>& each) { return each->as<TileLayer>(); });
    const GameFile& modelFile = save.state.file(hasCells ? "" : modelMapOf(save, fileOf(room)));
    const std::string modelText = GameSave::textOf(modelFile);
    const tiled::XmlFile model(fileOf(room), withoutDeclaration(modelText));

    const GameFile& file = deleted ? (*deleted)->file : old ? save.state.file(fileOf(*old)) : modelFile;
    const std::string text = old ? GameSave::textOf(file) : blankMapText(room, model.root(), modelText);
    const tiled::XmlFile source(fileOf(room), withoutDeclaration(text));
    const Room blank{.size = room.size, .tileSize = room.tileSize, .grid = room.grid};
    MapSaver(save, {held, old ? *old : blank}, room, file, source.root(),
             (hasCells ? source : model).root().select_node(".//layer/data").node())
        .write(text);
}

} // namespace rw::linked
