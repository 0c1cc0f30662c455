#pragma once

#include "editor/viewport/frame.h"

class QKeyEvent;

namespace rw::runtime {
class Engine;
}

namespace rw::editor {

/// A game that takes the viewport over while it is played. This is all that the rest of the editor knows of play.
class Simulation : public QObject {
    Q_OBJECT

public:
    struct Player {
        SceneRoom room;
        Vec position{}; ///< In the scene.
        int frame = 0;
    };

    /// Running or paused.
    virtual bool isPlaying() const = 0;
    virtual bool isRunning() const = 0;
    virtual void setPaused(bool paused) = 0;
    virtual void stop() = 0;

    /// The run that is being played, as far as the frame on show; or else the last. Nothing if there has been none.
    virtual std::optional<Playtest> run() const = 0;

    // These are only for while it is playing.
    virtual Player player() const = 0;
    virtual bool showsRoom(const SceneRoom& placed) const = 0;
    virtual void compose(FrameComposer& composer) = 0;
    /// Whether what it composes is no map, so that overlays and tools have no place on it.
    virtual bool hidesMap() const = 0;
    virtual runtime::Engine* engine() const = 0;
    /// How far it is from the step before to the last one.
    virtual double blend() const = 0;
    /// What the keys do.
    virtual QString hint() const = 0;
    /// False if there is nothing of the game's at that point of the scene.
    virtual bool press(Vec point) = 0;
    virtual bool usesKey(int key) const = 0;
    virtual void takeKey(int key, bool down) = 0;
    virtual void releaseKeys() = 0;

signals:
    /// It has started, stopped, paused or changed speed.
    void playingChanged();
    /// Another frame is on show.
    void advanced();
};

} // namespace rw::editor
