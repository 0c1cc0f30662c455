#include "editor/viewport/viewport.h"

#include <ranges>

namespace rw::editor {

namespace {

void shadeGhosts(const OverlayPainter& overlay, const SceneView& view)
{
    QRegion ghosts;
    QRegion others;
    for (const SceneRoom* room : overlay.rooms)
        (view.isGhosted(*room) ? ghosts : others) +=
            overlay.camera.toScreen(toBox(room->bounds.intersected(overlay.camera.visible()))).toRect();
    for (const QRect& part : ghosts - others)
        overlay.painter.fillRect(part, overlay.colors.shade);
}

} // namespace

Viewport::Viewport(Document& document, SceneView& view, Selection& selection, ImageLibrary& images, Messages& messages,
                   const Preferences& preferences)
    : chunks(images),
      palette(document, selection),
      tools({document, view, selection, camera, palette, images, messages, preferences}, camera)
{
    connect(&view, &SceneView::laidOut, this, [this, &view] { camera.setExtent(view.scene().bounds); });
    connect(&view, &SceneView::fitWanted, this, [this, &view](bool always) {
        if (always || !camera.visible().overlaps(view.scene().bounds))
            camera.jumpToFit(view.scene().bounds);
    });
    connect(&document, &Document::replaced, &chunks, &ChunkCache::clear);
    connect(&document, &Document::changed, this,
            [this, &view] { view.draggedArea() ? emit areaChanged(*view.draggedArea()) : emit lookChanged(); });
    connect(this, &Viewport::areaChanged, this, &Viewport::changed);
    connect(&palette, &Palette::changed, this, &Viewport::lookChanged);
    connect(&tools, &ToolBox::chosen, this, [this] {
        if (!isRunning())
            setMode(modeOfTool());
        emit lookChanged();
    });
    connect(this, &Viewport::lookChanged, this, &Viewport::changed);
    m_clock.start();
    m_nextTileFrame.setSingleShot(true);
    m_nextTileFrame.setTimerType(Qt::PreciseTimer);
    connect(&m_nextTileFrame, &QTimer::timeout, this, &Viewport::changed);
    connect(&camera, &Camera::changed, this, [this] {
        menuPoint.reset();
        emit changed();
    });
}

void Viewport::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) == mode)
        return;
    // The panels change around the canvas, and the scene must stay where it is under the mouse.
    const auto middle = [this] { return item ? toVec(item->mapToScene(item->boundingRect().center())) : Vec(); };
    const Vec before = middle();
    const Camera::Pose pose = camera.pose();
    emit modeChanged();
    if (middle() != before && !camera.isGliding())
        camera.jumpTo({pose.centre + (middle() - before) / pose.zoom, pose.zoom});
}

void Viewport::setSimulation(Simulation& simulation)
{
    m_simulation = &simulation;
    connect(&simulation, &QObject::destroyed, this, [this] { m_simulation = nullptr; });
    connect(&simulation, &Simulation::advanced, this, &Viewport::changed);
    connect(&simulation, &Simulation::playingChanged, this, [this, wasPlaying = false]() mutable {
        tools.cancel();
        const bool started = !std::exchange(wasPlaying, isPlaying());
        m_mode = !isPlaying() ? modeOfTool() : started || isRunning() ? Mode::Play : m_mode;
        emit modeChanged();
    });
}

void Viewport::addOverlay(Overlay overlay)
{
    const auto place = std::ranges::upper_bound(m_overlays, overlay.order, {}, &Overlay::order);
    m_overlays.insert(place, std::move(overlay));
}

bool Viewport::isOn(const Overlay& overlay) const
{
    return !overlay.toggle || tools.context().preferences.isOn(*overlay.toggle)
           || (tools.current().overlay == overlay.id && !isRunning());
}

bool Viewport::shows(const QString& overlay) const
{
    const auto found = std::ranges::find(m_overlays, overlay, &Overlay::id);
    return found != m_overlays.end() && isOn(*found);
}

bool Viewport::pressOverlays(const PointerEvent& pointer) const
{
    return std::ranges::any_of(std::views::reverse(m_overlays), [&](const Overlay& overlay) {
        return tools.isPointer() && overlay.press && isOn(overlay) && overlay.press(pointer);
    });
}

void Viewport::animateTiles(std::vector<ShownRoom>& rooms)
{
    constexpr long long shortestWait = 30;
    constexpr long long longestWait = 60'000;
    if (isDistant() || !tools.context().preferences.isOn(tileAnimationSwitch))
        return;
    const long long now = m_clock.elapsed();
    if (const std::optional<long long> next = m_animator.animate(rooms, now))
        m_nextTileFrame.start(static_cast<int>(std::clamp(*next - now, shortestWait, longestWait)));
}

