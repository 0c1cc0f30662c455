#include "core/store/play_settings_json.h"

#include "core/base/limits.h"
#include "core/edit/script_edits.h"
#include "core/store/common_fields.h"

namespace rw {
namespace {

Json writeBindings(const std::map<std::string, std::string>& scripts)
{
    Json all = Json::object(Json::Layout::Block);
    for (const auto& [name, script] : scripts)
        all.add(name, script);
    return all;
}

std::map<std::string, std::string> readBindings(const Json& all, JsonFaults& faults)
{
    std::map<std::string, std::string> scripts;
    JsonFields fields(all, faults);
    for (const std::string& name : all.keys())
        scripts[name] = fields.text(name);
    return scripts;
}

} // namespace

Json writePlaySettings(const PlaySettings& play)
{
    Json actions = Json::array(Json::Layout::Block);
    for (const GameAction& action : play.actions)
        actions.push(Json()
                         .add("name", action.name)
                         .addUnless("", "key", action.key)
                         .addUnless("", "button", action.button)
                         .addMissing(action.extras));
    Json json = Json::object(Json::Layout::Block).addUnless(Size{}, "screen", play.screen);
    json.addUnless("rooms", "camera", cameraModeWords.of(play.camera));
    json.addUnless(Json::array(), "hudHides", writeTexts(play.hiddenHud))
        .addUnless(Json::array(), "actions", std::move(actions));
    json.addUnless(Json::object(), "classScripts", writeBindings(play.classScripts));
    json.addUnless(Json::object(), "layerScripts", writeBindings(play.layerScripts));
    return play == PlaySettings() ? Json() : json.addMissing(play.extras);
}

PlaySettings readPlaySettings(JsonFields& file)
{
    JsonFields fields(file.object("play"), file.faults());
    PlaySettings play{.screen = fields.point("screen", {0, limits::imageSide}, Size{}),
                      .camera = fields.choice("camera", cameraModeWords, CameraMode::Rooms),
                      .hiddenHud = readTexts(fields, "hudHides"),
                      .classScripts = readBindings(fields.object("classScripts"), file.faults()),
                      .layerScripts = readBindings(fields.object("layerScripts"), file.faults())};
    for (const Json& json : fields.list("actions")) {
        JsonFields action(json, file.faults());
        if (const Result<> usable = checkNewAction(play, json["name"].text()); !usable)
            file.faults().reject(json, usable.error().cause);
        play.actions.push_back({action.text("name"), action.text("key", ""), action.text("button", ""), action.rest()});
    }
    play.extras = fields.rest();
    return play;
}

} // namespace rw
