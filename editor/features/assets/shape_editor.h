#pragma once

#include "core/resolve/tile_collision.h"
#include "editor/api/edited_art.h"
#include "editor/features/assets/picture_editor.h"

namespace rw::editor {

/// A tile, with its collision shapes to draw and drag. An edit gives all the chosen tiles the shapes of the first.
class ShapeEditor : public PictureEditor {
public:
    ShapeEditor(EditorContext& editor, const EditedArt<Tileset>& art) : PictureEditor(editor), m_art(art) {}

    void showTiles(const std::vector<TileKey>& keys);
    std::vector<Row> toolRows();
    /// What play makes of the shapes, in words.
    QString note() const;
    /// For the chosen shape.
    void addFields(Form& form) const;
    /// Ends a polygon.
    void finish() override;
    void remove() override;

private:
    std::pair<QString, Drag> begin(Vec point) override;
    std::pair<QString, Drag> beginDrawing(Vec point);
    std::vector<Object> shapes() const;
    const Object* current() const;
    Changer<std::vector<Object>> changer() const;
    Changer<Object> changerOfCurrent() const;
    void trace();
    /// In a room of the project's tile size, from the top left of the cell that the tile stands in.
    std::vector<std::pair<Point, CellCollision>> collisionFor(const std::vector<Object>& all, Size size) const;
    void drawCollision(const PaintContext& context, const std::vector<Object>& all, Size size) const;

    const EditedArt<Tileset>& m_art;
    std::vector<TileKey> m_keys;
    std::optional<Shape> m_drawing; ///< With none, shapes are selected and moved.
    std::optional<std::size_t> m_current;
    std::vector<Vec> m_corners; ///< Of a polygon that is being drawn.
};

void drawShapes(const PaintContext& context, std::span<const Object> shapes, const std::function<Vec(Vec)>& toScreen);

} // namespace rw::editor
