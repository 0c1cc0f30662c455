#include "importers/linked/tiled/describing.h"

#include "core/base/text.h"
#include "core/foreign/tiled_conventions.h"
#include "core/render/images.h"
#include "exporters/tiled/tmx_map.h"

namespace rw::linked {
namespace {

using tiled::Element;

/// Tiled 1.9 alone wrote `class` for what is `type` before and after.
const char* classWordOf(pugi::xml_node old, pugi::xml_node root)
{
    return old.attribute("class")
                   || (!old.attribute("type") && root.attribute("version").value() == std::string_view("1.9"))
               ? "class"
               : "type";
}

std::string typeOfValue(const Describer& describer, const Json& value)
{
    const std::optional<Id> id = Id::parse(value.text());
    return value.isObject()                        ? "class"
           : value.isArray()                       ? "list"
           : value.kind() == Json::Kind::Boolean   ? "bool"
           : value.integer()                       ? "int"
           : value.number()                        ? "float"
           : id && describer.numbers.contains(*id) ? "object"
                                                   : "string";
}

std::string textOfValue(const Describer& describer, const std::string& type, const Json& value)
{
    const std::string& text = value.text();
    if (const std::optional<Id> id = Id::parse(text); type == "object")
        return std::to_string(!id                               ? parseInteger(text).value_or(0)
                              : describer.numbers.contains(*id) ? describer.numbers.at(*id)
                                                                : 0);
    if (const std::optional<Color> color = Color::parse(text); color && type == "color")
        return color->alpha == 255 ? "#ff" + tiled::colorText(*color).substr(1) : tiled::colorText(*color);
    return type == "file" && text.starts_with(gameAssetsFolder)
               ? describer.save.pathBetween(describer.file, gameFileOfAsset(text))
               : text;
}

/// `model` is the element that it was read from, which knows the types of its members and items.
void addValue(const Describer& describer, pugi::xml_node element, const std::string& type, const Json& value,
              pugi::xml_node model)
{
    Element(element)
        .setUnless("string", "type", type)
        .setUnless("", "propertytype", model.attribute("propertytype").value());
    if (!value.isObject() && !value.isArray())
        Element(element).set("value", textOfValue(describer, type, value));
    pugi::xml_node holder = value.isObject() && !value.empty() ? element.append_child("properties") : element;
    pugi::xml_node item = model.child("item");
    for (std::size_t index = 0; index < value.items().size(); ++index) {
        pugi::xml_node part = holder.append_child(value.isObject() ? "property" : "item");
        if (value.isObject()) {
            Element(part).set("name", value.keys()[index]);
            item = model.child("properties").find_child_by_attribute("name", value.keys()[index].c_str());
        }
        const Json& each = value.items()[index];
        addValue(describer, part, item ? item.attribute("type").as_string("string") : typeOfValue(describer, each),
                 each, item);
        item = item.next_sibling("item");
    }
}

/// The numbers in its notes go by the columns that the sheet had when it was read.
void renumberWangTiles(pugi::xml_node element, const Tileset& tileset)
{
    const int noted = tiled::notedColumnsOf(tileset);
    if (noted == columnsOf(tileset))
        return;
    for (const pugi::xpath_node& found :
         element.select_nodes(".//wangtile/@tileid | .//wangset/@tile | .//wangcolor/@tile | .//terrain/@tile")) {
        if (const int number = found.attribute().as_int(-1); number >= 0)
            found.attribute().set_value(number / noted * columnsOf(tileset) + number % noted);
    }
}

void addTile(const Describer& describer, pugi::xml_node element, const Tileset& tileset, const TileDetails& details)
{
    Element tile(element);
    tile.setUnless("", classWordOf({}, describer.source), details.className);
    const Shared<Asset>* asset = details.cropped ? describer.project.assets.find(details.file) : nullptr;
    const Rect& region = details.region;
    if (details.cropped)
        tile.set("x", region.x).set("y", region.y).set("width", region.width).set("height", region.height);
    tile.setUnless(1, "probability", details.weight);
    describer.addProperties(element, details.properties, details.className);
    if (!details.file.empty())
        describer.addImage(element, details.file,
                           asset ? (*asset)->read().and_then(measureImage).value_or(region.end()) : region.end(), {});
    std::set<std::string> losses;
    tiled::addCollisionShapes(tile, details, losses);
    tile.restore(details.extras[tiled::notesKey]);
    pugi::xml_node animation = details.frames.empty() ? pugi::xml_node() : element.append_child("animation");
    for (const AnimationFrame& frame : details.frames) {
        if (const std::optional<std::uint32_t> number = tileNumberOf(tileset, frame.tile))
            Element(animation).child("frame").set("tileid", *number).set("duration", frame.milliseconds);
    }
}

/// Without its properties.
pugi::xml_node wholeObject(pugi::xml_document& scratch, const Project& project, Object object, std::uint32_t gid)
{
    std::set<std::string> losses;
    object.properties.clear();
    tiled::addObject(Element(scratch.root()), object, gid, project.tileset(object.tile.tileset), {}, 0, losses);
    return scratch.last_child();
}

} // namespace

int columnsOf(const Tileset& tileset)
{
    const int across = tileset.gridSize().x;
    return tileset.isCollection() || linkOf(tileset)["across"].integer() == across ? tiled::notedColumnsOf(tileset)
                                                                                   : std::max(across, 1);
}

std::optional<std::uint32_t> tileNumberOf(const Tileset& tileset, const TileKey& key)
{
    if (const int columns = columnsOf(tileset); columns > 0)
        return key.column < columns ? std::optional<std::uint32_t>(key.row * columns + key.column) : std::nullopt;
    const TileDetails* details = tileset.details(key);
    const std::optional<long long> number =
        details ? parseInteger(details->extras[tiled::notesKey]["id"].text()) : std::nullopt;
    return number ? std::optional(static_cast<std::uint32_t>(*number)) : std::nullopt;
}

std::uint32_t tileCountOf(const Tileset& tileset)
{
    std::uint32_t count = columnsOf(tileset) * tileset.gridSize().y;
    for (const auto& [key, details] : tileset.tiles)
        count = std::max(count, tileNumberOf(tileset, key).value_or(0) + 1);
    return std::max(count, 1U);
}

void Describer::addProperties(pugi::xml_node owner, Properties properties, const std::string& className) const
{
    std::erase_if(properties, [](const Property& each) { return each.value.isNull() && each.type != "object"; });
    std::ranges::stable_sort(properties, {}, &Property::name);
    pugi::xml_node list = properties.empty() ? pugi::xml_node() : owner.append_child("properties");
    const ObjectClass* kind = project.settings->classNamed(className);
    for (const Property& property : properties) {
        pugi::xml_document noted;
        Element model = Element(noted.append_child("property")).restore(property.extras[tiled::notesKey]);
        if (const Field* field = kind ? kind->field(property.name) : nullptr;
            field && !noted.first_child().attribute("propertytype"))
            model.setUnless("", "propertytype", linkOf(*field)["propertytype"].text());
        const bool isText =
            property.type == "text" || property.type == "enum" || property.type == "row" || property.type.empty();
        pugi::xml_node element = list.append_child("property");
        Element(element).set("name", property.name);
        addValue(*this, element, isText ? "string" : property.type, property.value, noted.first_child());
    }
}

void Describer::addImage(pugi::xml_node owner, const std::string& asset, Size size,
                         const std::optional<Color>& transparent) const
{
    tiled::addImage(Element(owner), save.pathBetween(file, gameFileOfAsset(asset)), 0, size, transparent);
}

void Describer::addTileset(pugi::xml_node element, const Tileset& tileset) const
{
    Json notes = tileset.extras[tiled::notesKey];
    Element root(element);
    root.set("name", linkOf(tileset)["title"].text()).setUnless("", "class", tileset.className);
    root.set("tilewidth", tileset.tileSize.x).set("tileheight", tileset.tileSize.y);
    root.setUnless(0, "spacing", tileset.spacing).setUnless(0, "margin", tileset.margin);
    root.set("tilecount", tileset.isCollection() ? static_cast<int>(tileset.tiles.size())
                                                 : columnsOf(tileset) * tileset.gridSize().y);
    if (!tileset.isCollection() || !notes.find("columns"))
        root.set("columns", columnsOf(tileset));
    if (tileset.offset != Point{})
        root.child("tileoffset").set("x", tileset.offset.x).set("y", tileset.offset.y);
    addProperties(element, tileset.properties);
    if (!tileset.isCollection())
        addImage(element, tileset.file, tileset.imageSize, tileset.transparent);

    std::map<std::uint32_t, const TileDetails*> inOrder;
    for (const auto& [key, details] : tileset.tiles) {
        if (const std::optional<std::uint32_t> number = tileNumberOf(tileset, key);
            number && details != TileDetails{.terrain = details.terrain})
            inOrder[*number] = &details;
    }
    for (const auto& [number, details] : inOrder) {
        Element(element.append_child("tile")).set("id", number);
        addTile(*this, element.last_child(), tileset, *details);
    }
    root.restore(notes);
    // Tiled reads a tile's terrain only if the types have come first.
    if (element.child("terraintypes") && element.child("tile"))
        element.insert_move_before(element.child("terraintypes"), element.child("tile"));
    renumberWangTiles(element, tileset);
}

const Object* Describer::templateOf(const Object& object) const
{
    const auto found = project.settings->templates.find(object.templateName);
    return found != project.settings->templates.end() && isLinked(found->second) ? &found->second : nullptr;
}

pugi::xml_node Describer::addObject(pugi::xml_node parent, const Object& object, pugi::xml_node old,
                                    const std::function<std::uint32_t(const Tile&)>& gidOf) const
{
    const char* classWord = classWordOf(old, source);
    old = old.attribute("template") ? old : pugi::xml_node();
    const Object* usual = templateOf(object);
    const bool hasTile = object.shape == Shape::Tile;
    const bool ownsTile = hasTile && (!usual || usual->tile != object.tile || old.attribute("gid"));
    constexpr std::uint32_t inheritedGid = tiled::idMask;
    pugi::xml_document scratch;
    const pugi::xml_node whole = wholeObject(scratch, project, object,
                                             ownsTile  ? gidOf(object.tile)
                                             : hasTile ? inheritedGid
                                                       : 0);
    const pugi::xml_node model =
        usual ? wholeObject(scratch, project, *usual, hasTile && !ownsTile ? inheritedGid : 0) : pugi::xml_node();

    const auto held = save.held.settings->templates.find(object.templateName);
    const Object* earlier = held == save.held.settings->templates.end() ? usual : &held->second;
    const pugi::xml_node earlierModel =
        usual ? wholeObject(scratch, project, *earlier, hasTile && !ownsTile ? inheritedGid : 0) : pugi::xml_node();
    pugi::xml_node element = parent.append_child("object");
    const auto number = numbers.find(object.id);
    Element(element).setUnless(0, "id", number == numbers.end() ? 0 : static_cast<double>(number->second));
    if (usual)
        Element(element).set("template", save.pathBetween(file, fileOf(*usual)));
    // An instance says what it has otherwise than its template, and goes on repeating what it has repeated of it.
    const auto addAttribute = [&](const char* name, const char* unsaid) {
        const char* spelled = name == std::string_view("type") ? classWord : name;
        const std::string_view value = whole.attribute(name).as_string(unsaid);
        const bool isRepeated = usual && old.attribute(spelled) && value == old.attribute(spelled).value()
                                && value == earlierModel.attribute(name).as_string(unsaid);
        if (!element.attribute(spelled) && (value != model.attribute(name).as_string(unsaid) || isRepeated))
            Element(element).set(spelled, value);
    };
    for (const auto& [name, unsaid] : {std::pair("name", ""), {"type", ""}, {"gid", "0"}})
        addAttribute(name, unsaid);
    Element(element).set("x", whole.attribute("x").value()).set("y", whole.attribute("y").value());
    for (const auto& [name, unsaid] : {std::pair("width", "0"), {"height", "0"}, {"rotation", "0"}, {"visible", "1"}})
        addAttribute(name, unsaid);
    for (const pugi::xml_attribute other : whole.attributes()) {
        if (other.name() != std::string_view("id") && other.name() != std::string_view("gid"))
            addAttribute(other.name(), "");
    }

    Properties properties = object.properties;
    std::erase_if(properties, [&](const Property& own) {
        const Property* inherited = usual ? findProperty(usual->properties, own.name) : nullptr;
        if (!inherited || inherited->value != own.value)
            return false;
        const pugi::xml_attribute said =
            old.child("properties").find_child_by_attribute("name", own.name.c_str()).attribute("value");
        return !said || textOfValue(*this, own.type, own.value) != said.value()
               || std::ranges::count(earlier->properties, *inherited) == 0;
    });
    addProperties(element, properties, project.classOf(object));
    const bool hasOwnShape =
        !usual || usual->shape != object.shape || usual->points != object.points || usual->text != object.text;
    for (const pugi::xml_node part : whole.children()) {
        if (hasOwnShape || old.child(part.name()))
            element.append_copy(part);
    }
    return element;
}

} // namespace rw::linked
