#include "core/store/game_bundle.h"

#include "core/registry/bejson.h"
#include "core/store/project_kinds.h"

namespace rw {

Json bundleOf(const Project& project)
{
    const Settings& all = *project.settings;
    const Settings played{.name = all.name,
                          .tileSize = all.tileSize,
                          .movement = all.movement,
                          .physics = all.physics,
                          .player = all.player,
                          .classes = all.classes,
                          .layers = all.layers,
                          .templates = all.templates,
                          .play = all.play};
    Json bundle = Json::object(Json::Layout::Block).add("settings", fileText(played));
    const auto addAll = [&bundle](std::string key, const auto& things, const auto& spell) {
        Json texts = Json::object(Json::Layout::Block);
        for (const auto& [name, thing] : things)
            texts.add(name, spell(*thing));
        bundle.add(std::move(key), std::move(texts));
    };
    forEachKind([&](const auto& kind) {
        if (kind.word != "playtest")
            addAll(kind.folder(), project.*kind.things, [](auto thing) {
                thing.extras.remove(importedFromKey);
                return fileText(thing);
            });
    });
    addAll("registries", project.registries, [](const Registry& registry) { return registry.table.text(); });
    addAll("scripts", project.scripts, [](const Script& script) { return script.text; });
    addAll("assets", project.assets, [](const Asset&) { return Json::object(); });
    return bundle;
}

Result<Project> projectOfBundle(const Json& bundle)
{
    Project project;
    RW_TRY(project.settings, readSettings(bundle["settings"].text()));
    Result<> outcome;
    const auto readAll = [&](const std::string& key, auto& things, const auto& read) {
        const Json& texts = bundle[key];
        for (std::size_t index = 0; index < texts.keys().size() && outcome; ++index) {
            const std::string& name = texts.keys()[index];
            outcome =
                inFile(fmt::format("{}/{}", key, name), read(texts.items()[index].text(), name)).map([&](auto thing) {
                    things = things.with(name, std::move(thing));
                });
        }
    };
    forEachKind([&](const auto& kind) { readAll(kind.folder(), project.*kind.things, kind.read); });
    readAll("registries", project.registries, [](const std::string& text, const std::string& name) {
        return readBejson(text).map([&name](Table table) { return Registry{name, std::move(table)}; });
    });
    readAll("scripts", project.scripts,
            [](const std::string& text, const std::string&) { return Result<Script>(Script{text}); });
    readAll("assets", project.assets,
            [](const std::string&, const std::string&) { return Result<Asset>(Asset::holding("")); });
    return outcome.map([&project] { return project; });
}

} // namespace rw
