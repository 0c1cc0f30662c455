#include "core/store/common_fields.h"
#include "core/store/project_files.h"

namespace rw {

std::string fileText(const Settings& settings)
{
    Json movement = Json::object(Json::Layout::Block);
    movement.add("mode", movementWords.of(settings.movement)).add("player", settings.player);
    Json file = fileHeader("project");
    file.add("name", settings.name).add("tileSize", settings.tileSize).add("registries", settings.manifest);
    file.add("movement", movement.addMissing(settings.movementExtras));
    Json exports = Json::array(Json::Layout::Block);
    for (const ExportTarget& target : settings.exports)
        exports.push(Json::object().add("format", target.format).add("out", target.folder).addMissing(target.extras));
    return toFileText(file.addUnless(Json::array(), "exports", std::move(exports)).addMissing(settings.extras));
}

Result<Settings> readSettings(std::string_view text)
{
    return readProjectFile(text, "project", [](JsonFields& file) {
        const Settings usual;
        JsonFields movement(file.object("movement"), file.faults());
        std::vector<ExportTarget> exports;
        for (const Json& json : file.list("exports")) {
            JsonFields target(json, file.faults());
            exports.push_back({target.text("format"), target.text("out"), target.rest()});
        }
        return Settings{.name = file.text("name"),
                        .tileSize = file.point("tileSize", pixelSizeRange, usual.tileSize),
                        .movement = movement.choice("mode", movementWords, usual.movement),
                        .player = movement.text("player", usual.player),
                        .manifest = file.text("registries", usual.manifest),
                        .exports = std::move(exports),
                        .movementExtras = movement.rest(),
                        .extras = file.rest()};
    });
}

} // namespace rw
