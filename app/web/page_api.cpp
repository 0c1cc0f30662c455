// What the web player's page can ask of the runtime. Each request and each answer is JSON; page/types.d.ts has their
// forms.

#include "app/web/recording_surface.h"
#include "core/json/json_fields.h"
#include "core/json/json_scanner.h"
#include "core/mesh/mesh_json.h"
#include "core/store/game_bundle.h"
#include "core/store/project_files.h"
#include "core/store/report_file.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/player/controls.h"
#include "runtime-preview/player/player.h"
#include "runtime-preview/presentation/hud.h"
#include "runtime-preview/replay/playtest_run.h"
#include "runtime-preview/replay/recording.h"

namespace rw::web {
namespace {

using namespace runtime;

Json shareOf(const std::optional<double>& share)
{
    return share ? Json(*share) : Json();
}

Json hudJson(const Hud& hud)
{
    Json own = Json::array();
    for (const HudItem& item : hud.own)
        own.push(Json().add("text", item.text).add("share", shareOf(item.share)).add("color", item.color.text()));
    Json choices = Json::array();
    for (const Choice& choice : hud.speech.choices)
        choices.push(choice.text);
    Json json = Json()
                    .add("health", shareOf(hud.health))
                    .add("experience", shareOf(hud.experience))
                    .add("status", hud.status)
                    .add("items", hud.items)
                    .add("quests", hud.quests);
    return json.add("own", std::move(own))
        .add("speaker", hud.speech.speaker)
        .add("line", hud.line)
        .add("choices", std::move(choices))
        .add("chosen", hud.speech.chosen);
}

Json soundJson(const Sound& sound)
{
    return Json().add("file", sound.file).add("volume", sound.volume);
}

/// Those that do something now.
Json controlsJson(const Project& project, const State& state)
{
    Json all = Json::array();
    const bool fromAbove = project.settings->movement != Movement::Platformer;
    const bool strafes = isFirstPerson(project.settings->movement);
    for (const Control& control : controls) {
        const std::string word = control.word;
        const bool isIdle = word == "dash" || word == "spin" ? !state.abilities.contains(word)
                                                             : word == "potion" && state.player().fighter->potions == 0;
        if ((!isIdle || (strafes && word == "dash")) && (!fromAbove || word != "attack"))
            all.push(Json()
                         .add("word", word)
                         .add("title", fromAbove && word == "jump" ? "attack"
                                       : strafes && word == "dash" ? "sideways"
                                                                   : word)
                         .add("keys", fmt::format("{}{}{}", control.keys[0], control.keys[1] ? ", " : "",
                                                  control.keys[1] ? control.keys[1] : "")));
    }
    for (const GameAction& action : project.settings->play.actions)
        all.push(Json().add("word", action.name).add("title", action.name).add("keys", action.key));
    return all;
}

class Page {
public:
    RecordingSurface surface;

    Result<Json> answer(const std::string& name, const Json& request)
    {
        if (name == "open")
            return open(request);
        if (m_stage && name == "start")
            return start(request);
        if (m_stage && name == "runPlaytest")
            return runOne(request["text"].text());
        if (m_player && name == "catchUp")
            return catchUp();
        if (m_player && name == "frame")
            return frame(request);
        if (m_player && name == "report")
            return report(request["note"].text());
        return fail("'{}' cannot be asked now", name);
    }

private:
    Result<Json> open(const Json& bundle)
    {
        RW_TRY(const Project project, projectOfBundle(bundle));
        m_stage = std::make_shared<Stage>(Resolver(project));
        m_version = bundle["gameVersion"].text();
        for (const std::string& file : bundle["files"].keys()) {
            if (const std::optional<Vec> size = toVec(bundle["files"][file]["size"]))
                surface.imageSizes[file] = floored(*size);
        }
        for (const std::string& file : bundle["models"].keys())
            m_models[file] = std::make_shared<const Mesh>(meshOfJson(bundle["models"][file]));
        return Json()
            .add("vertexShader", vertexShader)
            .add("fragmentShader", fragmentShader)
            .add("isFirstPerson", m_stage->rules().isFirstPerson());
    }

