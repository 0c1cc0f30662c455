#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// Where an actor of this size stands in a box: in its middle from above, and on its floor from the side.
Vec standingIn(const Box& box, Vec size, Movement movement);
/// With the components that its kind calls for, and no id yet.
Entity newActor(const Rules& rules, int kind, Vec position, int room, int depth);
/// An object with a script. It stays where it is put, until its script gives it a motion.
Entity newObject(int kind, const Box& box, int room, int depth);
double mostHealth(const ActorKind& kind, const Fighter& fighter);
/// Puts the player somewhere else, which may be in another world. That resets the scene.
void movePlayer(Game& game, const Subject& subject, const Body& body);

/// Nothing if there is no such place.
std::optional<Stage::Arrival> arrivalAt(Stage& stage, const Destination& destination, const Subject& from,
                                        int fromRoom);
/// The player's body, at rest there.
Body arrivingAt(Stage& stage, const Stage::Arrival& arrival, Body body);
/// Takes the player there, unless that room is switched off.
bool sendPlayer(Game& game, const std::optional<Stage::Arrival>& arrival);
/// Starts it from its beginning, unless it is playing.
void playMusic(const Game& game, const std::string& cue);
/// If it has any.
void playMusicOfRoom(const Game& game, int room);

/// Adds the entities that were born in this step.
void addBorn(const Game& game);
/// The player's room and those linked from it are live, unless they are switched off.
void listLiveRooms(const Level& level, int around, std::vector<int>& rooms);
/// Wakes, spawns and removes actors to match the live rooms, and adds those that were born in this step.
void updateRooms(const Game& game);

} // namespace rw::runtime
