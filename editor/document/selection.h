#pragma once

#include "core/edit/patch_edits.h"
#include "editor/document/scene_view.h"

namespace rw::editor {

class Document;

/// What the designer is working on: rooms, a link or a portal; in a room that is open for editing, a layer and some
/// cells or objects; and perhaps, over all those, one thing that only a feature knows. None of it is in the undo
/// history.
class Selection : public QObject {
    Q_OBJECT

public:
    /// The innermost that is selected, which is what the inspector shows.
    enum class Kind { Nothing, Room, Rooms, Link, Portal, Layer, Objects, Item };
    /// Something of a feature's own, such as an issue or an actor in play.
    struct Item {
        std::string kind;
        long long id = 0;

        bool operator==(const Item&) const = default;
    };

    Selection(const Document& document, SceneView& view);

    Kind kind() const;

    /// They are all of one site instance.
    std::vector<const SceneRoom*> rooms() const;
    std::vector<std::string> instanceIds() const;
    Rect bounds() const;
    bool isSelected(const SceneRoom& room) const { return m_roomSet.contains(room.key); }
    /// Whether it hangs from a selected room.
    bool isCarried(const SceneRoom& room) const;
    // Each is of the room that was selected last, and null if there is none.
    const SceneRoom* placed() const { return m_rooms.empty() ? nullptr : m_view.scene().find(m_rooms.back()); }
    const Room* room() const;
    const Instance* instance() const;
    void select(const std::optional<RoomKey>& key);
    /// Those that are not of the last one's site instance are left out.
    void selectMany(std::vector<RoomKey> keys);

    /// A link is selected in place of rooms. Null if none is.
    const SceneLink* link() const;
    void selectLink(const SceneLink& link);
    /// So is a portal, by its row.
    const std::optional<std::size_t>& portal() const { return m_portal; }
    void selectPortal(std::size_t row);

    /// Whether the selected room is open for editing.
    bool isEditing() const { return m_editing && room(); }
    void setEditing(bool editing);

    // These are in selection_layer.cpp.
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
    Vec originOf(Id layer) const { return Vec(placed()->bounds.origin()) + lookOf(layer).offset; }
    /// The same for one object of a layer, which is lifted with the ground under it.
    Vec originOf(Id layer, const Object& object) const { return originOf(layer) + room()->liftOf(object); }
    /// Whether the room is what is seen at a point of the scene.
    bool isOver(Vec point) const
    {
        return room()->grid.isOrthogonal()
                   ? toBox(placed()->bounds).contains(point)
                   : room()->cells().contains(room()->relief().cellAt(point - Vec(placed()->bounds.origin())));
    }

    // These are in selection_contents.cpp. There are cells or objects, never both, and leaving the room clears them.
    const CellSet& cells() const { return m_region.cells; }
    Size cellSize() const { return m_region.cellSize; }
    bool isAcrossLayers() const { return m_acrossLayers; }
    /// The cells, in the current layer or in all that can be seen and changed.
    Region region() const;
    void selectCells(CellSet cells, Size cellSize, bool acrossLayers);
    const std::vector<Id>& objectIds() const { return m_objects; }
    /// Those that the room still has, in the order in which they were selected.
    std::vector<const Object*> objects() const;
    void selectObjects(std::vector<Id> ids);
    bool hasContents() const { return !cells().empty() || !objects().empty(); }
    void clearContents() { selectObjects({}); }

    /// Selecting anything else drops it, so that the inspector shows what was chosen last.
    const std::optional<Item>& item() const { return m_item; }
    bool hasItem(std::string_view itemKind) const { return m_item && m_item->kind == itemKind; }
    void selectItem(const std::optional<Item>& item);

signals:
    /// The rooms, link, portal or layer.
    void changed();
    /// The cells or objects.
    void contentsChanged();
    void itemChanged();

private:
    void announce();
    void followScene(const Scene& before);
    void followDepth();
    void followRoom();
    const Layer* layerOfKind(const Room& room, std::size_t kind) const;

    const Document& m_document;
    SceneView& m_view;

    std::vector<RoomKey> m_rooms;
    std::set<RoomKey> m_roomSet;
    mutable std::optional<std::set<std::string>> m_carried;
    std::optional<std::pair<RoomKey, RoomKey>> m_link;
    std::optional<std::size_t> m_portal;
    std::size_t m_portalCount = 0;
    bool m_editing = false;

    // A kind is a place among the alternatives of Layer::content.
    std::optional<std::size_t> m_kind;
    std::optional<std::size_t> m_paintedKind;
    std::map<std::size_t, std::pair<Id, std::string>> m_lastOfKind;

    Id m_editedRoom;
    Region m_region;
    bool m_acrossLayers = false;
    std::vector<Id> m_objects;

    std::optional<Item> m_item;
};

} // namespace rw::editor
