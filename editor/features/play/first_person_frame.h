#pragma once

#include "core/mesh/gltf_reading.h"
#include "core/render/gl_renderer.h"
#include "editor/viewport/frame.h"
#include "runtime-preview/presentation/figures.h"
#include "runtime-preview/view3d/composer_3d.h"

namespace rw::editor {

class EditorContext;

/// Fills the canvas with what the player sees.
class FirstPersonFrame {
public:
    explicit FirstPersonFrame(EditorContext& editor) : m_editor(editor) {}

    /// False without OpenGL, which it says once.
    bool isAvailable();
    void compose(Frame& frame, const runtime::Game& game, double blend, const std::deque<runtime::LoggedEvent>& log);

private:
    EditorContext& m_editor;
    std::optional<Result<std::unique_ptr<GlRenderer>>> m_renderer;
    runtime::Composer3d m_composer;
    ModelLibrary m_models;
};

} // namespace rw::editor
