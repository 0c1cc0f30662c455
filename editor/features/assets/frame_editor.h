#pragma once

#include "editor/api/edited_art.h"
#include "editor/features/assets/picture_editor.h"

namespace rw::editor {

/// A frame of a sprite, with its origin and its hitbox to drag.
class FrameEditor : public PictureEditor {
public:
    FrameEditor(EditorContext& editor, const EditedArt<SpriteSheet>& art) : PictureEditor(editor), m_art(art) {}

    void showFrame(const Animation& animation, std::size_t frame, bool withOnionSkin);
    /// The hitbox.
    void remove() override;

private:
    std::pair<QString, Drag> begin(Vec point) override;

    const EditedArt<SpriteSheet>& m_art;
};

} // namespace rw::editor
