#pragma once

#include <QSet>

namespace rw::runtime {
struct Input;
}

namespace rw::editor {

/// The keyboard, as the game sees it.
class GameKeys {
public:
    /// False for a key that the game has no use for.
    bool take(int key, bool down);
    void release();
    runtime::Input input() const;
    /// A step has seen them.
    void spend() { m_tapped.clear(); }

private:
    QSet<int> m_held;
    QSet<int> m_tapped; ///< Pressed since the last step, so that a tap between two steps still counts.
};

} // namespace rw::editor
