#pragma once

#include "core/edit/site_edits.h"
#include "core/layout/scene_mover.h"
#include "core/layout/site_layout.h"
#include "core/resolve/resolved_room.h"

#include <QObject>

namespace rw::editor {

class Document;

/// The world, site or room that is open on the canvas, laid out. None of it is in the undo history.
class SceneView : public QObject {
    Q_OBJECT

public:
    explicit SceneView(const Document& document);

    const std::optional<Subject>& subject() const { return m_subject; }
    const Scene& scene() const { return m_scene; }
    /// The room as it is seen at that place; null if it is missing.
    std::shared_ptr<const ResolvedRoom> resolved(const SceneRoom& room) const;
    /// The areas where rooms of one depth overlap, among those that are not ghosted.
    std::vector<Footprint> overlaps() const;
    const SceneRoom* roomAt(Vec point) const { return m_scene.at(point, m_depth); }

    /// If the document's last change was only a step of dragging some rooms, the area that it changed.
    const std::optional<Rect>& draggedArea() const { return m_draggedArea; }

    void show(const Subject& subject);
    /// Shows another subject without moving the camera.
    void showInPlace(const Subject& subject);

    /// The one depth that can be worked on, if any. Rooms at the others are ghosted, and the mouse ignores them.
    const std::optional<int>& depth() const { return m_depth; }
    void setDepth(const std::optional<int>& depth);
    /// Goes to the next depth that has rooms, up or down; or from all depths, to that of `first` if it is given.
    void stepDepth(int direction, const SceneRoom* first);
    bool isGhosted(const SceneRoom& room) const { return m_depth && room.depth != *m_depth; }
    bool isGhosted(const SceneLink& link) const
    {
        return isGhosted(m_scene.rooms[link.from]) && isGhosted(m_scene.rooms[link.to]);
    }

signals:
    /// For the selection, which must follow before anything else hears of the change. It is not for a drag's steps.
    void laidOut(const rw::Scene& before);
    /// The rooms have moved, or are others.
    void sceneChanged();
    void aboutToShow();
    void subjectShown();
    void depthChanged();
    /// The camera should take in the whole scene: at once, or only if none of it is in view.
    void fitWanted(bool always);

private:
    void followRenames(const Project& before);
    void layOut();

    const Document& m_document;
    std::optional<Subject> m_subject;
    Scene m_scene;
    std::optional<int> m_depth;
    std::optional<SceneMover> m_mover; ///< While the scene has been moved, and not laid out.
    std::optional<Rect> m_draggedArea;
    bool m_isBeingReplaced = false;
};

} // namespace rw::editor
