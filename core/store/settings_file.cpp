#include "core/store/common_fields.h"
#include "core/store/layer_json.h"
#include "core/store/object_json.h"
#include "core/store/play_settings_json.h"
#include "core/store/project_files.h"

namespace rw {
namespace {

Json writeClass(const ObjectClass& kind)
{
    Json fields = Json::array(Json::Layout::Block);
    for (const Field& field : kind.fields) {
        Json json = Json::object().add("name", field.name).add("type", field.type).addUnless("", "of", field.itemType);
        json.addUnless(Json::array(), "options", writeTexts(field.options)).addUnless("", "registry", field.registry);
        fields.push(json.addUnless({}, "default", field.initial).addMissing(field.extras));
    }
    Json json = Json::object(Json::Layout::Block).add("color", kind.color.text()).addUnless("", "sprite", kind.sprite);
    json.addUnless("center", "fit", spriteFitWords.of(kind.fit));
    json.addUnless(Size{}, "nearBorders", kind.nearBorders).addUnless(Size{}, "farBorders", kind.farBorders);
    return json.addUnless(Size{}, "size", kind.size)
        .addUnless(Json::array(), "fields", std::move(fields))
        .addMissing(kind.extras);
}

ObjectClasses readClasses(JsonFields& file)
{
    ObjectClasses classes;
    const Json& all = file.object("classes");
    for (std::size_t index = 0; index < all.keys().size(); ++index) {
        JsonFields fields(all.items()[index], file.faults());
        ObjectClass kind{.color = readColor(fields, "color").value_or(ObjectClass().color),
                         .sprite = fields.text("sprite", ""),
                         .size = fields.point("size", {0, limits::coordinate}, Size{}),
                         .fit = fields.choice("fit", spriteFitWords, SpriteFit::Centre),
                         .nearBorders = fields.point("nearBorders", {0, limits::imageSide}, Size{}),
                         .farBorders = fields.point("farBorders", {0, limits::imageSide}, Size{})};
        for (const Json& json : fields.list("fields")) {
            JsonFields field(json, file.faults());
            if (kind.field(json["name"].text()))
                field.reject("name", "is that of another field of this class");
            kind.fields.push_back({field.text("name"), field.text("type"), field.take("default"), field.text("of", ""),
                                   readTexts(field, "options"), field.text("registry", ""), field.rest()});
        }
        kind.extras = fields.rest();
        classes[all.keys()[index]] = std::move(kind);
    }
    return classes;
}

std::vector<Shared<Layer>> readDefaultLayers(JsonFields& file)
{
    Room model;
    if (!file.list("layers").empty())
        readLayers(file, model);
    return model.layers;
}

Json writeStamps(const Settings& settings)
{
    Json all = Json::object(Json::Layout::Block);
    for (const auto& [name, stamp] : settings.stamps)
        all.add(name, Json::object(Json::Layout::Block)
                          .addUnless(0, "key", stamp.key)
                          .add("size", stamp.size)
                          .addMissing(writeLayerContent(*stamp.cells, stamp.size))
                          .addMissing(stamp.cells->extras));
    return all;
}

std::map<std::string, SavedStamp> readStamps(JsonFields& file)
{
    std::map<std::string, SavedStamp> stamps;
    const Json& all = file.object("stamps");
    for (std::size_t index = 0; index < all.keys().size(); ++index) {
        JsonFields fields(all.items()[index], file.faults());
        const Size size = fields.point("size", {1, limits::roomSide});
        const int key = fields.integer("key", {0, 9}, 0);
        Layer cells = readLayerContent(fields, size);
        if (!cells.as<TileLayer>() && !cells.as<TerrainLayer>())
            fields.reject("kind", R"(must be "tiles" or "terrain")");
        cells.extras = fields.rest();
        stamps[all.keys()[index]] = {size, std::move(cells), key};
    }
    return stamps;
}

Json writeTemplates(const Settings& settings)
{
    Json all = Json::object(Json::Layout::Block);
    for (const auto& [name, source] : settings.templates) {
        Json json = writeObject(source);
        json.remove("id");
        json.remove("at");
        all.add(name, std::move(json));
    }
    return all;
}

std::map<std::string, Object> readTemplates(JsonFields& file)
{
    std::map<std::string, Object> templates;
    const Json& all = file.object("templates");
    for (std::size_t index = 0; index < all.keys().size(); ++index) {
        Json json = all.items()[index];
        if (json.isObject())
            json.set("id", Id{1}.text()).set("at", Point{});
        (templates[all.keys()[index]] = readObject(json, file.faults())).id = {};
    }
    return templates;
}

Json writeCommands(const Settings& settings)
{
    Json all = Json::array(Json::Layout::Block);
    for (const RunCommand& command : settings.commands)
        all.push(Json()
                     .add("name", command.name)
                     .add("run", command.line)
                     .addUnless("", "in", command.folder)
                     .addUnless(true, "saveFirst", command.savesFirst)
                     .addMissing(command.extras));
    return all;
}

std::vector<RunCommand> readCommands(JsonFields& file)
{
    std::vector<RunCommand> commands;
    for (const Json& json : file.list("commands")) {
        JsonFields fields(json, file.faults());
        commands.push_back({fields.text("name"), fields.text("run"), fields.text("in", ""),
                            fields.flag("saveFirst", true), fields.rest()});
    }
    return commands;
}

Json writeGame(const LinkedGame& game)
{
    Json json = Json::object(Json::Layout::Block)
                    .add("folder", game.folder)
                    .add("files", writeTexts(game.files, Json::Layout::Block));
    json.add("wallLayers", writeTexts(game.wallLayers)).addUnless("", "terrainLayer", game.terrainLayer);
    return game == LinkedGame() ? Json() : json.addMissing(game.extras);
}

LinkedGame readGame(JsonFields& file)
{
    JsonFields fields(file.object("game"), file.faults());
    return {fields.text("folder", ""), readTexts(fields, "files"),
            fields.has("wallLayers") ? readTexts(fields, "wallLayers") : LinkedGame().wallLayers,
            fields.text("terrainLayer", ""), fields.rest()};
}

Physics readPhysics(JsonFields& movement)
{
    Physics physics;
    for (const PhysicsField& field : physicsFields) {
        const double value = physics.*field.member = movement.number(field.key, physics.*field.member);
        if (value < field.low || value > field.high)
            movement.reject(field.key, fmt::format("must be from {} to {}", field.low, field.high));
    }
    return physics;
}

} // namespace

std::string fileText(const Settings& settings)
{
    Json movement = Json::object(Json::Layout::Block);
    movement.add("mode", movementWords.of(settings.movement)).add("player", settings.player);
    for (const PhysicsField& field : physicsFields)
        movement.addUnless(Physics().*field.member, field.key, settings.physics.*field.member);
    Json file = fileHeader("project");
    file.add("name", settings.name).add("tileSize", settings.tileSize).add("registries", settings.manifest);
    file.add("movement", movement.addMissing(settings.movementExtras));
    file.addUnless({}, "play", writePlaySettings(settings.play));
    Json exports = Json::array(Json::Layout::Block);
    for (const ExportTarget& target : settings.exports)
        exports.push(Json::object()
                         .add("format", target.format)
                         .add("out", target.folder)
                         .addUnless(1, "scale", target.scale)
                         .addMissing(target.extras));
    Json classes = Json::object(Json::Layout::Block);
    for (const auto& [name, kind] : settings.classes)
        classes.add(name, writeClass(kind));
    file.addUnless(Json::array(), "exports", std::move(exports))
        .addUnless(Json::object(), "classes", std::move(classes));
    file.addUnless(Json::array(), "layers", writeLayers({.layers = settings.layers}));
    file.addUnless(Json::object(), "stamps", writeStamps(settings))
        .addUnless(Json::object(), "templates", writeTemplates(settings));
    file.addUnless(Json::array(), "commands", writeCommands(settings)).addUnless({}, "game", writeGame(settings.game));
    Json palette = Json::array();
    for (const Color color : settings.palette)
        palette.push(color.text());
    file.addUnless(Json::array(), "palette", std::move(palette));
    Json silenced = Json::array(Json::Layout::Block);
    for (const std::string& key : settings.silenced)
        silenced.push(key);
    file.addUnless(Json::array(), "silenced", std::move(silenced));
    return toFileText(file.addMissing(settings.extras));
}

Result<Settings> readSettings(std::string_view text)
{
    return readProjectFile(text, "project", [](JsonFields& file) {
        const Settings usual;
        JsonFields movement(file.object("movement"), file.faults());
        std::vector<ExportTarget> exports;
        for (const Json& json : file.list("exports")) {
            JsonFields target(json, file.faults());
            exports.push_back({target.text("format"), target.text("out"), target.number("scale", 1), target.rest()});
            if (exports.back().scale <= 0)
                target.reject("scale", "must be more than 0");
        }
        std::map<std::string, SavedStamp> stamps = readStamps(file);
        std::map<std::string, Object> templates = readTemplates(file);
        std::vector<RunCommand> commands = readCommands(file);
        LinkedGame game = readGame(file);
        PlaySettings play = readPlaySettings(file);
        std::vector<Color> palette;
        for (const Json& json : file.list("palette")) {
            if (const std::optional<Color> color = Color::parse(json.text()))
                palette.push_back(*color);
            else
                file.faults().reject(json, "a colour must be such as \"#ff8800\"");
        }
        return Settings{.name = file.text("name"),
                        .tileSize = file.point("tileSize", pixelSizeRange, usual.tileSize),
                        .movement = movement.choice("mode", movementWords, usual.movement),
                        .physics = readPhysics(movement),
                        .player = movement.text("player", usual.player),
                        .manifest = file.text("registries", usual.manifest),
                        .exports = std::move(exports),
                        .classes = readClasses(file),
                        .layers = readDefaultLayers(file),
                        .silenced = readTexts(file, "silenced"),
                        .movementExtras = movement.rest(),
                        .extras = file.rest(),
                        .stamps = std::move(stamps),
                        .templates = std::move(templates),
                        .commands = std::move(commands),
                        .game = std::move(game),
                        .play = std::move(play),
                        .palette = std::move(palette)};
    });
}

} // namespace rw
