#pragma once

#include "core/pixels/drawing.h"
#include "editor/api/editor_context.h"
#include "editor/ui/tr.h"

#include <QColor>

namespace rw::editor {

/// What is drawn with, in image tabs and on the canvas alike: the brush, the two colours, and the palette.
class PixelSession : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QColor foreground MEMBER m_foreground WRITE setForeground NOTIFY changed)
    Q_PROPERTY(QColor background MEMBER m_background NOTIFY changed)
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY changed)
    Q_PROPERTY(double hue MEMBER m_hue NOTIFY changed)
    Q_PROPERTY(int size READ size WRITE setSize NOTIFY changed)
    Q_PROPERTY(rw::editor::RowModel* swatches READ swatches CONSTANT)

public:
    static constexpr int largestBrush = 64;

    explicit PixelSession(EditorContext& editor);

    PixelBrush brush;
    bool dithers = false;
    bool mirrorsAcross = false;
    bool mirrorsDown = false;
    bool makesNewTiles = false; ///< On the canvas, each cell that is drawn on gets a tile of its own.

    /// With `swapped`, as the right button draws.
    Ink ink(bool swapped = false) const;
    void pick(Pixel pixel, bool swapped = false);
    Q_INVOKABLE void swapColors();
    void setForeground(const QColor& color);
    /// A grey keeps the hue that it was given.
    Q_INVOKABLE void setHsv(double hue, double saturation, double value, double alpha);
    QString text() const;
    void setText(const QString& text);
    int size() const { return brush.size; }
    void setSize(int size);

    /// The image that is being drawn on. Its colours are offered unless the project has a palette.
    const std::string& file() const { return m_file; }
    void follow(const std::string& file);
    std::vector<Color> palette() const;
    void setPalette(const QString& step, std::vector<Color> colors);
    /// Reads the image's colours again. Until then they keep their places, and new ones go at the end.
    void recount();
    /// Applies a stroke, and adds its colours to those.
    void apply(const QString& step, const Result<Project>& drawn, const Ink& ink);
    RowModel* swatches() { return &m_swatches; }

signals:
    void changed();

private:
    std::vector<Row> swatchRows();

    EditorContext& m_editor;
    QColor m_foreground = Qt::white;
    QColor m_background = Qt::transparent;
    double m_hue = 0;
    std::string m_file;
    std::vector<Color> m_ownColors;
    RowModel m_swatches{[this] { return swatchRows(); }};
};

/// By PixelTool.
QStringList pixelToolTitles();
/// The pixels that a brush covers, as an outline that shows on any colour.
void drawBrushOutline(QPainter& painter, const Camera& camera, const CellSet& pixels);

} // namespace rw::editor