    /// From the beginning, from a saved game, or from a playtest's start as far as a frame of its input.
    Result<Json> start(const Json& request)
    {
        RW_TRY(const Subject game, gameOf(m_stage->project()));
        Playtest run = runOf(game);
        m_savedHash.reset();
        if (request["saved"].isString()) {
            RW_TRY(const Report saved, readReport(request["saved"].text()));
            run = saved.run;
            m_savedHash = saved.stateHash;
        } else if (request["playtest"].isString()) {
            RW_TRY(run, readPlaytest(request["playtest"].text(), "playtest"));
            run = withItsMoves(m_stage, run);
            auto left = static_cast<int>(std::clamp<long long>(request["frames"].integer().value_or(0), 0, mostFrames));
            run.input.push_back({0, left});
            for (InputRun& held : run.input)
                left -= held.frames = std::min(held.frames, left);
            std::erase_if(run.input, [](const InputRun& held) { return held.frames == 0; });
        }
        RW_TRY(Player player, Player::start(m_stage, run));
        m_player.emplace(std::move(player));
        return Json::object();
    }

    Result<Json> catchUp()
    {
        constexpr int framesAtOnce = 600;
        const double done = m_player->catchUp(framesAtOnce);
        if (done == 1 && m_savedHash && m_savedHash->value != m_player->engine().state().hash())
            return fail("the game has changed since it was saved");
        return Json(done);
    }

    Result<Json> runOne(const std::string& text) const
    {
        RW_TRY(const Playtest playtest, readPlaytest(text, "playtest"));
        RW_TRY(const Verdict verdict, runPlaytest(std::make_shared<Stage>(m_stage->resolver()), playtest));
        return Json()
            .add("passed", verdict.passed)
            .add("frames", verdict.frames)
            .add("stateHash", verdict.stateHash.text())
            .add("message", verdict.text());
    }

    Json frame(const Json& request)
    {
        std::set<std::string> held;
        for (const Json& each : request["held"].items())
            held.insert(each.text());
        const double seconds = request["seconds"].number().value_or(0);
        const Player::News news =
            seconds > 0 ? m_player->advance(seconds, inputFrom(std::move(held), m_stage->project().settings->play))
                        : Player::News();
        surface.numbers.clear();
        const Size size = floored(toVec(request["size"]).value_or(Vec(1)));
        const double scale = request["scale"].number().value_or(1);
        // The game has no assets for its models, by which their short names would be known.
        const auto models = [this](const std::string& file) {
            return m_models.contains(file) ? m_models[file] : m_models["assets/" + file];
        };
        const Rect screen = m_stage->rules().isFirstPerson() && request["hasWebGl"].isTrue()
                                ? m_player->draw(surface, surface, m_drawing, models, size, scale)
                                : m_player->draw(surface, size, scale);

        Engine& engine = m_player->engine();
        const State& state = engine.state();
        Json effects = Json::array();
        for (const Sound& sound : news.effects)
            effects.push(soundJson(sound));
        const std::optional<PlayingMusic> music = musicOf(engine);
        Json json = Json()
                        .add("length", surface.numbers.size())
                        .add("texts", std::exchange(surface.texts, Json::array()))
                        .add("newImages", std::exchange(surface.newImages, Json::array()));
        json.add("screen", Json(screen.origin()).push(screen.width).push(screen.height))
            .add("hud", hudJson(hudOf(engine.game())))
            .add("controls", controlsJson(m_stage->project(), state));
        json.add("effects", std::move(effects))
            .add("music", music ? soundJson(music->sound).add("since", state.music.since).add("seconds", music->seconds)
                                : Json());
        json.add("outcome", state.outcome == State::Outcome::Playing ? "playing"
                            : state.outcome == State::Outcome::Won   ? "won"
                                                                     : "lost");
        return json.add("steps", news.steps)
            .add("failure", news.failure)
            .add("frame", state.frame)
            .add("position", state.player().body.position);
    }

    Json report(const std::string& note) const
    {
        Report made = m_player->report();
        made.gameVersion = m_version;
        made.note = note;
        return fileText(made);
    }

    std::shared_ptr<Stage> m_stage;
    std::string m_version;
    std::optional<Player> m_player;
    std::optional<Id> m_savedHash;
    std::map<std::string, std::shared_ptr<const Mesh>> m_models;
    Drawing3d m_drawing;
};

Page& page()
{
    static Page only;
    return only;
}

} // namespace
} // namespace rw::web

/// An object with a `value` or an `error`. It is good until the next call.
extern "C" const char* roomwrightAsk(const char* name, const char* request)
{
    static std::string text;
    const rw::Result<rw::Json> answer =
        rw::parseJson(request).and_then([name](const rw::Json& json) { return rw::web::page().answer(name, json); });
    text = toText(answer ? rw::Json().add("value", *answer) : rw::Json().add("error", answer.error().text()));
    return text.c_str();
}

/// The numbers of the last frame's drawing.
extern "C" const double* roomwrightDrawing()
{
    return rw::web::page().surface.numbers.data();
}
