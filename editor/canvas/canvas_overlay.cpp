#include "editor/canvas/canvas_overlay.h"

#include "editor/canvas/frame.h"
#include "editor/canvas/scene_marks.h"
#include "editor/issues/issue_views.h"
#include "editor/navigation/navigation_marks.h"
#include "editor/play/play_pictures.h"
#include "editor/solver/solver_views.h"

#include <QQuickWindow>

namespace rw::editor {

void CanvasOverlay::setApp(Workspace* app)
{
    m_app = app;
    const auto redraw = [this] {
        m_backdrop.invalidate();
        polish();
    };
    connect(app, &Workspace::sceneLookChanged, this, redraw);
    connect(this, &CanvasOverlay::styleChanged, this, redraw);
    connect(app, &Workspace::canvasChanged, this, &QQuickItem::polish);
    connect(&app->tools, &ToolBox::changed, this, [this] { update(); });
    connect(&app->pictures, &PictureCache::pictureReady, this, [this] {
        if (isDistant(*m_app))
            polish();
    });
}

OverlayColors CanvasOverlay::colors() const
{
    return {m_accent, m_link, m_danger, m_outline, m_shade, m_label, m_labelText, m_portal};
}

void CanvasOverlay::updatePolish()
{
    update();
    if (!m_app || !isDistant(*m_app)) {
        m_backdrop = {};
        return;
    }
    const double pixelRatio = window()->effectiveDevicePixelRatio();
    m_backdrop.update(m_app->camera, pixelRatio, [&](QPainter& painter, const Rect& area) {
        const Frame frame = composeFrame(*m_app, area, pixelRatio);
        painter.fillRect(boundingRect(), m_canvas);
        paintFrame(painter, frame, m_ground);
        painter.setFont(m_font);
        drawSceneMarks({painter, m_app->camera, colors(), m_drawn}, *m_app, area, Names::AtCorner);
        return frame.unfinished;
    });
    m_app->pictures.endFrame();
}

void CanvasOverlay::paint(QPainter* painter)
{
    if (!m_app)
        return;
    const OverlayPainter overlay{*painter, m_app->camera, colors(), m_drawn};
    painter->setFont(m_font);
    if (m_app->play.isRunning()) {
        if (m_app->preferences.isOn(Preferences::Switch::Navmask))
            drawNavmask(overlay, m_app->view, m_app->document.resolver(), m_app->camera.visible(), {});
        return drawPlayMarks(overlay, *m_app);
    }
    if (m_backdrop.image().isNull())
        drawSceneMarks(overlay, *m_app, m_app->camera.visible(), Names::InView);
    else
        painter->drawImage(QPointF(), m_backdrop.image());
    if (!m_app->play.isPlaying())
        drawReach(overlay, *m_app);
    drawTrail(overlay, *m_app);
    if (m_app->play.isPlaying())
        drawPlayMarks(overlay, *m_app);
    drawIssuePins(overlay, *m_app);
    drawPointedNames(overlay, *m_app);
    m_app->tools.paint(overlay);
}

} // namespace rw::editor
