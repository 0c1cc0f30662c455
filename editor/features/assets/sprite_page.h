#pragma once

#include "editor/api/edited_art.h"
#include "editor/features/assets/cell_picker.h"
#include "editor/features/assets/frame_editor.h"

namespace rw::editor {

class SpritePage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::CellPicker* frames READ frames CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* animations MEMBER m_animations CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* timeline MEMBER m_timeline CONSTANT)
    Q_PROPERTY(rw::editor::PictureEditor* stage READ stage CONSTANT)

public:
    SpritePage(EditorContext& editor, const std::string& nameOrId);
    CellPicker* frames() { return &m_picker; }
    PictureEditor* stage() { return &m_stage; }
    /// Opens its image at the frame that was chosen last.
    Q_INVOKABLE void draw();
    std::string name() const override { return m_art.id(); }
    QString title() const override { return m_art.title(); }
    QString hint() const override;
    std::vector<Row> buttons() override;

    void addFields(Form& form) override;

private:
    const Animation* current() const;
    Changer<Animation> changerOfCurrent() const;
    void addAnimationFields(Form& form);
    // These are in sprite_timeline.cpp.
    std::vector<Row> timelineRows();
    /// `how` changes the frames and their times alike, and gives the frame to choose.
    void changeFrames(const QString& step, const Project& before,
                      const std::function<std::size_t(std::vector<std::pair<Point, int>>&)>& how);
    void addFrame();
    void prepare() override;
    std::vector<Row> animationRows();
    Row previewOf(const Animation& animation, std::size_t index);
    EditedArt<SpriteSheet> m_art;
    CellPicker m_picker;
    FrameEditor m_stage{m_editor, m_art};
    std::size_t m_current = 0;
    std::size_t m_frame = 0; ///< Of that animation.
    bool m_showsOnionSkin = false;
    RowModel* m_timeline = newRows([this] { return timelineRows(); });
    RowModel* m_animations = newRows([this] { return animationRows(); });
};

} // namespace rw::editor