bool Viewport::grabOverlays(const PointerEvent& pointer)
{
    for (const Overlay& overlay : std::views::reverse(m_overlays)) {
        if (std::unique_ptr<Tool> gesture = overlay.grab && isOn(overlay) ? overlay.grab(pointer) : nullptr)
            return tools.startDrag(std::move(gesture), pointer);
    }
    return false;
}

Frame Viewport::compose(const Rect& area, double pixelRatio)
{
    FrameComposer composer(chunks, camera, area, pixelRatio);
    if (hidesMap()) {
        m_simulation->compose(composer);
        return std::move(composer.frame);
    }
    const bool playing = isPlaying();
    std::vector<ShownRoom> rooms =
        composer.gather(view(), [&](const SceneRoom& placed) { return !playing || m_simulation->showsRoom(placed); });
    std::vector<const Overlay*> replacing;
    std::vector<const Overlay*> adding;
    for (const Overlay& overlay : m_overlays) {
        // Colours cannot be judged through a tint.
        if (overlay.layers && isOn(overlay) && !tools.current().worksInPlay)
            (overlay.replacesRoom ? replacing : adding).push_back(&overlay);
    }

    if (playing) {
        m_simulation->compose(composer);
    } else {
        animateTiles(rooms);
        std::ranges::stable_partition(rooms, [&](const ShownRoom& room) { return view().isGhosted(*room.placed); });
        // The room that is being painted must not be hidden by one that overlaps it.
        if (const SceneRoom* edited = selection().isEditing() ? selection().placed() : nullptr)
            std::ranges::stable_partition(rooms, [edited](const ShownRoom& room) { return room.placed != edited; });
        for (const ShownRoom& room : rooms) {
            LayerChoice layers;
            for (const Overlay* overlay : replacing)
                layers = overlay->layers(*room.placed, *room.content).value_or(layers);
            composer.addRoom(room, layers);
        }
    }
    for (const Overlay* overlay : adding) {
        for (const ShownRoom& room : rooms) {
            if (const std::optional<LayerChoice> layers = overlay->layers(*room.placed, *room.content))
                composer.addRoom(room, *layers);
        }
    }
    return std::move(composer.frame);
}

void Viewport::paintOverlays(OverlayPainter overlay, Overlay::Kind kind, const Rect& area) const
{
    constexpr double markReach = 24; // How far past its room an arrow or a flag can reach on the screen.
    if (hidesMap())
        return;
    overlay.area = area.grown(static_cast<int>(std::ceil(markReach / camera.zoom())));
    if (kind == Overlay::Kind::Scene && !isRunning()) {
        const SceneRoom* edited = selection().isEditing() ? selection().placed() : nullptr;
        overlay.rooms = view().scene().within(overlay.area);
        // A room too small for a flag has no marks outside itself.
        std::erase_if(overlay.rooms, [&](const SceneRoom* room) {
            return room == edited || (room->bounds.width * camera.zoom() <= 100 && !room->bounds.overlaps(area));
        });
        if (view().depth()) {
            shadeGhosts(overlay, view());
            std::erase_if(overlay.rooms, [&](const SceneRoom* room) { return view().isGhosted(*room); });
        }
    }
    for (const Overlay& each : m_overlays) {
        if (each.kind == kind && each.paint && isOn(each) && (each.inPlay || !(isRunning() || playsAlone)))
            each.paint(overlay);
    }
}

std::string Viewport::screenshot() const
{
    constexpr int widest = 960;
    if (!item || !item->isVisible())
        return {};
    const double ratio = item->window()->effectiveDevicePixelRatio();
    const QRectF area = item->mapRectToScene(item->boundingRect());
    const QImage shot = item->window()->grabWindow().copy(QRectF(area.topLeft() * ratio, area.size() * ratio).toRect());
    return encodePng(shot.width() > widest ? shot.scaledToWidth(widest, Qt::SmoothTransformation) : shot);
}

std::optional<PointerEvent> Viewport::pointerAt(QPointF inWindow, Qt::KeyboardModifiers modifiers) const
{
    if (!item || !item->isVisible() || !item->contains(item->mapFromScene(inWindow)))
        return std::nullopt;
    const Vec screen = toVec(item->mapFromScene(inWindow));
    return PointerEvent{camera.toScene(screen), screen, modifiers};
}

} // namespace rw::editor
