#pragma once

#include "editor/api/editor_context.h"
#include "editor/features/play/game_keys.h"
#include "editor/features/play/trail_runner.h"
#include "runtime-preview/presentation/figures.h"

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
struct State;
} // namespace rw::runtime

namespace rw::editor {

class FirstPersonFrame;
class PlayFrame;
class PlaySound;

/// Plays the scene on the canvas: feeds the runtime the clock and the keys, has the camera follow, and hands it each
/// edit. The runtime has only snapshots, so play never changes the project.
class PlaySession : public rw::editor::Simulation {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(bool playing READ isPlaying NOTIFY playingChanged)
    Q_PROPERTY(bool paused READ isPaused NOTIFY playingChanged)
    Q_PROPERTY(bool alone READ isAlone CONSTANT)
    Q_PROPERTY(double speed READ speed NOTIFY playingChanged)
    Q_PROPERTY(double progress READ progress NOTIFY advanced)
    Q_PROPERTY(QString timeText READ timeText NOTIFY advanced)

public:
    enum class Aid { Hitboxes, AiState, Paths, LiveRooms, SpawnLocks, Map };
    using Logged = runtime::LoggedEvent;

    explicit PlaySession(EditorContext& editor);
    ~PlaySession() override;

    bool isPlaying() const override { return m_timeline != nullptr; }
    bool isPaused() const { return m_paused; }
    /// Whether the window has only the game, and no editor.
    bool isAlone() const;
    bool isRunning() const override { return isPlaying() && !m_paused; }
    Player player() const override;
    bool showsRoom(const SceneRoom& placed) const override;
    void compose(FrameComposer& composer) override;
    bool hidesMap() const override;
    QString hint() const override;
    bool usesKey(int key) const override { return keys.uses(key); }
    void takeKey(int key, bool down) override { keys.take(key, down); }
    void releaseKeys() override { keys.release(); }
    /// Null unless playing.
    runtime::Engine* engine() const override;
    double blend() const override;
    /// What the player sees: the project's screen if it has one, and else the whole canvas.
    Box screen() const;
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
    /// Rewinds to where what `probe` reads last changed, and says what changed it.
    void rewindToChange(const QString& what, const std::function<std::string(const runtime::State&)>& probe);
    /// Pauses, and logs the values of a Lua expression, in which `self` is the selected actor.
    void evaluate(const QString& expression);
    /// Lets a system or a script that has been quarantined run again.
    void release(const std::string& failing);
    /// Opens the script of a `script_error` event at its line.
    void showFailure(const Json& event);
    TrailRunner trail;
    GameKeys keys;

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
    /// Logs those of the last step. Returns the first that is a script's failure, or null.
    const Json* noteEvents();
    void pauseAt(const Json& failure);
    void show(double easing);
    void adoptEdit();

    EditorContext& m_editor;
    const Document& m_document;
    SceneView& m_view;
    Camera& m_camera;
    Messages& m_messages;
    std::unique_ptr<runtime::Timeline> m_timeline;
    std::unique_ptr<PlayFrame> m_frame;
    std::unique_ptr<FirstPersonFrame> m_firstPerson;
    std::unique_ptr<PlaySound> m_sound;
    Vec m_shake{};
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
