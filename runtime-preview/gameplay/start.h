#pragma once

#include "runtime-preview/engine/engine.h"

namespace rw::runtime {

/// The key, in a playtest's file, that is true if it is run with no actor but the player.
inline constexpr std::string_view peacefulKey = "peaceful";

using rw::agileKey;

Subject subjectOf(const Playtest& run);
/// Its input, with the bits that the project's own actions have now.
std::vector<InputRun> inputOf(const Playtest& run, const Project& project);
/// A run of a scene from its start; with a room, from that one if it can; and with a point of the scene, from there.
Playtest runOf(const Subject& subject, const SceneRoom* room = nullptr, const std::optional<Vec>& at = {});

/// An engine with the standard systems, the run's plan if it has one, and the player in place.
///
/// With a position the player starts at the nearest place where it fits. Else it starts at a `start` object, one in the
/// run's room coming first; and with none, in the largest open area of that room or of the first that has space.
Result<Engine> startGame(std::shared_ptr<Stage> stage, const Playtest& run);

/// The same moment of a game, in another version of its project. What is being played may have another name there.
/// Whatever has lost its room, kind or spawn is gone.
Result<State> carriedOver(State state, Stage& before, Stage& after);

/// What play will pass over or make do with, in the registries and in a level's objects.
Warnings faultsOf(Stage& stage, const Subject& subject);

} // namespace rw::runtime
