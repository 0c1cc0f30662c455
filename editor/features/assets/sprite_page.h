#pragma once

#include "editor/api/edited_art.h"
#include "editor/features/assets/cell_picker.h"

namespace rw::editor {

class SpritePage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::CellPicker* frames READ frames CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* animations MEMBER m_animations CONSTANT)

public:
    SpritePage(EditorContext& editor, const std::string& nameOrId);
    CellPicker* frames() { return &m_picker; }
    std::string name() const override { return m_art.id(); }
    QString title() const override { return m_art.title(); }
    QString hint() const override;
    std::vector<Row> buttons() override;

    void addFields(Form& form) override;

private:
    const Animation* current() const;
    void prepare() override;
    std::vector<Row> animationRows();
    Row previewOf(const Animation& animation, std::size_t index);
    EditedArt<SpriteSheet> m_art;
    CellPicker m_picker;
    std::size_t m_current = 0;
    RowModel* m_animations = newRows([this] { return animationRows(); });
};

} // namespace rw::editor
