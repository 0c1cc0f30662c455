#pragma once

#include "core/geometry/rect.h"

#include <QImage>
#include <QRectF>

#include <vector>

class QQuickWindow;
class QSGNode;

namespace rw::editor {

class Workspace;

struct Sprite {
    QImage image;
    QRectF source;
    QRectF target;
    bool smooth = false;
};

/// What the canvas draws, in screen pixels and in order: a ground under each room, then the pictures.
struct Frame {
    std::vector<QRectF> grounds;
    std::vector<Sprite> sprites;
    Rect unfinished; ///< The part of the scene whose pictures are missing or out of date.
};

/// Whether the view is so far out that it may hold a great many rooms, and is drawn as one Backdrop.
bool isDistant(const Workspace& app);

/// Of an area of the scene. Also asks the picture cache for what is missing.
Frame composeFrame(Workspace& app, const Rect& area, double pixelRatio);

void paintFrame(QPainter& painter, const Frame& frame, const QColor& ground);

/// Turns a frame into image and rectangle nodes, which every Qt Quick backend can draw, reusing those of the last.
QSGNode* updateNodes(QSGNode* old, QQuickWindow& window, const Frame& frame, const QColor& ground);

} // namespace rw::editor
