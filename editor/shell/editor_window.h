#pragma once

#include "editor/api/registrar.h"

class QQmlApplicationEngine;
class QQuickWindow;

namespace rw::editor {

class Shell;

/// One window of the editor, with all that is behind it. A QGuiApplication must exist.
class EditorWindow {
public:
    /// A player's window has only the canvas, and needs only the feature that plays.
    enum class Kind { Editor, Player };

    explicit EditorWindow(const std::vector<Feature>& features, Kind kind = Kind::Editor);
    ~EditorWindow();

    /// Null if the QML could not be loaded, which Qt will have explained.
    QQuickWindow* window() const;
    EditorContext& context() const { return *m_editor; }
    Shell& shell() const { return *m_shell; }

    /// The first of a type that a feature owns; null if there is none. It is for tests, which look behind the window.
    template <class Part>
    Part* find() const
    {
        for (const std::any& each : m_owned) {
            if (const auto* part = std::any_cast<std::shared_ptr<Part>>(&each))
                return part->get();
        }
        return nullptr;
    }

private:
    std::unique_ptr<EditorContext> m_editor;
    std::vector<std::any> m_owned;
    std::unique_ptr<Shell> m_shell;
    std::unique_ptr<QQmlApplicationEngine> m_engine;
};

} // namespace rw::editor
