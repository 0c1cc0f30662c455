#pragma once

#include "editor/api/editor_context.h"
#include "editor/features/play/game_keys.h"
#include "editor/features/play/trail_runner.h"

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
class PlaySession : public rw::editor::Simulation {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(bool playing READ isPlaying NOTIFY playingChanged)
    Q_PROPERTY(bool paused READ isPaused NOTIFY playingChanged)
    Q_PROPERTY(double speed READ speed NOTIFY playingChanged)
    Q_PROPERTY(double progress READ progress NOTIFY advanced)
    Q_PROPERTY(QString timeText READ timeText NOTIFY advanced)

public:
    enum class Aid { Hitboxes, AiState, Paths, LiveRooms, SpawnLocks };
    /// A line of what has happened.
    struct Logged {
        int frame;
        Json event;
    };

    explicit PlaySession(EditorContext& editor);
    ~PlaySession() override;

    bool isPlaying() const override { return m_timeline != nullptr; }
    bool isPaused() const { return m_paused; }
    bool isRunning() const override { return isPlaying() && !m_paused; }
    Player player() const override;
    bool showsRoom(const SceneRoom& placed) const override;
    void compose(FrameComposer& composer, const std::vector<ShownRoom>& rooms) override;
    QString hint() const override;
    bool usesKey(int key) const override { return keys.uses(key); }
    void takeKey(int key, bool down) override { keys.take(key, down); }
    void releaseKeys() override { keys.release(); }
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
    void stop() override;
    void setPaused(bool paused) override;
    double speed() const { return m_speed; }
    void setSpeed(double speed);

    int frame() const;
    double progress() const;
    QString timeText() const;
    /// Each pauses. Past the end of what was recorded, a step has no keys down.
    void stepBy(int frames);
    Q_INVOKABLE void seekTo(double share);
    std::optional<Playtest> run() const override;
    TrailRunner trail;
    GameKeys keys;
    /// Frames of sprites, kept until the project changes so that the canvas can reuse their textures.
    std::map<std::string, QImage> pictures;

    /// Selects the actor there.
    bool press(Vec point) override;
    /// Null if there is none, or it has gone.
    const runtime::Entity* selectedActor() const;
    bool shows(Aid aid) const { return m_aids.contains(aid); }
    void toggle(Aid aid);

signals:
    /// As advanced(), but only a few times a second while it runs.
    void glanced();

private:
    bool begin(const Playtest& run, const std::vector<InputRun>& recorded);
    void advance();
    void seek(int frame);
    void noteEvents();
    void show(double easing);
    void adoptEdit();

    EditorContext& m_editor;
    const Document& m_document;
    SceneView& m_view;
    Camera& m_camera;
    Messages& m_messages;
    std::unique_ptr<runtime::Timeline> m_timeline;
    std::optional<Playtest> m_run;
    Project m_project; ///< The version that the game has been given.
    std::deque<Logged> m_log;
    Warnings m_faults;
    std::set<Aid> m_aids;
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
