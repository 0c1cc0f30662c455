#pragma once

#include "core/layout/scene.h"
#include "editor/canvas/camera.h"
#include "editor/session/document.h"

namespace rw::editor {

/// What is on the canvas, and which room and layer the designer is working on. None of it is in the undo history.
class SceneView : public QObject {
    Q_OBJECT

public:
    SceneView(Document& document, Camera& camera);

    const std::optional<Subject>& subject() const { return m_subject; }
    const Scene& scene() const { return m_scene; }
    /// The areas where rooms of one depth overlap.
    const std::vector<Rect>& overlaps() const { return m_overlaps; }

    void show(const Subject& subject);
    /// Shows another subject without moving the camera.
    void showInPlace(const Subject& subject);
    /// Selects a room and brings it into view: where it is in this scene, else in a site that has it, else by itself.
    void reveal(const std::string& room);
    void reveal(const Subject& site, const std::string& instance);

    // Each is null if there is none.
    const SceneRoom* selected() const { return m_selected ? m_scene.find(*m_selected) : nullptr; }
    const Room* selectedRoom() const;
    const Instance* selectedInstance() const;
    void select(const std::optional<RoomKey>& key);

    /// Whether the selected room is open for painting.
    bool isEditing() const { return m_editing && selectedRoom(); }
    void setEditing(bool editing);

    /// The current layer of the selected room. In another room it is the one of the same name or kind.
    const Layer* layer() const;
    void setLayer(Id id);
    void stepLayer(int steps);
    /// Makes a tile layer current, if the room has one: the last that was.
    void useTileLayer();

signals:
    /// The rooms have moved, or are others.
    void sceneChanged();
    void selectionChanged();

private:
    void followRename(const Project& before);
    void layOut();
    void focusOn(const SceneRoom& room);
    const Layer* tileLayerOf(const Room& room) const;

    Document& m_document;
    Camera& m_camera;
    std::optional<Subject> m_subject;
    Scene m_scene;
    std::vector<Rect> m_overlaps;
    std::optional<RoomKey> m_selected;
    bool m_editing = false;
    bool m_onTerrain = false;
    Id m_layer;
    std::string m_layerName;
};

} // namespace rw::editor
