#pragma once

#include "editor/api/action_registry.h"
#include "editor/document/document.h"

#include <QSet>
#include <set>

namespace rw::runtime {
struct Input;
}

namespace rw::editor {

/// The keyboard and the gamepad, as the game sees it.
class GameKeys {
public:
    GameKeys(const ActionRegistry& actions, const Document& document) : m_actions(actions), m_document(document) {}

    /// The game's keys as they are at first, for the list in which they are rebound.
    static std::vector<ActionDefinition> definitions();

    bool uses(int key) const;
    void take(int key, bool down);
    void release();
    /// Once for each frame that is drawn.
    void readGamepad();
    runtime::Input input() const;
    /// A step has seen them.
    void spend() { m_tapped.clear(); }
    /// How the status bar names the key of a control.
    QString keyOf(const char* control) const;

private:
    const ActionRegistry& m_actions;
    const Document& m_document;
    std::set<std::string> m_buttons;
    QSet<int> m_held;
    QSet<int> m_tapped; ///< Pressed since the last step, so that a tap between two steps still counts.
};

} // namespace rw::editor
