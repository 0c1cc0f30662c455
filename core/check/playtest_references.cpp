#include "core/check/checks.h"

namespace rw {

void checkPlaytestReferences(const Project& project, Problems& problems)
{
    for (const auto& [name, playtest] : project.playtests) {
        const Place& place = playtest->place;
        const std::string missing =
            !place.world.empty() && !project.world(place.world)                       ? "world '" + place.world
            : place.world.empty() && !place.site.empty() && !project.site(place.site) ? "site '" + place.site
            : !playtest->room.empty() && !project.room(playtest->room)                ? "room '" + playtest->room
                                                                                      : "";
        if (!missing.empty())
            problems.push_back(
                {.message = fmt::format("The playtest '{}' starts in the {}', which is missing", name, missing)});
    }
}

} // namespace rw
