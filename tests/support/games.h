#pragma once

#include "core/model/report.h"
#include "runtime-preview/gameplay/start.h"
#include "tests/support/sketches.h"
#include <string_view>

namespace rw::test {

/// Sets cells of the row of that key, which is added if need be. `fields` is a JSON object.
Project withRecord(const Project& project, const std::string& table, const std::string& key, const std::string& fields);
Project fromTheSide(const Project& project);
/// As large as a cell, unless the object has a size or points. `fields` is a JSON object.
Project withObject(const Project& project, const std::string& className, Point cell, const std::string& fields = "{}",
                   const std::string& room = "room", Object object = {});

/// With a class of its name, unless it is the game's, a library, or an actor's.
Project withBehaviour(const Project& project, const std::string& name, const std::string& text);
/// Copies it from the kit if need be, and places one.
Project withKitObject(const Project& project, const std::string& name, Point cell, const std::string& fields = "{}",
                      Size cells = Size(1));
Project loadSample(std::string_view name);

/// A game in the site `keep`.
struct Played {
    runtime::Engine engine;
    std::vector<Json> events;

    /// From the bottom of a cell of the site's first room, or else from its start.
    explicit Played(const Project& project, const std::optional<Point>& cell = {}, const std::string& plan = "null");

    const runtime::State& state() const { return engine.state(); }
    const runtime::Body& body() const { return state().player().body; }
    double feet() const { return body().box().bottom(); }
    /// Returns where the player is afterwards.
    Vec hold(const runtime::Input& input, int steps);
    std::vector<Json> eventsOf(std::string_view type) const;
};

std::shared_ptr<runtime::Stage> stageOf(const Project& project);
Playtest runIn(const Project& project, const std::optional<Point>& cell = {});
/// As the web player would make after this input.
Report reportOf(const Project& project, const std::vector<InputRun>& input);
/// Keys that are each held for up to half a second.
std::vector<InputRun> randomInput(std::uint64_t seed, int frames);
/// Two small rooms with no art: `meadow` and `hall` from above, `ledges` and `gap` from the side.
Project twoRooms(Movement movement = Movement::TopDown);
/// Four linked rooms with a bit of everything, and a player who cannot die.
Project busyGame(Movement movement);

} // namespace rw::test
