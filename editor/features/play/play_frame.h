#pragma once

#include "editor/viewport/tile_animator.h"
#include "runtime-preview/presentation/draw_list.h"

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
    struct Played {
        TerrainEdits edits;
        std::shared_ptr<const ResolvedRoom> source;
        std::shared_ptr<const ResolvedRoom> shown;
    };

    /// With the game's changes to its terrain, and without the objects that are drawn as figures.
    std::shared_ptr<const ResolvedRoom> contentOf(const SceneRoom& placed, const runtime::State& state);
    void addPattern(Frame& frame, const ShownRoom& room, const runtime::RoomPart& part);
    QImage pictureOf(const runtime::Figure& figure, const Project& project, long long time);

    EditorContext& m_editor;
    TileAnimator m_animator;
    std::map<RoomKey, Played> m_rooms;
    std::map<std::string, QImage> m_pictures; ///< Kept, so that the canvas can reuse their textures.
};

} // namespace rw::editor
