#include "editor/features/play/first_person_frame.h"

#include "core/render/painter_surface.h"
#include "core/render/qt_types.h"
#include "editor/api/editor_context.h"
#include "editor/ui/tr.h"
#include "runtime-preview/player/player.h"
#include "runtime-preview/view3d/effects_3d.h"

#include <QPainter>
#include <QQuickItem>
#include <QQuickWindow>

namespace rw::editor {

bool FirstPersonFrame::isAvailable()
{
    if (!m_renderer && !m_renderer.emplace(GlRenderer::open(m_editor.images)))
        QTimer::singleShot(0, &m_editor, [&messages = m_editor.messages, cause = m_renderer->error().cause] {
            messages.inform(Tr::tr("Playing on the map, since %1").with(cause));
        });
    return m_renderer->has_value();
}

void FirstPersonFrame::compose(Frame& frame, const runtime::Game& game, double blend,
                               const std::deque<runtime::LoggedEvent>& log)
{
    const Project& project = m_editor.document.project();
    const QQuickItem* canvas = m_editor.viewport.item;
    const double ratio = canvas && canvas->window() ? canvas->window()->effectiveDevicePixelRatio() : 1;
    const Rect screen = runtime::screenIn(glm::max(rounded(m_editor.viewport.camera.viewport() * ratio), 1), project);
    const runtime::Shot3d shot = runtime::shotOf(game, screen.size(), blend);
    const auto models = [&](const std::string& file) { return m_models.model(project.assets, file).value_or(nullptr); };
    Result<QImage> image = m_renderer->value()->draw(
        m_composer.compose(m_editor.document.resolver(), game.level->scene(), shot, models, &game, blend));
    if (!image)
        return;
    QPainter painter(&*image);
    painter.setRenderHint(QPainter::Antialiasing);
    PainterSurface surface(painter, project.assets, m_editor.images);
    runtime::drawEffectsIn3d(surface, game, shot.camera, blend, log, ratio);
    painter.end();
    frame.sprites.push_back(
        {*image, image->rect(), toQt(Box::at(Vec(screen.origin()) / ratio, Vec(screen.size()) / ratio))});
}

} // namespace rw::editor
