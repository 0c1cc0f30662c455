#include "core/render/images.h"
#include "core/render/qt_types.h"
#include "importers/ldtk/ldtk_project.h"

namespace rw::ldtk {
namespace {

constexpr std::string_view listPrefix = "Array<";

Json ourValue(const Definitions& project, const std::string& type, const Json& value, const FieldFrame& frame)
{
    if (value.isArray()) {
        Json list = Json::array();
        for (const Json& item : value.items())
            list.push(ourValue(project, type, item, frame));
        return list;
    }
    if (type == "object" && value.isObject())
        return project.objectId(value["entityIid"].text()).text();
    if (type == "point" && value.isObject())
        return (Vec(value["cx"].number().value_or(0), value["cy"].number().value_or(0)) + 0.5) * Vec(frame.gridSize)
               - frame.origin;
    if (type == "file" && value.isString())
        return project.job.addNamedFile(project.file, value.text(), [&] { return Error{{}, project.file.string()}; });
    if (type == "Tile" && value.isObject()) {
        // A uid means nothing outside LDtk's file, so the value also says what a picture of an export does.
        const Tileset* tileset = project.tileset(value["tilesetUid"]);
        return Json(value)
            .set("tileset",
                 tileset ? tileset->name : project.named("tilesets", value["tilesetUid"])["identifier"].text())
            .set("image", tileset ? Json(tileset->file) : Json())
            .set("width", value["w"])
            .set("height", value["h"]);
    }
    const std::optional<Color> color = type == "color" ? Color::parse(value.text()) : std::nullopt;
    return color ? Json(color->text()) : value;
}

/// LDtk spells a default as its own window holds it.
Json defaultOf(const Definitions& project, const Json& definition, const std::string& type, const Json& written)
{
    if (type == "color")
        return fmt::format("#{:06x}", written.integer().value_or(0) & 0xffffff);
    const std::vector<std::string_view> parts = split(written.text(), ',');
    if (type != "Tile" || parts.size() != 4)
        return ourValue(project, type, written, {});
    Json area = Json().add("tilesetUid", definition["tilesetUid"]);
    for (std::size_t index = 0; index < parts.size(); ++index)
        area.add(std::string(1, "xywh"[index]), parseInteger(parts[index]).value_or(0));
    return ourValue(project, type, area, {});
}

/// As pictureFromFields() reads them.
Json picturesOf(const Definitions& project, const Json& definition)
{
    if (definition["editorDisplayMode"].text() != "EntityTile")
        return {};
    const Json& values = enumOf(project.root["defs"], definition)["values"];
    Json pictures = itemTypeOf(definition["__type"].text()) == "Tile" ? Json(true) : Json();
    for (const Json& value : values.items()) {
        const Json& area = value["tileRect"];
        if (const Tileset* tileset = project.tileset(area["tilesetUid"]))
            pictures.add(value["id"].text(), Json()
                                                 .add("image", tileset->file)
                                                 .add("x", area["x"])
                                                 .add("y", area["y"])
                                                 .add("width", area["w"])
                                                 .add("height", area["h"]));
    }
    return pictures;
}

void readFit(const Json& entity, ObjectClass& kind)
{
    constexpr EnumNames<SpriteFit, 8> words{
        {"", "Stretch", "FitInside", "Cover", "Repeat", "FullSizeCropped", "FullSizeUncropped", "NineSlice"}};
    kind.fit = words.parse(entity["tileRenderMode"].text()).value_or(SpriteFit::Centre);
    if (const std::span<const Json> borders = entity["nineSliceBorders"].items(); borders.size() == 4) {
        const auto side = [&](int index) {
            return std::clamp<long long>(borders[index].integer().value_or(0), 0, limits::imageSide);
        };
        kind.nearBorders = {side(3), side(0)};
        kind.farBorders = {side(1), side(2)};
    }
}

/// In a linked project, a value that is only its field's default follows that.
bool isDefault(const Json& field, const Property& property, const ObjectClass* kind)
{
    const Field* usual = kind ? kind->field(property.name) : nullptr;
    return usual && usual->initial == property.value
           && std::ranges::all_of(field["realEditorValues"].items(), &Json::isNull);
}

Field fieldOf(const Definitions& project, const Json& definition)
{
    const std::string& written = definition["__type"].text();
    const std::string_view item = itemTypeOf(written);
    const bool isList = item != written;
    Field field{.name = definition["identifier"].text(),
                .type = isList ? "list" : ourType(item),
                .itemType = isList ? ourType(item) : ""};
    const Json& options = enumOf(project.root["defs"], definition);
    for (const Json& value : options["values"].items())
        field.options.push_back(value["id"].text());
    field.extras.addUnless({}, "pictures", picturesOf(project, definition));
    if (project.job.game)
        field.extras.add(linkKeyName,
                         Json().add("key", definition["uid"].text()).addUnless({}, "enum", options["identifier"]));
    const std::span<const Json> usual = definition["defaultOverride"]["params"].items();
    if (field.type == "color" && usual.empty())
        field.initial = "#000000";
    else if (isList || usual.empty())
        field.initial = isList || !definition["canBeNull"].isTrue() ? emptyValueOf(field.type) : Json();
    else
        field.initial = defaultOf(project, definition, field.type, usual[0]);
    return field;
}

/// Returns its name; empty if the entity has no picture that can be drawn.
Result<std::string> addSprite(Definitions& project, const Json& entity)
{
    const Json& area = entity["tileRect"];
    const Json& uid = area.isObject() ? area["tilesetUid"] : entity["tilesetId"];
    const Tileset* tileset = project.tileset(uid);
    const Shared<Asset>* asset = tileset ? project.job.project().assets.find(tileset->file) : nullptr;
    if (!asset || (!area.isObject() && entity["tileId"].isNull()))
        return "";
    Rect region =
        tileset->pictureOf(keyOfNumber(project.named("tilesets", uid), entity["tileId"].integer().value_or(0)))->region;
    if (area.isObject()) {
        JsonFields fields(area, project.faults);
        region = {fields.integer("x", pixels), fields.integer("y", pixels), fields.integer("w", gridRange),
                  fields.integer("h", gridRange)};
    }
    const Result<QImage> sheet = (*asset)->read().and_then(decodeImage);
    if (!sheet || !sheet->rect().contains(toQt(region)))
        return "";
    const std::string& wanted = entity["identifier"].text();
    const bool onGrid = region.x % region.width == 0 && region.y % region.height == 0;
    const std::string file =
        onGrid ? tileset->file
               : project.job.addImage(Path(wanted + ".png"), encodePng(sheet->copy(toQt(region))), {}).asset;
    return project.job.place(&Project::sprites, "sprite", wanted,
                             project.job.partOf(project.file, entity["uid"].text()),
                             [&](const std::string& name, Id id) {
                                 return Result<SpriteSheet>(SpriteSheet{
                                     .id = id,
                                     .name = name,
                                     .file = file,
                                     .frameSize = region.size(),
                                     .animations = {{"idle", {onGrid ? region.origin() / region.size() : Point{}}}}});
                             });
}

} // namespace

std::string iidOf(Id id)
{
    const std::string own = id.text();
    const std::string check = id.derive("iid").text();
    return fmt::format("{}-{}-1{}-8{}-{}{}", own.substr(0, 8), own.substr(8, 4), check.substr(0, 3), check.substr(3, 3),
                       own.substr(12), check.substr(6, 8));
}

Id objectId(const Path& project, const std::string& iid, bool isLinked)
{
    const std::optional<Id> own = isLinked && iid.size() == 36
                                      ? Id::parse(iid.substr(0, 8) + iid.substr(9, 4) + iid.substr(24, 4))
                                      : std::nullopt;
    return own && iidOf(*own) == iid ? *own : Id{}.derive(project.stem().string()).derive(iid);
}

std::string_view itemTypeOf(std::string_view type)
{
    return type.starts_with(listPrefix) && type.ends_with('>')
               ? type.substr(listPrefix.size(), type.size() - listPrefix.size() - 1)
               : type;
}

std::string ourType(std::string_view type)
{
    static const std::map<std::string_view, std::string> known{
        {"Int", "int"},     {"Float", "float"}, {"Bool", "bool"},     {"String", "text"},     {"Multilines", "text"},
        {"Color", "color"}, {"Point", "point"}, {"FilePath", "file"}, {"EntityRef", "object"}};
    return known.contains(type)                           ? known.at(type)
           : type.find("Enum.") != std::string_view::npos ? "enum"
                                                          : std::string(type);
}

const Json& enumOf(const Json& defs, const Json& field)
{
    static const Json none;
    const std::string_view type = itemTypeOf(field["__type"].text());
    for (const char* list : {"enums", "externalEnums"}) {
        for (const Json& each : defs[list].items()) {
            if (ourType(type) == "enum" && each["identifier"].text() == type.substr(type.find('.') + 1))
                return each;
        }
    }
    return none;
}

Result<> readEntityClasses(Definitions& project)
{
    Settings settings = *project.job.project().settings;
    for (const Json& json : JsonFields(project.root["defs"], project.faults).list("entities")) {
        JsonFields entity(json, project.faults);
        const std::string name = entity.text("identifier");
        // A class that the project has keeps its look and its own fields.
        const ObjectClass* known = settings.classNamed(name);
        ObjectClass kind = known
                               ? *known
                               : ObjectClass{.color = Color::parse(json["color"].text()).value_or(ObjectClass().color),
                                             .size = {entity.integer("width", {0, limits::imageSide}, 0),
                                                      entity.integer("height", {0, limits::imageSide}, 0)}};
        RW_TRY(const std::string sprite, addSprite(project, json));
        if (kind.sprite.empty()) {
            kind.sprite = sprite;
            readFit(json, kind);
        }
        if (project.job.game && !isLinked(kind))
            kind.extras.set(linkKeyName, project.job.linkTo(project.file, name)
                                             .add("key", json["uid"].text())
                                             .add("pivot", Vec(json["pivotX"].number().value_or(0),
                                                               json["pivotY"].number().value_or(0))));
        for (const Json& definition : entity.list("fieldDefs")) {
            Field field = fieldOf(project, definition);
            const auto old = std::ranges::find(kind.fields, field.name, &Field::name);
            if (old == kind.fields.end()) {
                kind.fields.push_back(std::move(field));
                continue;
            }
            old->extras.addMissing(field.extras);
            std::ranges::copy_if(field.options, std::back_inserter(old->options), [&](const std::string& option) {
                return std::ranges::count(old->options, option) == 0;
            });
        }
        if (!json["tags"].empty() && !kind.field("tags"))
            kind.fields.push_back({.name = "tags", .type = "list", .initial = json["tags"], .itemType = "text"});
        settings.classes[name] = std::move(kind);
    }
    project.job.project() = project.job.project().with(std::move(settings));
    RW_CHECK(project.faults.orValue(0));
    return {};
}

Properties readFields(const Definitions& project, std::span<const Json> fields, const FieldFrame& frame)
{
    Properties properties;
    for (const Json& field : fields) {
        const std::string& written = field["__type"].text();
        const std::string type = ourType(itemTypeOf(written));
        properties.push_back({field["__identifier"].text(), written.starts_with(listPrefix) ? "list" : type,
                              ourValue(project, type, field["__value"], frame)});
    }
    return properties;
}

ObjectLayer readEntities(const Definitions& project, JsonFields& layer, Id layerId)
{
    std::vector<Shared<Object>> objects;
    const int gridSize = layer.integer("__gridSize", gridRange);
    for (const Json& json : layer.list("entityInstances")) {
        JsonFields entity(json, layer.faults());
        const Json& kind = project.named("entities", json["defUid"]);
        const auto side = [&](std::string_view key) {
            return entity.has(key) ? entity.integer(key, {0, pixels.high}) : kind[key].number().value_or(0);
        };
        Object object{.id = entity.has("iid") ? project.objectId(entity.text("iid"))
                                              : layerId.derive(std::to_string(objects.size())),
                      .className = entity.text("__identifier"),
                      .shape = kind["renderMode"].text() == "Ellipse" ? Shape::Ellipse : Shape::Rectangle,
                      .position = entity.vec("px"),
                      .size = {side("width"), side("height")},
                      .pivot = entity.vec("__pivot", Vec{})};
        object.properties = readFields(project, entity.list("fieldInstances"), {object.position, gridSize});
        if (project.job.game) {
            const ObjectClass* usual = project.job.project().settings->classNamed(object.className);
            for (std::size_t index = object.properties.size(); index-- > 0;) {
                if (isDefault(json["fieldInstances"].items()[index], object.properties[index], usual))
                    object.properties.erase(object.properties.begin() + static_cast<std::ptrdiff_t>(index));
            }
            object.extras.addUnless({}, "iid", json["iid"]);
        }
        objects.emplace_back(std::move(object));
    }
    return {.objects = PersistentList(std::move(objects))};
}

} // namespace rw::ldtk
