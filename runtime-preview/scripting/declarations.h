#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// What a script tells the solver that one of its objects does.
struct Declaration {
    bool onUse = false;      ///< It acts at the use key, and not at a touch.
    std::string needs;       ///< The condition on which it acts.
    std::vector<Json> gives; ///< As commands of an event.
    bool blocks = false;
    std::string opensWhen;         ///< The condition on which it no longer blocks.
    std::optional<double> launchX; ///< In pixels a second.
    std::optional<double> launchY;
    double hurts = 0;
    std::optional<Destination> leadsTo;
    bool isPartial = false; ///< It can do more than this says,
    std::string changes;    ///< or it can to this flag.

    bool acts() const { return !gives.empty() || launchX || launchY || hurts > 0 || leadsTo; }
};

/// The script of a scripted object, or of a spawn's actor; empty if it has none.
std::string scriptOf(const Rules& rules, const Marker& marker);

/// Nothing if the script has no `solver`.
Result<std::optional<Declaration>> readDeclaration(Stage& stage, const std::string& script, const Value& props);
/// Also nothing if that is wrong, or if the marker has no script.
std::optional<Declaration> declarationOf(Stage& stage, const Marker& marker);

/// Gives what it gives, if what it needs holds.
void applyDeclared(const Game& game, const Declaration& declared);

/// From the name of a room, or a table of `room`, `object`, `column`, `row`, `world`, `site` and `instance`.
Destination destinationOf(const Value& place);
/// For a destination that the player cannot be sent to.
std::string whyNoArrival(const Project& project, const Destination& destination);

} // namespace rw::runtime
