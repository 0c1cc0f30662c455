#pragma once

#include "core/geometry/rect.h"
#include "core/layout/scene.h"
#include "editor/viewport/chunk_cache.h"

#include <QImage>
#include <QPainter>
#include <QRectF>

#include <vector>

class QQuickWindow;
class QSGNode;

namespace rw::editor {

class Camera;
class SceneView;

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

struct ShownRoom {
    const SceneRoom* placed;
    std::shared_ptr<const ResolvedRoom> content;
};

/// Builds the frame of an area of the scene, and asks the chunk cache for what is missing.
class FrameComposer {
public:
    FrameComposer(ChunkCache& chunks, const Camera& camera, const Rect& area, double pixelRatio);

    Frame frame;

    /// The rooms that may reach into the area, among those that pass the test. Their grounds are added.
    std::vector<ShownRoom> gather(const SceneView& view, const std::function<bool(const SceneRoom&)>& isShown);
    void addRoom(const ShownRoom& room, LayerChoice layers, Point shift = {});

private:
    void add(const ChunkImage& picture, const Rect& square, Point origin);
    bool addCoarser(const ChunkImageKey& wanted, Point origin);
    void addFiner(const ChunkImageKey& wanted, Point origin, int levels);

    ChunkCache& m_chunks;
    const Camera& m_camera;
    Rect m_visible;
    double m_scale;
    int m_level;
};

void paintFrame(QPainter& painter, const Frame& frame, const QColor& ground);

/// Turns a frame into image and rectangle nodes, which every Qt Quick backend can draw, reusing those of the last.
QSGNode* updateNodes(QSGNode* old, QQuickWindow& window, const Frame& frame, const QColor& ground);

} // namespace rw::editor
