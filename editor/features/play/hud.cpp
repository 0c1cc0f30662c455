#include "editor/features/play/hud.h"

#include "core/base/text.h"
#include "core/render/qt_types.h"
#include "editor/ui/tr.h"
#include "runtime-preview/engine/engine.h"
#include "runtime-preview/gameplay/combat.h"

namespace rw::editor {
namespace {

QString itemsOf(const runtime::State& state, const runtime::Rules& rules)
{
    QStringList parts;
    if (const int potions = state.player().fighter->potions; potions > 0)
        parts.append(toQt(countOf(potions, "potion")));
    if (!state.keys.empty())
        parts.append(toQt(countOf(state.keys.size(), "key")));
    for (const auto& [id, count] :
         state.inventories.contains(state.playerId) ? state.inventories.at(state.playerId) : runtime::Named<int>()) {
        if (const auto item = rules.items.find(id); item != rules.items.end() && item->second.type != "heal")
            parts.append(toQt(count > 1 ? fmt::format("{} ×{}", item->second.name, count) : item->second.name));
    }
    return parts.join("  ·  ");
}

QString questsOf(const runtime::State& state, const runtime::Rules& rules)
{
    QStringList lines;
    for (const Json& quest : rules.quests) {
        const auto own = state.quests.find(quest["quest_id"].text());
        if (own == state.quests.end() || own->second.status == runtime::Quest::Status::Inactive)
            continue;
        const std::span<const Json> objectives = quest["objectives"].items();
        const std::string note = own->second.status != runtime::Quest::Status::Active
                                     ? std::string(runtime::questWords.of(own->second.status))
                                 : own->second.objective < std::ssize(objectives)
                                     ? objectives[own->second.objective]["text"].text()
                                     : "";
        lines.append(toQt((quest["title"].text().empty() ? own->first : quest["title"].text())
                          + (note.empty() ? "" : ": " + note)));
    }
    return lines.join('\n');
}

} // namespace

void Hud::cover(double height)
{
    m_editor.viewport.coveredTop = height;
    emit m_editor.viewport.lookChanged();
}

Hud::Hud(EditorContext& editor, PlaySession& play) : m_editor(editor), m_play(&play)
{
    connect(&play, &PlaySession::advanced, this, [this, &play] { read(*play.engine()); });
}

void Hud::read(const runtime::Engine& engine)
{
    using enum runtime::State::Outcome;
    const runtime::State& state = engine.state();
    const runtime::Rules& rules = engine.stage()->rules();
    const runtime::Health health = state.player().health.value_or(runtime::Health{1, 1});
    const runtime::Fighter& fighter = *state.player().fighter;
    m_health = health.current / health.most;
    m_experience = std::min(fighter.xp / runtime::xpNeededAt(fighter.level), 1.0);
    const std::string& className = rules.actors[0].className;
    m_status = Tr::tr("%1 / %2  ·  Level %3%4")
                   .with(fmt::format("{:g}", health.current), fmt::format("{:g}", health.most), fighter.level,
                         className.empty() ? "" : ' ' + className);
    m_items = itemsOf(state, rules);
    m_quest = questsOf(state, rules);
    m_dialogue = state.dialogue.empty() ? QString() : toQt(state.dialogue.front());
    m_ending = state.outcome == Won ? Tr::tr("You win") : state.outcome == Lost ? Tr::tr("You lose") : "";
    m_advice = state.outcome == Won
                   ? Tr::tr("%1 returns to the editor, where the run can be saved as a playtest")
                         .with(m_editor.actions.named("play.stop")->keyOrTitle())
                   : Tr::tr("%1 tries again, or rewind on the timeline").with(m_play->keys.keyOf("use"));
    emit changed();
}

} // namespace rw::editor
