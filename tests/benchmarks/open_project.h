#pragma once

#include "core/store/project_folder.h"
#include "editor/shell/editor_window.h"
#include "editor/shell/workspace.h"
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
    explicit OpenProject(const Project& project)
    {
        must(createProject(m_scratch / "game", project));
        m_editor.window()->resize(1440, 900);
    }

    editor::Workspace& app() const { return m_editor.app(); }
    QQuickWindow& window() const { return *m_editor.window(); }

    void openToFirstFrame() const
    {
        m_editor.app().files.open(qPath(m_scratch / "game"));
        waitUntil([this] { return !m_editor.app().task.isRunning(); });
        m_editor.window()->grabWindow();
    }

    void fillIn() const
    {
        waitUntil([this] { return !m_editor.window()->grabWindow().isNull() && m_editor.app().pictures.isSettled(); });
    }

    double secondsPerFrame(double zoom) const
    {
        constexpr int frames = 40;
        editor::Camera& camera = m_editor.app().camera;
        camera.jumpTo({m_editor.app().view.scene().bounds.centre(), zoom});
        fillIn();
        const auto pan = [&] {
            for (int frame = 0; frame < frames; ++frame) {
                camera.panBy(Vec(8, 4) * (frame < frames / 2 ? 1.0 : -1.0));
                m_editor.window()->grabWindow();
            }
        };
        // Pictures of the rooms that come into view are drawn on other threads, and are not what is being timed.
        camera.panBy(Vec(8, 4) * (frames / 2.0));
        fillIn();
        camera.panBy(Vec(8, 4) * (frames / -2.0));
        return secondsFor(pan) / frames;
    }

private:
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
    editor::EditorWindow m_editor;
};

} // namespace rw::test
