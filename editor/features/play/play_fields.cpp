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
    // A table with other names for its columns is read by position.
    const std::size_t column = stats ? stats->table.findColumn("actor_type").value_or(0) : 0;
    for (std::size_t row = 0; stats && row < stats->table.rows.size(); ++row)
        names.push_back(stats->table.cell(row, column).text());
    return names;
}

using Values = std::vector<std::pair<std::string, std::string>>;

void addValues(Values& values, const std::string& path, const runtime::Value& table)
{
    constexpr std::size_t most = 100;
    for (const auto& [key, value] : table.entries()) {
        const std::string name = path + (path.empty() ? "" : ".") + runtime::jsonOf(key).text();
        if (!value.entries().empty())
            addValues(values, name, value);
        else if (values.size() < most)
            values.emplace_back(name, runtime::textOf(value));
    }
}

/// Those of one of an actor's components, or of `state`.
Values valuesOf(const runtime::State& state, std::uint32_t id, const std::string& part)
{
    Values values;
    const runtime::Entity* actor = state.entity(id);
    if (const runtime::Scripted* record = state.scripts.find(id); record && part == "state")
        addValues(values, "", record->state);
    const Json fields = actor && part != "state" ? runtime::describe(*actor)[part] : Json();
    for (const std::string& field : fields.keys())
        values.emplace_back(field, fields[field].isString() ? fields[field].text() : toText(fields[field]));
    if (actor && part == "body" && state.scripts.find(id))
        values.insert(values.end(), {{"solid", toText(actor->solid)}, {"visible", toText(actor->visible)}});
    return values;
}

void addPart(Form& form, PlaySession& play, std::uint32_t id, const std::string& part)
{
    const Values values = valuesOf(play.engine()->state(), id, part);
    if (!values.empty())
        form.heading(toQt(part));
    for (const auto& [field, text] : values) {
        const auto probe = [id, part, wanted = field](const runtime::State& state) {
            const Values all = valuesOf(state, id, part);
            const auto found = std::ranges::find(all, wanted, &Values::value_type::first);
            return found == all.end() ? "" : found->second;
        };
        form.fact(toQt(field), text);
        form.last().click = [&play, what = toQt(field), probe] { play.rewindToChange(what, probe); };
        form.addIcon("back", form.last().click);
    }
}

} // namespace

void addActorFields(Form& form, EditorContext& editor, PlaySession& play)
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
    if (const std::string& script = game.kindOf(actor).script; !script.empty()) {
        form.fact(Tr::tr("Script"), scriptFile(script));
        form.addIcon("pencil", [&editor, script] { editor.navigator.reveal(TabLocation{"script", script}); });
    }
    if (!actor.isObject) {
        form.fact(Tr::tr("Behaviour"),
                  actor.mind ? std::string(runtime::behaviourWords.of(runtime::behaviourOf(game, actor))) : "none");
        form.fact(Tr::tr("Attack"), fmt::format("{:g}", runtime::attackOf(game, actor)));
        form.fact(Tr::tr("Defence"), fmt::format("{:g}", runtime::defenceOf(game, actor)));
    }
    addPart(form, play, actor.id, "state");
    const Json components = runtime::describe(actor);
    for (const std::string& name : components.keys())
        addPart(form, play, actor.id, name);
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
