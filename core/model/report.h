#pragma once

#include "core/model/playtest.h"

#include <map>
#include <set>

namespace rw {

/// One instance of a room, by names that outlast edits to the layout.
struct VisitedRoom {
    std::string siteInstance;
    std::string instance;
    std::string room;

    auto operator<=>(const VisitedRoom&) const = default;
};

/// Where a player has been, in cells of rooms.
struct Footsteps {
    struct Spot {
        VisitedRoom room;
        Point cell{};

        bool operator==(const Spot&) const = default;
    };

    std::map<VisitedRoom, std::set<std::pair<int, int>>> walked; ///< As column and row.
    std::vector<Spot> deaths;
    Spot last;

    bool operator==(const Footsteps&) const = default;
};

/// What a player sends back from the web player. A saved game is one too.
struct Report {
    std::string game;
    std::string gameVersion;
    std::string note;
    Playtest run;
    Id stateHash; ///< At its end.
    bool hasWon = false;
    Footsteps footsteps;

    bool operator==(const Report&) const = default;
};

} // namespace rw
