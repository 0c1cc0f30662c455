#pragma once

#include "core/store/project_folder.h"
#include "editor/feature_list.h"
#include "editor/shell/editor_window.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QQuickWindow>

namespace rw::test {

/// A project in the real window.
class OpenProject {
public:
    explicit OpenProject(const Project& project) : OpenProject(Path())
    {
        must(createProject(m_path = m_scratch / "game", project));
    }
    explicit OpenProject(Path path) : m_path(std::move(path)) { m_editor.window()->resize(1440, 900); }

    editor::EditorContext& context() const { return m_editor.context(); }
    QQuickWindow& window() const { return *m_editor.window(); }
    template <class Part>
    Part& part() const
    {
        return *m_editor.find<Part>();
    }

    /// Its own, unless another is given.
    void openToFirstFrame(const Path& other = {}) const
    {
        context().navigator.reveal(editor::FilesLocation{{other.empty() ? m_path : other}});
        waitUntil([this] { return !m_editor.context().task.isRunning(); });
        m_editor.window()->grabWindow();
    }

    void fillIn() const
    {
        waitUntil([this] {
            return !m_editor.window()->grabWindow().isNull() && m_editor.context().viewport.chunks.isSettled();
        });
    }

    /// Until the checks, and the first look at the folder, have ended too.
    void comeToRest() const
    {
        for (const QDeadlineTimer quiet(300); !quiet.hasExpired();)
            fillIn();
        waitUntil([] { return editor::backgroundPool().activeThreadCount() == 0; });
    }

    /// Of this window and of another, at one zoom.
    std::pair<double, double> secondsPerFrameBeside(const OpenProject& other, double zoom) const
    {
        const auto [own, others] = secondsInTurns(panning(zoom), other.panning(zoom));
        return {own / frames, others / frames};
    }

private:
    static constexpr int frames = 40;

    std::function<void()> panning(double zoom) const
    {
        editor::Camera& camera = m_editor.context().viewport.camera;
        camera.jumpTo({m_editor.context().view.scene().bounds.centre(), zoom});
        fillIn();
        // Pictures of the rooms that come into view are drawn on other threads, and are not what is being timed.
        camera.panBy(Vec(8, 4) * (frames / 2.0));
        fillIn();
        camera.panBy(Vec(8, 4) * (frames / -2.0));
        return [this, &camera] {
            for (int frame = 0; frame < frames; ++frame) {
                camera.panBy(Vec(8, 4) * (frame < frames / 2 ? 1.0 : -1.0));
                m_editor.window()->grabWindow();
            }
        };
    }

    static void waitUntil(const std::function<bool()>& condition)
    {
        // Not QTest::qWaitFor(), whose naps would be most of what is timed.
        const QDeadlineTimer deadline(300'000);
        while (!condition()) {
            must(deadline.hasExpired() ? fail("the window did not come to rest") : Result<>());
            QCoreApplication::processEvents();
        }
    }

    Scratch m_scratch;
    Path m_path;
    editor::EditorWindow m_editor{editor::allFeatures()};
};

} // namespace rw::test
