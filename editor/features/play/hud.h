#pragma once

#include "editor/features/play/play_session.h"
#include "editor/ui/row_model.h"
#include <QRectF>

namespace rw::editor {

/// What the player is told during play.
class Hud : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::PlaySession* play MEMBER m_play CONSTANT)
    Q_PROPERTY(double health MEMBER m_health NOTIFY changed)
    Q_PROPERTY(double experience MEMBER m_experience NOTIFY changed)
    Q_PROPERTY(QString status MEMBER m_status NOTIFY changed)
    Q_PROPERTY(QString items MEMBER m_items NOTIFY changed)
    Q_PROPERTY(QString quest MEMBER m_quest NOTIFY changed)
    Q_PROPERTY(QString dialogue MEMBER m_dialogue NOTIFY changed)
    Q_PROPERTY(QString speaker MEMBER m_speaker NOTIFY changed)
    Q_PROPERTY(QString choices MEMBER m_choices NOTIFY changed)
    Q_PROPERTY(rw::editor::RowModel* own READ own CONSTANT)
    Q_PROPERTY(QRectF screen MEMBER m_screen NOTIFY changed)
    Q_PROPERTY(QString ending MEMBER m_ending NOTIFY changed)
    Q_PROPERTY(QString advice MEMBER m_advice NOTIFY changed)

public:
    Hud(EditorContext& editor, PlaySession& play);

    /// What scripts have put there. A bar is a row whose control is `slider`.
    RowModel* own() { return &m_own; }

    /// How far down the canvas it reaches, so that the rooms' names can keep clear of it.
    Q_INVOKABLE void cover(double height);

signals:
    void changed();

private:
    void read(runtime::Engine& engine);

    EditorContext& m_editor;
    PlaySession* m_play;
    double m_health = 0; ///< These two are shares, from 0 to 1, or else -1.
    double m_experience = 0;
    QString m_status;
    QString m_items;
    QString m_quest;
    QString m_dialogue;
    QString m_speaker;
    QString m_choices;
    RowModel m_own;
    QRectF m_screen; ///< On the canvas.
    QString m_ending;
    QString m_advice;
};

} // namespace rw::editor
