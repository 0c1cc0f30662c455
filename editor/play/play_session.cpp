#include "editor/play/play_session.h"

#include "core/render/qt_types.h"
#include "runtime-preview/gameplay/start.h"

#include <QPainter>

namespace rw::editor {
namespace {

using runtime::Input;

constexpr std::pair<Qt::Key, bool Input::*> controls[] = {
    {Qt::Key_Left, &Input::left}, {Qt::Key_A, &Input::left}, {Qt::Key_Right, &Input::right},
    {Qt::Key_D, &Input::right},   {Qt::Key_Up, &Input::up},  {Qt::Key_W, &Input::up},
    {Qt::Key_Down, &Input::down}, {Qt::Key_S, &Input::down}, {Qt::Key_Space, &Input::jump}};

/// About how many tiles the camera shows.
constexpr Vec tilesInView{22, 13};

QImage figureOf(const QColor& color, Vec size)
{
    constexpr int width = 64;
    const int height = std::clamp(static_cast<int>(width * size.y / size.x), 16, 256);
    QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink(24, 24, 32);
    painter.setPen(QPen(ink, 6));
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(3, 3, width - 6, height - 6), 16, 16);
    painter.setPen(QPen(ink, 8, Qt::SolidLine, Qt::RoundCap));
    for (const int x : {23, 41})
        painter.drawLine(x, 23, x, 31);
    return image;
}

} // namespace

PlaySession::PlaySession(const Document& document, const SceneView& view, Camera& camera, Messages& messages)
    : m_document(document), m_view(view), m_camera(camera), m_messages(messages)
{
    m_frames.setStartValue(0.0);
    m_frames.setEndValue(1.0);
    m_frames.setDuration(1000);
    m_frames.setLoopCount(-1);
    connect(&m_frames, &QVariantAnimation::valueChanged, this, &PlaySession::advance);
    // The canvas would show one thing and the game collide with another.
    connect(&document, &Document::changed, this, &PlaySession::stop);
    connect(&view, &SceneView::sceneChanged, this, &PlaySession::stop);
}

void PlaySession::start(const std::optional<Vec>& at)
{
    const SceneRoom* room = m_view.selected() ? m_view.selected() : m_view.roomAt(m_camera.pose().centre);
    Result<runtime::Engine> engine =
        runtime::startGame(m_view.scene(), m_document.resolver(), {at, room ? std::optional(room->key) : std::nullopt});
    if (!engine)
        return m_messages.refuse(engine.error());
    m_engine = std::move(*engine);
    const runtime::Entity& player = m_engine->state().player();
    m_picture = figureOf(toQt(runtime::actorColor(m_document.project(), player.kind)), player.body.size);
    m_poseBefore = m_camera.pose();
    m_camera.jumpTo({player.body.position, m_camera.evenZoomToFit(tilesInView * m_engine->level().tile)});
    releaseKeys();
    m_clock.start();
    m_frames.start();
    emit playingChanged();
}

void PlaySession::stop()
{
    if (!m_engine)
        return;
    m_frames.stop();
    m_engine.reset();
    m_camera.jumpTo(m_poseBefore);
    emit playingChanged();
}

bool PlaySession::takeKey(int key, bool down)
{
    if (!m_engine || std::ranges::none_of(controls, [key](const auto& control) { return control.first == key; }))
        return false;
    if (down) {
        m_held.insert(key);
        m_tapped.insert(key);
    } else {
        m_held.remove(key);
    }
    return true;
}

void PlaySession::releaseKeys()
{
    m_held.clear();
    m_tapped.clear();
}

Input PlaySession::input() const
{
    Input input;
    for (const auto& [key, control] : controls)
        input.*control = input.*control || m_held.contains(key) || m_tapped.contains(key);
    return input;
}

Box PlaySession::playerBox() const
{
    const runtime::Body& body = m_engine->state().player().body;
    return Box::at(m_engine->drawnPosition(body) - body.size / 2.0, body.size);
}

void PlaySession::advance()
{
    if (!m_engine)
        return;
    const double elapsed = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
    m_clock.start();
    if (m_engine->advance(elapsed, input()) > 0)
        m_tapped.clear();
    const Vec centre = playerBox().centre();
    if (m_camera.isGliding())
        m_camera.retarget(centre);
    else
        m_camera.jumpTo({centre, m_camera.zoom()});
}

} // namespace rw::editor
