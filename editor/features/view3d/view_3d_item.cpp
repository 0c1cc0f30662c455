#include "editor/features/view3d/view_3d_item.h"

#include "core/render/qt_types.h"
#include "editor/ui/tr.h"

#include <QPainter>
#include <QQuickWindow>

namespace rw::editor {
namespace {

using RigMode = CameraRig::Mode;

/// To the right, up and ahead, and a turn to the right.
const std::map<int, glm::dvec4> cameraKeys{{Qt::Key_W, {0, 0, 1, 0}},      {Qt::Key_S, {0, 0, -1, 0}},
                                           {Qt::Key_A, {-1, 0, 0, 0}},     {Qt::Key_D, {1, 0, 0, 0}},
                                           {Qt::Key_Up, {0, 0, 1, 0}},     {Qt::Key_Down, {0, 0, -1, 0}},
                                           {Qt::Key_Left, {0, 0, 0, -1}},  {Qt::Key_Right, {0, 0, 0, 1}},
                                           {Qt::Key_PageUp, {0, 1, 0, 0}}, {Qt::Key_PageDown, {0, -1, 0, 0}}};

} // namespace

View3dPage::View3dPage(View3d& shown) : TabPage(shown.editor()), view(shown)
{
    connect(
        &view, &View3d::rigChanged, this,
        [this, mode = std::optional<RigMode>()]() mutable {
            if (std::exchange(mode, view.rig().mode()) != view.rig().mode())
                update();
        },
        Qt::QueuedConnection);

    connect(&m_editor.viewport, &Viewport::modeChanged, this, &TabPage::update);
}

QString View3dPage::title() const
{
    return m_editor.document.hasProject() ? Tr::tr("3D") : "";
}

QString View3dPage::keysHint() const
{
    return view.followsPlayer()                  ? Tr::tr("Through the player's eyes")
           : view.rig().mode() == RigMode::Orbit ? Tr::tr("Right-drag turns  ·  Middle-drag pans  ·  Wheel zooms")
           : view.rig().mode() == RigMode::Fly   ? Tr::tr("Right-drag looks  ·  W A S D fly  ·  Page Up, Page Down")
                                                 : Tr::tr("Right-drag looks  ·  W A S D or arrows walk");
}

std::vector<Row> View3dPage::buttons()
{
    std::vector<Row> rows;
    for (const auto& [id, caption] :
         {std::pair("view3d.orbit", Tr::tr("Orbit")), {"view3d.fly", Tr::tr("Fly")}, {"view3d.walk", Tr::tr("Walk")}}) {
        EditorAction* action = m_editor.actions.named(id);

        rows.emplace_back(button(caption, [action] { action->trigger(); })).look.selected =
            action->definition().checked();
    }
    return rows;
}

View3dItem::View3dItem()
{
    constexpr int flickerPause = 100;
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptHoverEvents(true);
    m_clock.start();
    m_keyTimer.setInterval(16);
    m_flickerTimer.setInterval(flickerPause);
    m_flickerTimer.setSingleShot(true);
    connect(&m_keyTimer, &QTimer::timeout, this, &View3dItem::moveByKeys);
    connect(&m_flickerTimer, &QTimer::timeout, this, &QQuickItem::polish);
    connect(this, &QQuickItem::visibleChanged, this, &QQuickItem::polish);
}

void View3dItem::setPage(View3dPage* page)
{
    m_page = page;
    if (!page)
        return;
    EditorContext& editor = page->view.editor();
    m_gestures.emplace(page->view);
    connect(&page->view, &View3d::changed, this, &QQuickItem::polish);
    connect(&editor.selection, &Selection::contentsChanged, this, [this] { update(); });
    connect(&editor.actions, &ActionRegistry::aboutToRun, this, [this](const EditorAction* action) {
        if (!action->definition().keepsGesture)
            m_gestures->cancel();
    });
    polish();
}

double View3dItem::pixelRatio() const
{
    return window() ? window()->effectiveDevicePixelRatio() : 1;
}

void View3dItem::updatePolish()
{
    if (!m_page || !isVisible() || width() < 1 || height() < 1)
        return;
    View3d& view = m_page->view;
    const bool animates = view.editor().preferences.isOn(tileAnimationSwitch);
    view.render(rounded(Vec(width(), height()) * pixelRatio()), animates ? m_clock.elapsed() : 0);
    if (view.frame().flickers && animates && window()->isActive() && !view.editor().viewport.isPlaying())
        m_flickerTimer.start();
    setOpaquePainting(!view.image().isNull());
    if (std::exchange(m_note, view.note()) != view.note())
        emit noteChanged();
    update();
}

void View3dItem::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickPaintedItem::geometryChange(now, before);
    polish();
}

