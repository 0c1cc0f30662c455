#pragma once

#include "editor/canvas/scene_view.h"
#include "runtime-preview/engine/engine.h"

#include <QElapsedTimer>
#include <QImage>
#include <QSet>

namespace rw::editor {

/// Plays the scene on the canvas: feeds the runtime the clock and the keys, and has the camera follow.
/// The runtime has a snapshot, so play never changes the project.
class PlaySession : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(bool playing READ isPlaying NOTIFY playingChanged)

public:
    PlaySession(const Document& document, const SceneView& view, Camera& camera, Messages& messages);

    bool isPlaying() const { return m_engine.has_value(); }
    /// Null unless playing.
    const runtime::Engine* engine() const { return m_engine ? &*m_engine : nullptr; }

    /// From a point of the scene, or else from the start.
    void start(const std::optional<Vec>& at);
    void stop();

    /// False for a key that the game has no use for.
    bool takeKey(int key, bool down);
    void releaseKeys();

    Box playerBox() const;
    const QImage& playerPicture() const { return m_picture; }

signals:
    void playingChanged();

private:
    void advance();
    runtime::Input input() const;

    const Document& m_document;
    const SceneView& m_view;
    Camera& m_camera;
    Messages& m_messages;
    std::optional<runtime::Engine> m_engine;
    Camera::Pose m_poseBefore;
    QImage m_picture;
    QVariantAnimation m_frames; ///< Only a way to be called once for each frame that the window draws.
    QElapsedTimer m_clock;
    QSet<int> m_held;
    QSet<int> m_tapped; ///< Pressed since the last step, so that a tap between two steps still counts.
};

} // namespace rw::editor
