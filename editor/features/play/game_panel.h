#pragma once

#include "editor/features/play/play_parts.h"
#include "editor/features/play/play_session.h"

namespace rw::editor {

/// What is behind the Game and Console panels: what has happened, what the player has, and how the systems are.
class GamePanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* events READ events CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* flags READ flags CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* systems READ systems CONSTANT)

    Q_PROPERTY(rw::editor::RowModel* printed READ printed CONSTANT)
    Q_PROPERTY(rw::editor::PlaySession* play MEMBER m_play CONSTANT)

public:
    explicit GamePanel(PlaySession& play)
        : m_play(&play),
          m_printed([&play] { return consoleRows(play); }),
          m_events([&play] { return eventRows(play); }),
          m_flags([&play] { return flagRows(play); }),
          m_systems([&play] { return systemRows(play); })
    {
        for (RowModel* rows : {&m_printed, &m_events, &m_flags, &m_systems})
            rows->refreshOn(play, &PlaySession::glanced);
    }

    RowModel* events() { return &m_events; }
    RowModel* flags() { return &m_flags; }
    RowModel* systems() { return &m_systems; }

    RowModel* printed() { return &m_printed; }

private:
    PlaySession* m_play;
    RowModel m_printed;
    RowModel m_events;
    RowModel m_flags;
    RowModel m_systems;
};

} // namespace rw::editor
