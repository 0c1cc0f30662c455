#pragma once

#include "editor/api/action_registry.h"

#include <QSet>

namespace rw::runtime {
struct Input;
}

namespace rw::editor {

/// The keyboard, as the game sees it.
class GameKeys {
public:
    explicit GameKeys(const ActionRegistry& actions) : m_actions(actions) {}

    /// The game's keys as they are at first, for the list in which they are rebound.
    static std::vector<ActionDefinition> definitions();

    bool uses(int key) const;
    void take(int key, bool down);
    void release();
    runtime::Input input() const;
    /// A step has seen them.
    void spend() { m_tapped.clear(); }
    /// How the status bar names the key of a control.
    QString keyOf(const char* control) const;

private:
    const ActionRegistry& m_actions;
    QSet<int> m_held;
    QSet<int> m_tapped; ///< Pressed since the last step, so that a tap between two steps still counts.
};

} // namespace rw::editor
