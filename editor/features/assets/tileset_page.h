#pragma once

#include "editor/api/edited_art.h"
#include "editor/features/assets/cell_picker.h"
#include "editor/features/assets/shape_editor.h"

namespace rw::editor {

class TilesetPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::CellPicker* sheet READ sheet CONSTANT)
    Q_PROPERTY(rw::editor::PictureEditor* collision READ collision CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* shapeTools MEMBER m_shapeTools CONSTANT)
    Q_PROPERTY(QString collisionNote READ collisionNote NOTIFY changed)
    Q_PROPERTY(bool isCollection READ isCollection NOTIFY changed)
    Q_PROPERTY(rw::editor::RowModel* images MEMBER m_imageCards CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* animations MEMBER m_animations CONSTANT)

public:
    TilesetPage(EditorContext& editor, const std::string& nameOrId);
    CellPicker* sheet() { return &m_picker; }
    PictureEditor* collision() { return &m_shapes; }
    QString collisionNote() const { return title().isEmpty() ? QString() : m_shapes.note(); }
    /// Opens the image of the first chosen tile.
    Q_INVOKABLE void draw();
    bool isCollection() const { return !title().isEmpty() && m_art.thing().isCollection(); }
    std::string name() const override { return m_art.id(); }
    QString title() const override { return m_art.title(); }
    QString hint() const override;
    std::vector<Row> buttons() override;

    void addFields(Form& form) override;

private:
    std::vector<TileKey> chosen() const;
    std::function<void()> choosing(const TileKey& key);
    void prepare() override;
    std::vector<Row> animationRows();
    void drawMarks(const PaintContext& context, const Box& box, const TileDetails& details) const;
    std::vector<Row> imageRows();
    void addTileFields(Form& form);
    // These are in tileset_sheet.cpp.
    std::vector<Row> sheetButtons();
    void askForAutoTileSet();
    EditedArt<Tileset> m_art;
    CellPicker m_picker;
    ShapeEditor m_shapes{m_editor, m_art};
    std::vector<TileKey> m_images;
    RowModel* m_shapeTools = newRows([this] { return m_shapes.toolRows(); });
    RowModel* m_imageCards = newRows([this] { return imageRows(); });
    RowModel* m_animations = newRows([this] { return animationRows(); });
};

} // namespace rw::editor
