#pragma once

#include "core/geometry/rect.h"
#include "editor/ui/theme_colors.h"

#include <QImage>
#include <Qt>

class QPainter;

namespace rw::editor {

/// What pictures in panels and tabs are drawn with.
struct PaintContext {
    QPainter& painter;
    const ThemeColors& colors;
    long long milliseconds = 0; ///< For what moves.

    /// On one line, and cut short if need be.
    void drawText(const Box& box, const QString& words, const QColor& color,
                  Qt::Alignment alignment = Qt::AlignCenter) const;
    /// The squares that show where a picture is see-through.
    void drawChecks(const Box& box) const;
    /// As large as fits, but at whole multiples if it is enlarged. Returns where it went.
    Box drawFitted(const Box& box, const QImage& image) const;
    void drawIcon(const Box& box, const QString& name, const QColor& color) const;
    void drawFrame(const Box& box, const QColor& color, double width) const;
};

} // namespace rw::editor
