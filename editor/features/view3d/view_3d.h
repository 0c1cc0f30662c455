#pragma once

#include "core/mesh/gltf_reading.h"
#include "core/render/gl_renderer.h"
#include "editor/api/editor_context.h"
#include "editor/features/view3d/camera_rig.h"

namespace rw::editor {

inline constexpr Switch lightsSwitch{"view3d/lights", true};
inline constexpr char view3dKind[] = "3d";

/// The scene that is on the canvas, in 3D: its camera, and its last picture.
class View3d : public QObject {
    Q_OBJECT

public:
    explicit View3d(EditorContext& editor);

    EditorContext& editor() const { return m_editor; }
    const CameraRig& rig() const { return m_rig; }
    CameraRig::Ground ground() const;
    /// The only way to change the rig.
    void steer(const std::function<void(CameraRig&, const CameraRig::Ground&)>& change);
    /// Orbits what is selected, or else all.
    void fit();

    /// Null if it is not open.
    TabPage* tab() const;
    /// Whether it has the player's eyes, and not its own.
    bool followsPlayer() const { return m_editor.viewport.isPlaying() && m_rig.mode() == CameraRig::Mode::Walk; }

    /// At a size in pixels. `time` is for lights and sprites, in milliseconds.
    void render(Size size, long long time);
    /// Null if it is missing or damaged.
    std::shared_ptr<const Mesh> model(const std::string& file);
    const QImage& image() const { return m_image; }
    const Frame3d& frame() const { return m_frame; }
    /// The scene whose rooms the frame's numbers are of.
    const Scene& scene() const;
    /// Why there is nothing to see. Empty if there is.
    const QString& note() const { return m_note; }

signals:
    /// It must be rendered again.
    void changed();
    void rigChanged();

private:
    void placeCamera();

    EditorContext& m_editor;
    CameraRig m_rig;
    bool m_isPlaced = false;
    // Of the last picture.
    Size m_size{800, 600};
    int m_depth = 0;
    runtime::Composer3d m_composer;
    ModelLibrary m_models;
    std::optional<Result<std::unique_ptr<GlRenderer>>> m_renderer;
    Frame3d m_frame;
    QImage m_image;
    QString m_note;
};

} // namespace rw::editor
