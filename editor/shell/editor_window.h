#pragma once

#include <memory>

class QQmlApplicationEngine;
class QQuickWindow;

namespace rw::editor {

class Workspace;

/// One window of the editor, with all that is behind it. A QGuiApplication must exist.
class EditorWindow {
public:
    EditorWindow();
    ~EditorWindow();

    /// Null if the QML could not be loaded, which Qt will have explained.
    QQuickWindow* window() const;
    Workspace& app() const { return *m_app; }

private:
    std::unique_ptr<QQmlApplicationEngine> m_engine;
    Workspace* m_app;
};

} // namespace rw::editor