/// The part of each edge that is in front of the eye.
void View3dItem::outline(QPainter& painter, std::span<const Vec3> corners) const
{
    const Camera3d& camera = m_page->view.frame().camera;
    const auto depthOf = [&camera](Vec3 point) {
        return glm::dot(point - camera.eye, camera.forward()) - 2 * camera.nearest;
    };
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const auto [behind, ahead] =
            std::ranges::minmax(corners[index], corners[(index + 1) % corners.size()], {}, depthOf);
        const Vec3 cut = depthOf(behind) >= 0
                             ? behind
                             : glm::mix(behind, ahead, depthOf(behind) / (depthOf(behind) - depthOf(ahead)));
        const std::optional<Vec> from = camera.toViewport(cut);
        const std::optional<Vec> to = camera.toViewport(ahead);
        if (depthOf(ahead) > 0 && from && to)
            painter.drawLine(toQt(*from / pixelRatio()), toQt(*to / pixelRatio()));
    }
}

void View3dItem::outlineSelection(QPainter& painter) const
{
    constexpr int mostCells = 256;
    const View3d& view = m_page->view;
    const Selection& selection = view.editor().selection;
    const SceneRoom* placed = selection.isEditing() ? view.scene().find(selection.placed()->key) : nullptr;
    const auto content =
        placed && placed->grid.style.isOrthogonal() ? view.editor().document.resolver().ground(*placed) : nullptr;
    if (!content)
        return;
    const auto outlineBox = [&](const std::array<Vec3, 8>& all) {
        for (const std::array<int, 4> ring : {std::array{0, 1, 5, 4}, {2, 3, 7, 6}, {0, 1, 3, 2}, {4, 5, 7, 6}})
            outline(painter, std::array{all[ring[0]], all[ring[1]], all[ring[2]], all[ring[3]]});
    };
    for (const Frame3d::Item& item : view.frame().items) {
        if (item.room == static_cast<std::size_t>(placed - view.scene().rooms.data())
            && std::ranges::count(selection.objectIds(), item.object) > 0)
            outlineBox(item.corners());
    }
    const runtime::Space3d space(view.scene());
    const auto outlineCells = [&](const Rect& cells) {
        const Box area = Box::at(cells.origin() * selection.cellSize(), cells.size() * selection.cellSize());
        const Point cell = floorDiv(floored(area.centre()), content->room->tileSize);
        const CellColumn column = columnsIn(*content, Rect::at(cell, {1, 1}))[cell];
        std::array<Vec3, 8> all{};
        for (int index = 0; index < 8; ++index)
            all[index] = space.of(Vec(placed->bounds.origin())
                                      + glm::mix(area.origin(), area.end(), glm::bvec2(index & 1, index & 4)),
                                  (column.solid && (index & 2) == 0 ? 0 : column.ground) * space.scaleOf(*placed).y);
        outlineBox(all);
    };
    if (const Rect bounds = selection.cells().bounds();
        static_cast<long long>(bounds.width) * bounds.height > mostCells)
        outlineCells(bounds);
    else
        selection.cells().forEach([&](Point cell) { outlineCells(Rect::at(cell, {1, 1})); });
}

void View3dItem::paint(QPainter* painter)
{
    if (!m_page || m_page->view.image().isNull())
        return;
    painter->drawImage(boundingRect(), m_page->view.image());
    if (m_page->view.editor().viewport.isRunning())
        return;
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(QColor(255, 255, 255, 190), 1.5));
    if (const std::optional<Hit3d>& hit = m_gestures->hovered(); hit && !hit->object)
        outline(*painter, hit->face);
    painter->setPen(QPen(m_accent, 2));
    outlineSelection(*painter);
}

bool View3dItem::takes(const QKeyEvent& key) const
{
    const Viewport& viewport = m_page->view.editor().viewport;
    return !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)
           && (viewport.isRunning() ? viewport.simulation()->usesKey(key.key()) : cameraKeys.contains(key.key()));
}

bool View3dItem::event(QEvent* event)
{
    // These keys are the camera's here, whatever commands they are elsewhere.
    if (event->type() != QEvent::ShortcutOverride || !m_page || !takes(*static_cast<QKeyEvent*>(event)))
        return QQuickPaintedItem::event(event);
    event->accept();
    return true;
}

