#include "editor/features/view3d/view_3d.h"

#include "editor/ui/tr.h"
#include "runtime-preview/engine/engine.h"

namespace rw::editor {

View3d::View3d(EditorContext& editor) : m_editor(editor)
{
    connect(&editor.document, &Document::changed, this, &View3d::changed);
    connect(&editor.view, &SceneView::sceneChanged, this, &View3d::changed);
    connect(&editor.view, &SceneView::depthChanged, this, &View3d::changed);
    connect(&editor.preferences, &Preferences::changed, this, &View3d::changed);
    connect(&editor.viewport, &Viewport::modeChanged, this, &View3d::changed);
    connect(&editor.selection, &Selection::changed, this, [this] {
        if (ground().depth != m_depth)
            emit changed();
    });
    connect(&editor.view, &SceneView::subjectShown, this, [this] {
        m_isPlaced = false;
        emit changed();
    });
    if (const Simulation* game = editor.viewport.simulation())
        connect(game, &Simulation::advanced, this, &View3d::changed);
}

CameraRig::Ground View3d::ground() const
{
    const Scene& scene = m_editor.view.scene();
    const SceneRoom* room = m_editor.selection.placed() ? m_editor.selection.placed() : scene.at(m_rig.place());
    room = room || scene.rooms.empty() ? room : scene.rooms.data();
    return {m_editor.document.resolver(), scene, m_editor.view.depth().value_or(room ? room->depth : 0)};
}

void View3d::steer(const std::function<void(CameraRig&, const CameraRig::Ground&)>& change)
{
    if (!m_isPlaced)
        placeCamera();
    change(m_rig, ground());
    emit rigChanged();
    emit changed();
}

void View3d::fit()
{
    const Rect area = m_editor.selection.placed() ? m_editor.selection.bounds() : m_editor.view.scene().bounds;
    steer([&](CameraRig& rig, const CameraRig::Ground& under) { rig.fit(area, under, m_size); });
}

TabPage* View3d::tab() const
{
    const auto found = std::ranges::find(m_editor.tabs.pages(), view3dKind, &TabPage::key);
    return found == m_editor.tabs.pages().end() ? nullptr : *found;
}

const Scene& View3d::scene() const
{
    return m_editor.viewport.isPlaying() ? m_editor.viewport.simulation()->engine()->level().scene()
                                         : m_editor.view.scene();
}

/// A game in the first person is seen as its player first sees it, unless a room without a start is selected.
void View3d::placeCamera()
{
    const Scene& scene = m_editor.view.scene();
    const Project& project = m_editor.document.project();
    const SceneRoom* selected = m_editor.selection.placed();
    m_isPlaced = !scene.rooms.empty();
    m_rig.fit(selected ? m_editor.selection.bounds() : scene.bounds, ground(), m_size);
    if (!isFirstPerson(project.settings->movement))
        return;
    m_rig.setMode(CameraRig::Mode::Walk, ground());
    for (const SceneRoom& placed : selected ? std::span(selected, 1) : scene.rooms) {
        const auto content = placed.grid.style.isOrthogonal() ? m_editor.document.resolver().ground(placed) : nullptr;
        const runtime::Markers markers =
            content ? runtime::markersOf(placed.key, {content, placed.bounds}, {}) : runtime::Markers();
        if (const auto& starts = markers[static_cast<std::size_t>(runtime::Marker::Kind::Start)]; !starts.empty()) {
            m_rig.moveTo(starts.front().box.centre());
            return m_rig.face(starts.front().facing);
        }
    }
}

std::shared_ptr<const Mesh> View3d::model(const std::string& file)
{
    return m_models.model(m_editor.document.project().assets, file).value_or(nullptr);
}

void View3d::render(Size size, long long time)
{
    m_size = size;
    m_frame = {};
    m_image = {};
    if (!m_renderer)
        m_renderer = GlRenderer::open(m_editor.images);
    const bool hasRoom =
        std::ranges::any_of(scene().rooms, [](const SceneRoom& room) { return room.grid.style.isOrthogonal(); });
    m_note = !*m_renderer ? toQt(m_renderer->error().cause) + '.'
             : hasRoom    ? QString()
                          : Tr::tr("Open an orthogonal room, or a site that has one, to see it in 3D.");
    if (!m_note.isEmpty())
        return;
    if (!m_isPlaced) {
        placeCamera();
        emit rigChanged();
    }
    const Simulation* play = m_editor.viewport.isPlaying() ? m_editor.viewport.simulation() : nullptr;
    const std::optional<runtime::Game> game = play ? std::optional(play->engine()->game()) : std::nullopt;
    const double blend = play ? play->blend() : 1;
    if (play && play->isRunning() && m_rig.mode() == CameraRig::Mode::Orbit)
        m_rig.moveTo(runtime::positionSeen(game->player()->body, blend));
    runtime::Shot3d shot = followsPlayer() ? runtime::shotOf(*game, size, blend) : m_rig.shot(ground(), size);
    m_depth = shot.depth = game ? game->player()->body.depth : shot.depth;
    shot.time = game ? game->state.frame * 1000LL / runtime::stepsPerSecond : time;
    shot.isLit = m_editor.preferences.isOn(lightsSwitch);
    shot.isForEditor = true;
    const auto models = [this](const std::string& file) { return model(file); };
    m_frame = m_composer.compose(m_editor.document.resolver(), scene(), shot, models, game ? &*game : nullptr, blend);
    const Result<QImage> image = m_renderer->value()->draw(m_frame);
    m_image = image.value_or(QImage());
    m_note = image ? QString() : toQt(image.error().cause);
}

} // namespace rw::editor
