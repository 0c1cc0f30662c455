#pragma once

#include "editor/canvas/scene_view.h"
#include "editor/play/game_keys.h"
#include "editor/play/trail_watch.h"

#include <QElapsedTimer>
#include <QImage>
#include <deque>
#include <set>

namespace rw::runtime {
class Engine;
class FixedTimestep;
class Timeline;
struct Body;
struct Entity;
} // namespace rw::runtime

namespace rw::editor {

/// Plays the scene on the canvas: feeds the runtime the clock and the keys, has the camera follow, and hands it each
/// edit. The runtime has only snapshots, so play never changes the project.
class PlaySession : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(bool playing READ isPlaying NOTIFY playingChanged)
    Q_PROPERTY(bool paused READ isPaused NOTIFY playingChanged)
    Q_PROPERTY(double speed READ speed NOTIFY playingChanged)
    Q_PROPERTY(double progress READ progress NOTIFY advanced)
    Q_PROPERTY(QString timeText READ timeText NOTIFY advanced)

public:
    enum class Overlay { Hitboxes, Minds, Paths, LiveRooms, SpawnLocks };
    /// A line of what has happened.
    struct Logged {
        int frame;
        Json event;
    };

    PlaySession(const Document& document, SceneView& view, Camera& camera, Messages& messages);
    ~PlaySession() override;

    bool isPlaying() const { return m_timeline != nullptr; }
    bool isPaused() const { return m_paused; }
    bool isRunning() const { return isPlaying() && !m_paused; }
    /// Null unless playing.
    runtime::Engine* engine() const;
    /// Where a body is now, between its last two steps.
    Vec drawnPosition(const runtime::Body& body) const;
    const std::deque<Logged>& log() const { return m_log; }
    /// What play is making do with.
    const Warnings& faults() const { return m_faults; }

    /// From a point of the scene, or else from the start.
    void start(const std::optional<Vec>& at);
    /// Paused at a frame, with so many on the timeline.
    void open(const Playtest& run, int frames, int frame);
    void stop();
    void setPaused(bool paused);
    double speed() const { return m_speed; }
    void setSpeed(double speed);

    int frame() const;
    double progress() const;
    QString timeText() const;
    /// Each pauses. Past the end of what was recorded, a step has no keys down.
    void stepBy(int frames);
    Q_INVOKABLE void seekTo(double share);
    /// The run that is being played, as far as the frame on show; or else the last. Nothing if there has been none.
    std::optional<Playtest> run() const;
    TrailWatch trail;
    GameKeys keys;
    /// Frames of sprites, kept until the project changes so that the canvas can reuse their textures.
    std::map<std::string, QImage> pictures;

    /// False if there is no actor there.
    bool selectActorAt(Vec point);
    /// Null if there is none, or it has gone.
    const runtime::Entity* selectedActor() const;
    bool shows(Overlay overlay) const { return m_overlays.contains(overlay); }
    void toggle(Overlay overlay);

signals:
    /// It has started, stopped, paused or changed speed.
    void playingChanged();
    /// Another frame is on show.
    void advanced();
    /// The same, but only a few times a second while it runs.
    void glanced();

private:
    bool begin(const Playtest& run, const std::vector<InputRun>& recorded);
    void advance();
    void seek(int frame);
    void noteEvents();
    void show(double easing);
    void adoptEdit();

    const Document& m_document;
    SceneView& m_view;
    Camera& m_camera;
    Messages& m_messages;
    std::unique_ptr<runtime::Timeline> m_timeline;
    std::optional<Playtest> m_run;
    Project m_project; ///< The version that the game has been given.
    std::deque<Logged> m_log;
    Warnings m_faults;
    std::set<Overlay> m_overlays;
    std::uint32_t m_selected = 0;
    bool m_paused = false;
    double m_speed = 1;
    std::unique_ptr<runtime::FixedTimestep> m_timestep;
    std::optional<Subject> m_subjectBefore;
    Camera::Pose m_poseBefore;
    QVariantAnimation m_frames; ///< Only a way to be called once for each frame that the window draws.
    QElapsedTimer m_clock;
    QElapsedTimer m_sinceGlance;
};

} // namespace rw::editor
