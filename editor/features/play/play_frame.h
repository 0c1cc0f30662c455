#pragma once

#include "editor/viewport/tile_animator.h"
#include "runtime-preview/presentation/draw_list.h"
#include "runtime-preview/presentation/room_parts.h"

namespace rw::editor {

class EditorContext;

/// Turns the runtime's draw list into what the viewport draws.
class PlayFrame {
public:
    explicit PlayFrame(EditorContext& editor) : m_editor(editor) {}

    void compose(FrameComposer& composer, const runtime::Game& game, double blend);
    /// The project has changed.
    void forget();

private:
    void addPattern(Frame& frame, const ShownRoom& room, const runtime::RoomPart& part);
    QImage pictureOf(const runtime::Figure& figure, const Project& project, long long time);

    EditorContext& m_editor;
    TileAnimator m_animator;
    runtime::PlayedRooms m_rooms;
    std::map<std::string, QImage> m_pictures; ///< Kept, so that the canvas can reuse their textures.
};

} // namespace rw::editor