void View3dItem::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    if (m_button != Qt::NoButton)
        return;
    m_button = event->button();
    m_pressedAt = m_lastAt = event->position();
    const Vec point = toVec(event->position()) * pixelRatio();
    // Dragging the empty air turns the camera too, for a mouse of one button.
    m_turns = m_button == Qt::RightButton || (m_button == Qt::LeftButton && !pick(m_page->view.frame(), point, true));
    if (m_button == Qt::LeftButton)
        m_gestures->press(point, event->modifiers());
}

void View3dItem::mouseMoveEvent(QMouseEvent* event)
{
    constexpr double degreesInAPixel = 0.25;
    const Vec by = toVec(event->position() - std::exchange(m_lastAt, event->position()));
    if (m_button == Qt::LeftButton && !m_turns) {
        m_gestures->drag(toVec(event->position()) * pixelRatio(), event->modifiers());
        return update();
    }
    m_gestures->leave();
    m_page->view.steer([&](CameraRig& rig, const CameraRig::Ground& ground) {
        if (m_turns && !event->modifiers().testFlag(Qt::ShiftModifier))
            rig.turn(Vec(by.x, -by.y) * degreesInAPixel);
        else
            rig.pan(by / std::min(width(), height()), ground);
    });
}

void View3dItem::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button)
        return;
    const Vec point = toVec(event->position()) * pixelRatio();
    if (std::exchange(m_button, Qt::NoButton) == Qt::LeftButton)
        m_gestures->release(point, event->modifiers());
    else if (event->button() == Qt::RightButton && glm::length(toVec(event->position() - m_pressedAt)) < dragThreshold)
        m_gestures->pickUp(point);
}

void View3dItem::mouseUngrabEvent()
{
    m_button = Qt::NoButton;
    if (m_page)
        m_gestures->cancel();
}

void View3dItem::hoverMoveEvent(QHoverEvent* event)
{
    // Qt sends one after each frame.
    if (!m_page || m_button != Qt::NoButton || std::exchange(m_lastAt, event->position()) == event->position())
        return;
    m_gestures->hover(toVec(event->position()) * pixelRatio(), event->modifiers());
    update();
}

void View3dItem::hoverLeaveEvent(QHoverEvent*)
{
    if (m_page)
        m_gestures->leave();
    update();
}

void View3dItem::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    m_gestures->leave();
    m_page->view.steer([event](CameraRig& rig, const CameraRig::Ground& ground) {
        rig.approach(event->angleDelta().y() / notch, ground);
    });
}

void View3dItem::keyPressEvent(QKeyEvent* event)
{
    takeKey(*event, true);
}

void View3dItem::keyReleaseEvent(QKeyEvent* event)
{
    takeKey(*event, false);
}

void View3dItem::takeKey(QKeyEvent& event, bool down)
{
    event.setAccepted(m_page && (takes(event) || m_held.contains(event.key())));
    if (!event.isAccepted() || event.isAutoRepeat())
        return;
    moveByKeys();
    if (const Viewport& viewport = m_page->view.editor().viewport;
        viewport.isRunning() && !m_held.contains(event.key()))
        viewport.simulation()->takeKey(event.key(), down);
    else if (down)
        m_held.insert(event.key());
    else
        m_held.remove(event.key());
    m_held.isEmpty() ? m_keyTimer.stop() : m_keyTimer.start();
}

void View3dItem::moveByKeys()
{
    constexpr double degreesASecond = 130;
    const double seconds =
        m_sinceKeys.isValid() ? std::min(static_cast<double>(m_sinceKeys.elapsed()) / 1000, 0.25) : 0;
    m_sinceKeys.start();
    glm::dvec4 way{};
    for (const int key : std::as_const(m_held))
        way += cameraKeys.at(key) * seconds;
    if (way == glm::dvec4() || !m_page)
        return;
    m_gestures->leave();
    m_page->view.steer([&way](CameraRig& rig, const CameraRig::Ground& ground) {
        rig.turn({way.w * degreesASecond, 0});
        rig.move(Vec3(way) * rig.speed(), ground);
    });
}

void View3dItem::focusOutEvent(QFocusEvent* event)
{
    QQuickPaintedItem::focusOutEvent(event);
    m_held.clear();
    m_keyTimer.stop();
    if (m_page && m_page->view.editor().viewport.isPlaying())
        m_page->view.editor().viewport.simulation()->releaseKeys();
}

} // namespace rw::editor
