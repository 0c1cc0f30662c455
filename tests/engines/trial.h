#pragma once

#include "core/model/project.h"
#include "tests/support/judges.h"

namespace rw::test {

/// Games that are exported for an engine, and what it should make of their rooms: the samples, two awkward maps, and
/// maps of the corpus if that is there.
class Trial {
public:
    /// How an engine differs from the editor in what is solid.
    enum class Collision { Same, SlopesAreSolid, ExactShapes };

    struct Game {
        std::string name; ///< Of its folder, too.
        Project project;
        /// The share of a room's pixels that may differ. Engines sample a turned or stretched picture each in its own
        /// way.
        double leeway = 0;
    };

    explicit Trial(std::string_view format);

    const std::vector<Game>& games() const { return m_games; }
    Path folder() const { return m_scratch / "games"; }
    Path pictureFile(const Game& game, const std::string& room) const;
    /// `games` has each one's `name` and `rooms`. A room has its `name` and `size`, `out` for its picture, and points
    /// to say `#` or `.` of as `probes`.
    Json job() const;
    /// A line for each room whose picture differs from the editor's.
    QString pictureFaults() const;
    /// The same for the answers to the probes, which are by room in the job's order.
    QString collisionFaults(const std::vector<std::string>& answers, Collision collision) const;

private:
    bool m_isPremultiplied; ///< Whether the engine's pictures are, as it reads them back from the GPU.
    Scratch m_scratch;
    std::vector<Game> m_games;
};

/// The `solid` of each room of each game.
std::vector<std::string> answersIn(const Json& found);
/// The map `oddities` of the fixtures.
Project oddities();

} // namespace rw::test
