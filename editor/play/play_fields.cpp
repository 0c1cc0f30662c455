#include "editor/play/play_fields.h"

#include "core/base/text.h"
#include "core/registry/game_tables.h"
#include "editor/shell/workspace.h"
#include "runtime-preview/engine/engine.h"
#include "runtime-preview/gameplay/ai.h"
#include "runtime-preview/gameplay/combat.h"

namespace rw::editor {
namespace {

std::vector<std::string> actorNames(const Project& project)
{
    std::vector<std::string> names;
    const Registry* stats = project.registry(actorStatsTable);
    for (const Json& row :
         stats ? gameRecords(stats->table, actorStatsTable).value_or(std::vector<Json>()) : std::vector<Json>())
        names.push_back(row["actor_type"].text());
    return names;
}

} // namespace

void addActorFields(Form& form, Workspace& app)
{
    const runtime::Game game = app.play.engine()->game();
    const runtime::Entity& actor = *app.play.selectedActor();
    const std::string& kind = game.kindOf(actor).name;
    form.heading(toQt(game.nameOf(actor)));
    form.fact("Kind", kind);
    const std::vector<std::string> names = actorNames(app.document.project());
    if (const auto row = std::ranges::find(names, kind); row != names.end())
        form.addIcon("right", [&app, index = row - names.begin()] { app.showCell(actorStatsTable, index, 0); });
    form.fact("Behaviour",
              actor.mind ? std::string(runtime::behaviourWords.of(runtime::behaviourOf(game, actor))) : "none");
    form.fact("Attack", fmt::format("{:g}", runtime::attackOf(game, actor)));
    form.fact("Defence", fmt::format("{:g}", runtime::defenceOf(game, actor)));
    const Json components = runtime::describe(actor);
    for (const std::string& name : components.keys()) {
        if (components[name].isObject())
            form.heading(toQt(name));
        for (const std::string& field : components[name].keys())
            form.fact(toQt(field), components[name][field].isString() ? components[name][field].text()
                                                                      : toText(components[name][field]));
    }
}

void addMovementFields(Form& form, const Project& project)
{
    const Changer<Settings> changer = [](const Project& before, const auto& change) -> Result<Project> {
        Settings settings = *before.settings;
        change(settings);
        return before.with(std::move(settings));
    };
    const Settings& settings = *project.settings;
    form.heading("Player");
    form.choice("Movement", movementWords, settings.movement, "Change the movement",
                setting(changer, &Settings::movement));
    form.name("Actor", settings.player, actorNames(project), "Change the player", setting(changer, &Settings::player));
    for (const PhysicsField& field : settings.movement == Movement::Platformer
                                         ? std::span<const PhysicsField>(physicsFields)
                                         : std::span<const PhysicsField>()) {
        form.slider(field.title, settings.physics.*field.member,
                    {field.low, field.high / 2, field.high > 2 ? 0.1 : 0.01}, "Change the " + foldCase(field.title),
                    [changer, field](const Project& before, double value) {
                        return value < field.low || value > field.high
                                   ? fail("it must be from {} to {}", field.low, field.high)
                                   : changer(before, [&](Settings& each) { each.physics.*field.member = value; });
                    });
    }
}

void watchPlaytest(Workspace& app, const Playtest& playtest)
{
    const PlaytestWatch::Outcome* outcome = app.playtests.outcomeOf(playtest.id);
    app.tabs.showCanvas();
    app.play.open(playtest, outcome ? outcome->frames : 0, outcome && !outcome->passed ? outcome->frames : 0);
    if (outcome && app.play.isPlaying())
        app.messages.inform(toQt(playtest.name) + ' ' + outcome->text);
}

} // namespace rw::editor
