#include "editor/document/scene_view.h"

#include "core/edit/subject_edits.h"
#include "editor/document/document.h"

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

} // namespace

SceneView::SceneView(const Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, [this](const Project& before) {
        const Project& now = m_document.project();
        const bool isPreview = now.sites != m_document.committed().sites;
        m_draggedArea.reset();
        if (m_isBeingReplaced) {
            // The new project's scene is laid out once it is in place.
            m_subject.reset();
            emit laidOut(std::exchange(m_scene, {}));
            return;
        }
        if (!layoutsDiffer(before, now) && (isPreview || !m_mover))
            return;
        if (isPreview)
            m_draggedArea = (m_mover ? *m_mover : m_mover.emplace()).follow(m_scene, before, now);
        if (m_draggedArea) {
            emit sceneChanged();
            return;
        }
        followRenames(before);
        layOut();
    });
    connect(&document, &Document::aboutToBeReplaced, this, [this] { m_isBeingReplaced = true; });
    connect(&document, &Document::replaced, this, [this] {
        m_isBeingReplaced = false;
        m_scene = {};
        m_subject.reset();
        m_depth.reset();
        emit aboutToShow();
        layOut();
        emit fitWanted(true);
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

void SceneView::layOut()
{
    const Project& project = m_document.project();
    m_mover.reset();
    Result<Scene> scene = m_subject ? sceneOf(project, *m_subject) : fail("");
    const bool lost = m_subject && !scene;
    if (!scene) {
        m_subject = firstSubject(project);
        scene = m_subject ? sceneOf(project, *m_subject) : Scene{};
    }
    emit laidOut(std::exchange(m_scene, std::move(*scene)));
    if (lost)
        emit fitWanted(false);
    emit sceneChanged();
}

void SceneView::show(const Subject& subject)
{
    m_depth.reset();
    emit aboutToShow();
    showInPlace(subject);
    emit fitWanted(true);
}

void SceneView::showInPlace(const Subject& subject)
{
    m_subject = subject;
    layOut();
    emit subjectShown();
}

std::shared_ptr<const ResolvedRoom> SceneView::resolved(const SceneRoom& room) const
{
    return m_document.resolver().room(m_scene, room);
}

std::vector<Footprint> SceneView::overlaps() const
{
    std::vector<Footprint> areas;
    for (const auto& [a, b] : m_scene.overlaps) {
        const Footprint one = m_scene.rooms[a].footprint();
        const Footprint other = m_scene.rooms[b].footprint();
        if (isGhosted(m_scene.rooms[a]))
            continue;
        areas.push_back(one.isInStepWith(other) ? one.part(one.grid.cells().intersected(one.cellsOf(other)))
                                                : Footprint{one.bounds.intersected(other.bounds)});
    }
    return areas;
}

void SceneView::setDepth(const std::optional<int>& depth)
{
    m_depth = depth;
    emit depthChanged();
}

void SceneView::stepDepth(int direction, const SceneRoom* first)
{
    std::set<int> depths;
    for (const SceneRoom& room : m_scene.rooms)
        depths.insert(room.depth);
    if (depths.empty())
        return;
    if (!m_depth)
        return setDepth(first ? first->depth : direction > 0 ? *depths.rbegin() : *depths.begin());
    if (direction > 0 && *depths.rbegin() > *m_depth)
        setDepth(*depths.upper_bound(*m_depth));
    else if (direction < 0 && *depths.begin() < *m_depth)
        setDepth(*std::prev(depths.lower_bound(*m_depth)));
}

} // namespace rw::editor
