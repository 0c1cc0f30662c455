#pragma once

#include "core/layout/scene.h"
#include "editor/canvas/camera.h"
#include "editor/session/document.h"

#include <set>

namespace rw::editor {

/// What is on the canvas, and which rooms and layer the designer is working on. None of it is in the undo history.
class SceneView : public QObject {
    Q_OBJECT

public:
    SceneView(Document& document, Camera& camera);

    const std::optional<Subject>& subject() const { return m_subject; }
    const Scene& scene() const { return m_scene; }
    /// The room as it is seen at that place; null if it is missing.
    std::shared_ptr<const ResolvedRoom> resolved(const SceneRoom& room) const;
    /// The areas where rooms of one depth overlap, among those that are not ghosted.
    std::vector<Rect> overlaps() const;

    void show(const Subject& subject);
    /// Shows another subject without moving the camera.
    void showInPlace(const Subject& subject);
    /// Selects a room and brings it into view: where it is in this scene, else in a site that has it, else by itself.
    void reveal(const std::string& room);
    void reveal(const Subject& site, const std::string& instance);

    /// The one depth that can be worked on, if any. Rooms at the others are ghosted, and the mouse ignores them.
    const std::optional<int>& depth() const { return m_depth; }
    void setDepth(const std::optional<int>& depth);
    /// Goes to the next depth that has rooms, up or down.
    void stepDepth(int direction);
    bool isGhosted(const SceneRoom& room) const { return m_depth && room.depth != *m_depth; }
    bool isGhosted(const SceneLink& link) const
    {
        return isGhosted(m_scene.rooms[link.from]) && isGhosted(m_scene.rooms[link.to]);
    }
    /// Selects a room, and brings some of it to the middle of the view.
    void lookAt(const RoomKey& room, const Rect& area);
    const SceneRoom* roomAt(Vec point) const { return m_scene.at(point, m_depth); }

    /// The selected rooms, which are all of one site instance.
    std::vector<const SceneRoom*> selection() const;
    std::vector<std::string> selectedIds() const;
    Rect selectionBounds() const;
    bool isSelected(const SceneRoom& room) const;
    /// Whether it hangs from a selected room.
    bool isCarried(const SceneRoom& room) const;
    // Each is of the room that was selected last, and null if there is none.
    const SceneRoom* selected() const { return m_selection.empty() ? nullptr : m_scene.find(m_selection.back()); }
    const Room* selectedRoom() const;
    const Instance* selectedInstance() const;
    void select(const std::optional<RoomKey>& key);
    /// Those that are not of the last one's site instance are left out.
    void selectMany(std::vector<RoomKey> keys);

    /// A link is selected in place of rooms. Null if none is.
    const SceneLink* selectedLink() const;
    void selectLink(const SceneLink& link);
    /// So is a portal, by its row.
    const std::optional<std::size_t>& selectedPortal() const { return m_portal; }
    void selectPortal(std::size_t row);

    /// Whether the selected room is open for painting.
    bool isEditing() const { return m_editing && selectedRoom(); }
    void setEditing(bool editing);

    /// The current layer of the selected room. In another room it is the one of the same name or kind.
    const Layer* layer() const;
    void setLayer(Id id);
    void stepLayer(int steps);
    /// Makes a layer of that kind current, if the room has one: the last that was.
    void useLayerLike(const Layer& example);
    /// The same for the terrain or a tile layer, whichever was current last.
    void usePaintedLayer();
    /// With its groups' worked in.
    LayerLook lookOf(Id layer) const;
    /// Where a layer's 0,0 is in the scene.
    Vec originOf(Id layer) const { return Vec(selected()->bounds.origin()) + lookOf(layer).offset; }

signals:
    /// The rooms have moved, or are others.
    void sceneChanged();
    void selectionChanged();

private:
    void followRenames(const Project& before);
    void followSelection(const SceneRoom& old, const Scene& before);
    void layOut();
    void focusOn(const SceneRoom& room);
    const Layer* layerOfKind(const Room& room, std::size_t kind) const;

    Document& m_document;
    Camera& m_camera;
    std::optional<Subject> m_subject;
    Scene m_scene;

    std::optional<int> m_depth;
    std::vector<RoomKey> m_selection;
    std::set<RoomKey> m_selectionSet;
    mutable std::optional<std::set<std::string>> m_carried;
    std::optional<std::pair<RoomKey, RoomKey>> m_link;
    std::optional<std::size_t> m_portal;
    bool m_editing = false;
    // A kind is a place among the alternatives of Layer::content.
    std::optional<std::size_t> m_kind;
    std::optional<std::size_t> m_paintedKind;
    std::map<std::size_t, std::pair<Id, std::string>> m_lastOfKind;
};

} // namespace rw::editor
