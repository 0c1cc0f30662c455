#include "core/base/text.h"
#include "core/edit/player_speed.h"
#include "core/registry/game_tables.h"
#include "editor/api/property_fields.h"
#include "editor/features/play/play_parts.h"
#include "editor/ui/tr.h"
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

void addActorFields(Form& form, EditorContext& editor, const PlaySession& play)
{
    const runtime::Game game = play.engine()->game();
    const runtime::Entity& actor = *play.selectedActor();
    const std::string& kind = game.kindOf(actor).name;
    form.heading(toQt(game.nameOf(actor)));
    form.fact(Tr::tr("Kind"), kind);
    const std::vector<std::string> names = actorNames(editor.document.project());
    if (const auto row = std::ranges::find(names, kind); row != names.end())
        form.addIcon("right", [&editor, index = static_cast<std::size_t>(row - names.begin())] {
            editor.navigator.reveal(CellLocation{actorStatsTable, index, 0});
        });
    form.fact(Tr::tr("Behaviour"),
              actor.mind ? std::string(runtime::behaviourWords.of(runtime::behaviourOf(game, actor))) : "none");
    form.fact(Tr::tr("Attack"), fmt::format("{:g}", runtime::attackOf(game, actor)));
    form.fact(Tr::tr("Defence"), fmt::format("{:g}", runtime::defenceOf(game, actor)));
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
    const Changer<Settings> changer = settingsChanger();
    const Settings& settings = *project.settings;
    form.heading(Tr::tr("Player"));
    form.choice(Tr::tr("Movement"), movementWords, settings.movement, Tr::tr("Change the movement"),
                setting(changer, &Settings::movement));
    form.name(Tr::tr("Actor"), settings.player, actorNames(project), Tr::tr("Change the player"),
              setting(changer, &Settings::player));
    form.slider(settings.movement == Movement::Platformer ? Tr::tr("Run speed") : Tr::tr("Walk speed"),
                playerSpeed(project), {0, 20, 0.25}, Tr::tr("Change the player's speed"),
                [](const Project& before, double speed) {
                    IdSource ids = IdSource::random();
                    return setPlayerSpeed(before, speed, ids);
                });
    for (const PhysicsField& field : settings.movement == Movement::Platformer
                                         ? std::span<const PhysicsField>(physicsFields)
                                         : std::span<const PhysicsField>()) {
        form.slider(
            field.title, settings.physics.*field.member, {field.low, field.high / 2, field.high > 2 ? 0.1 : 0.01},
            Tr::tr("Change the %1").with(foldCase(field.title)), [changer, field](const Project& before, double value) {
                return value < field.low || value > field.high
                           ? failure(Tr::tr("it must be from %1 to %2").with(field.low, field.high))
                           : changer(before, [&](Settings& each) { each.physics.*field.member = value; });
            });
    }
}

void watchPlaytest(EditorContext& editor, const PlaytestRunner& playtests, const Playtest& playtest)
{
    const PlaytestRunner::Outcome* outcome = playtests.outcomeOf(playtest.id);
    if (editor.navigator.reveal(
            RunLocation{playtest, outcome ? outcome->frames : 0, outcome && !outcome->passed ? outcome->frames : 0})
        && outcome)
        editor.messages.inform(toQt(playtest.name) + ' ' + outcome->text);
}

} // namespace rw::editor
