#pragma once

#include "editor/features/play/play_parts.h"
#include "editor/features/play/play_session.h"
#include "editor/ui/tr.h"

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
    Q_PROPERTY(QString prompt READ prompt NOTIFY promptChanged)

public:
    GamePanel(EditorContext& editor, PlaySession& play)
        : m_play(&play),
          m_console(editor.console),
          m_printed([&] { return play.isPlaying() ? consoleRows(play) : scriptRows(editor); }),
          m_events([&play] { return eventRows(play); }),
          m_flags([&play] { return flagRows(play); }),
          m_systems([&play] { return systemRows(play); })
    {
        for (RowModel* rows : {&m_printed, &m_events, &m_flags, &m_systems})
            rows->refreshOn(play, &PlaySession::glanced);
        m_printed.refreshOn(editor.console, &ConsoleLog::changed).refreshOn(editor.viewport, &Viewport::modeChanged);
        connect(&editor.viewport, &Viewport::modeChanged, this, &GamePanel::promptChanged);
    }

    QString prompt() const
    {
        return m_play->isPlaying()
                   ? Tr::tr("A Lua expression about this frame, such as self.state or game.flag(\"gate\")")
                   : Tr::tr("A line of Lua about the project, such as project.rooms() or project.selected_room().name "
                            "= \"hall\"");
    }
    /// Of the frame on show, or with no game running, of the project.
    Q_INVOKABLE void ask(const QString& line)
    {
        m_play->isPlaying() ? m_play->evaluate(line) : emit m_console.lineEntered(line);
    }

    RowModel* events() { return &m_events; }
    RowModel* flags() { return &m_flags; }
    RowModel* systems() { return &m_systems; }

    RowModel* printed() { return &m_printed; }

signals:
    void promptChanged();

private:
    PlaySession* m_play;
    ConsoleLog& m_console;
    RowModel m_printed;
    RowModel m_events;
    RowModel m_flags;
    RowModel m_systems;
};

} // namespace rw::editor
