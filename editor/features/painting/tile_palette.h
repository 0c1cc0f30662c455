#pragma once

#include "editor/api/editor_context.h"

namespace rw::editor {

/// What is behind the Tiles panel.
class TilePalette : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QStringList tilesets READ tilesets NOTIFY changed)
    Q_PROPERTY(QString tilesetName READ tilesetName WRITE showTileset NOTIFY changed)

public:
    explicit TilePalette(EditorContext& context) : editor(context)
    {
        connect(&palette(), &Palette::changed, this, &TilePalette::changed);
    }

    EditorContext& editor;

    Palette& palette() const { return editor.viewport.palette; }
    QStringList tilesets() const { return palette().tilesets(); }
    QString tilesetName() const { return palette().tilesetName(); }
    void showTileset(const QString& name) const { palette().showTileset(name); }

signals:
    void changed();
};

} // namespace rw::editor
