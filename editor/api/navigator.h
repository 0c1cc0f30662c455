#pragma once

#include "core/check/problems.h"
#include "core/edit/find_uses.h"
#include "core/store/files.h"

namespace rw::editor {

class EditorContext;

/// A room, and perhaps something in it. An object is selected.
struct RoomLocation {
    std::string room;
    std::optional<Vec> position; ///< In the room's pixels.
    Id object;
    std::optional<RoomKey> instance; ///< The one to go to, if the scene has it.
};

struct CellLocation {
    std::string table;
    std::size_t row = 0;
    std::size_t column = 0;
};

struct TabLocation {
    std::string kind;
    std::string name;
    std::string part;
};

/// A moment of a run, on the timeline.
struct RunLocation {
    Playtest run;
    int frames = 0; ///< How long the timeline is.
    int frame = 0;
    bool paused = true;
};

/// Every use of something, as a list to click through.
struct UsesLocation {
    std::variant<UseQuery, CellLocation> of;
};

/// Files that were named on the command line, or dropped on the window.
struct FilesLocation {
    std::vector<Path> paths;
    bool dropped = false;
};

using Location =
    std::variant<Subject, RoomLocation, Problem, CellLocation, TabLocation, RunLocation, UsesLocation, FilesLocation>;

/// Takes the designer somewhere. This is how features reach one another: one says where, and whichever can go there
/// does.
class Navigator {
public:
    explicit Navigator(EditorContext& editor) : m_editor(editor) {}

    /// False if nothing in this editor can show it.
    bool reveal(const Location& location);
    /// One that is added later is asked earlier. It returns false to leave the location to the others.
    void addDestination(std::function<bool(const Location&)> destination)
    {
        m_destinations.push_back(std::move(destination));
    }

private:
    void revealRoom(const RoomLocation& location);
    void revealProblem(const Problem& problem);
    void focusOn(const SceneRoom& room);
    void lookInSelected(std::optional<Vec> position, Id object);
    void leaveGame();

    EditorContext& m_editor;
    std::vector<std::function<bool(const Location&)>> m_destinations;
};

} // namespace rw::editor
