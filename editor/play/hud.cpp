#include "editor/play/hud.h"

#include "core/base/text.h"
#include "core/render/qt_types.h"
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

Hud::Hud(const PlaySession& play)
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
    m_status = toQt(fmt::format("{:g} / {:g}  ·  Level {}{}", health.current, health.most, fighter.level,
                                className.empty() ? "" : ' ' + className));
    m_items = itemsOf(state, rules);
    m_quest = questsOf(state, rules);
    m_dialogue = state.dialogue.empty() ? QString() : toQt(state.dialogue.front());
    m_ending = state.outcome == Won ? "You win" : state.outcome == Lost ? "You lose" : "";
    m_advice = state.outcome == Won ? "Esc returns to the editor, where the run can be saved as a playtest"
                                    : "Enter tries again, or drag the timeline back";
    emit changed();
}

} // namespace rw::editor
