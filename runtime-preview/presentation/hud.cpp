#include "runtime-preview/presentation/hud.h"

#include "core/base/text.h"
#include "runtime-preview/gameplay/combat.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace rw::runtime {

namespace {

constexpr std::string_view between = "  ·  ";

std::string itemsOf(const State& state, const Rules& rules)
{
    std::vector<std::string> parts;
    if (const int potions = state.player().fighter->potions;
        potions > 0
        && (potions != rules.actors[0].potions
            || (state.player().health && state.player().health->current < state.player().health->most)))
        parts.push_back(countOf(potions, "potion"));
    if (!state.keys.empty())
        parts.push_back(countOf(state.keys.size(), "key"));
    for (const auto& [id, count] :
         state.inventories.contains(state.playerId) ? state.inventories.at(state.playerId) : Named<int>()) {
        if (const auto item = rules.items.find(id); item != rules.items.end() && item->second.type != "heal")
            parts.push_back(count > 1 ? fmt::format("{} ×{}", item->second.name, count) : item->second.name);
    }
    return fmt::format("{}", fmt::join(parts, between));
}

std::string questsOf(const State& state, const Rules& rules)
{
    std::vector<std::string> lines;
    for (const Json& quest : rules.quests) {
        const auto own = state.quests.find(quest["quest_id"].text());
        if (own == state.quests.end() || own->second.status == Quest::Status::Inactive)
            continue;
        const std::span<const Json> objectives = quest["objectives"].items();
        const std::string note =
            own->second.status != Quest::Status::Active      ? std::string(questWords.of(own->second.status))
            : own->second.objective < std::ssize(objectives) ? objectives[own->second.objective]["text"].text()
                                                             : "";
        lines.push_back((quest["title"].text().empty() ? own->first : quest["title"].text())
                        + (note.empty() ? "" : ": " + note));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

} // namespace

Hud hudOf(const Game& game)
{
    const State& state = game.state;
    const auto shows = [&game](std::string_view part) {
        return std::ranges::count(game.stage.project().settings->play.hiddenHud, part) == 0;
    };
    Hud hud{.items = shows("items") ? itemsOf(state, game.rules) : "",
            .quests = shows("quests") ? questsOf(state, game.rules) : "",
            .line = state.dialogue.empty() ? "" : state.dialogue.front(),
            .speech = state.speeches.empty() ? Speech() : state.speeches.front()};

    std::vector<std::string> status;
    if (const std::optional<Health>& health = state.player().health; health && shows("health")) {
        hud.health = health->current / health->most;
        status.push_back(fmt::format("{:g} / {:g}", health->current, health->most));
    }
    if (const Fighter& fighter = *state.player().fighter; shows("level") && (fighter.xp > 0 || fighter.level > 1)) {
        const std::string& className = game.rules.actors[0].className;
        hud.experience = std::min(fighter.xp / xpNeededAt(fighter.level), 1.0);
        status.push_back(fmt::format("Level {}{}", fighter.level, className.empty() ? "" : ' ' + className));
    }
    hud.status = fmt::format("{}", fmt::join(status, between));
    for (const auto& [name, item] : state.scripts.hud)
        hud.own.push_back(item);
    return hud;
}

} // namespace rw::runtime
