#include "editor/canvas/scene_view.h"
#include "core/edit/subject_edits.h"

namespace rw::editor {
namespace {

std::optional<Subject> firstSubject(const Project& project)
{
    if (!project.worlds.empty())
        return Subject{Subject::Kind::World, project.worlds.entry(0).first};
    if (!project.sites.empty())
        return Subject{Subject::Kind::Site, project.sites.entry(0).first};
    if (!project.rooms.empty())
        return Subject{Subject::Kind::Room, project.rooms.entry(0).first};
    return std::nullopt;
}

Subject homeOf(const Project& project, const std::string& room)
{
    for (const auto& [name, site] : project.sites) {
        for (const auto& [id, instance] : site->instances) {
            if (instance->room == room)
                return {Subject::Kind::Site, name};
        }
    }
    return {Subject::Kind::Room, room};
}

} // namespace

SceneView::SceneView(Document& document, Camera& camera) : m_document(document), m_camera(camera)
{
    connect(&document, &Document::changed, this, [this](const Project& before) {
        if (!layoutsDiffer(before, m_document.project()))
            return;
        followRenames(before);
        if (m_portal && before.portals().size() != m_document.project().portals().size())
            m_portal.reset();
        layOut();
    });
    connect(&document, &Document::replaced, this, [this] {
        m_scene = {};
        m_subject.reset();
        m_kind = m_paintedKind = std::nullopt;
        m_depth.reset();
        select({});
        layOut();
        m_camera.jumpToFit(m_scene.bounds);
    });
}

void SceneView::followRenames(const Project& before)
{
    const Project& project = m_document.project();
    if (!m_subject || idOf(project, *m_subject))
        return;
    if (const std::optional<Subject> renamed = findById(project, m_subject->kind, idOf(before, *m_subject)))
        m_subject = renamed;
}

void SceneView::followSelection(const SceneRoom& old, const Scene& before)
{
    // Whatever was renamed, the room is the newcomer in the same place.
    for (const SceneRoom* room : m_scene.within(old.bounds)) {
        if (room->bounds == old.bounds && room->depth == old.depth && !before.find(room->key)) {
            m_selection = {room->key};
            m_selectionSet = {room->key};
        }
    }
}

void SceneView::layOut()
{
    const Project& project = m_document.project();
    Result<Scene> scene = m_subject ? sceneOf(project, *m_subject) : fail("");
    const bool lost = m_subject && !scene;
    if (!scene) {
        m_subject = firstSubject(project);
        scene = m_subject ? sceneOf(project, *m_subject) : Scene{};
    }
    const Scene before = std::exchange(m_scene, std::move(*scene));
    if (const SceneRoom* old = m_selection.empty() || selected() ? nullptr : before.find(m_selection.back()))
        followSelection(*old, before);

    m_carried.reset();
    m_camera.setExtent(m_scene.bounds);
    // A room that has been sent to another depth takes the view along.
    if (selected() && isGhosted(*selected()))
        m_depth = selected()->depth;
    if (lost && !m_camera.visible().overlaps(m_scene.bounds))
        m_camera.jumpToFit(m_scene.bounds);
    emit sceneChanged();
}

void SceneView::show(const Subject& subject)
{
    m_depth.reset();
    select({});
    showInPlace(subject);
    m_camera.jumpToFit(m_scene.bounds);
}

void SceneView::showInPlace(const Subject& subject)
{
    m_subject = subject;
    layOut();
    if (subject.kind == Subject::Kind::Room)
        select(RoomKey{"", subject.name});
    emit selectionChanged();
}

void SceneView::reveal(const std::string& room)
{
    if (std::ranges::find(m_scene.rooms, room, &SceneRoom::room) == m_scene.rooms.end())
        show(homeOf(m_document.project(), room));
    if (const auto found = std::ranges::find(m_scene.rooms, room, &SceneRoom::room); found != m_scene.rooms.end())
        focusOn(*found);
}

void SceneView::reveal(const Subject& site, const std::string& instance)
{
    const auto isIt = [&](const SceneRoom& room) {
        return (site.kind == Subject::Kind::World ? m_subject == site : room.site == site.name)
               && room.key.instance == instance;
    };
    if (std::ranges::none_of(m_scene.rooms, isIt))
        show(site);
    if (const auto found = std::ranges::find_if(m_scene.rooms, isIt); found != m_scene.rooms.end())
        focusOn(*found);
}

void SceneView::lookAt(const RoomKey& room, const Rect& area)
{
    select(room);
    m_camera.glideTo({area.centre(), std::max(m_camera.zoom(), 1.0)});
}

void SceneView::focusOn(const SceneRoom& room)
{
    m_camera.glideToFit(room.bounds.grown(m_editing ? 0 : std::min(room.bounds.width, room.bounds.height) / 4));
    if (isGhosted(room))
        setDepth(room.depth);
    select(room.key);
}

std::shared_ptr<const ResolvedRoom> SceneView::resolved(const SceneRoom& room) const
{
    return m_document.resolver().room(m_scene, room);
}

std::vector<Rect> SceneView::overlaps() const
{
    std::vector<Rect> areas;
    for (const auto& [a, b] : m_scene.overlaps) {
        if (!isGhosted(m_scene.rooms[a]))
            areas.push_back(m_scene.rooms[a].bounds.intersected(m_scene.rooms[b].bounds));
    }
    return areas;
}

void SceneView::setDepth(const std::optional<int>& depth)
{
    m_depth = depth;
    std::vector<RoomKey> kept;
    for (const SceneRoom* room : selection()) {
        if (!isGhosted(*room))
            kept.push_back(room->key);
    }
    selectMany(std::move(kept));
    emit selectionChanged();
}

void SceneView::stepDepth(int direction)
{
    std::set<int> depths;
    for (const SceneRoom& room : m_scene.rooms)
        depths.insert(room.depth);
    if (depths.empty())
        return;
    if (!m_depth)
        return setDepth(selected() ? selected()->depth : direction > 0 ? *depths.rbegin() : *depths.begin());
    if (direction > 0 && *depths.rbegin() > *m_depth)
        setDepth(*depths.upper_bound(*m_depth));
    else if (direction < 0 && *depths.begin() < *m_depth)
        setDepth(*std::prev(depths.lower_bound(*m_depth)));
}

} // namespace rw::editor
