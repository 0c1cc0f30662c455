#pragma once

#include "editor/api/editor_context.h"
#include "editor/scripting/tools.h"

namespace rw::editor {

/// Keeps a command for each of the project's editor scripts, and runs those and the Console's lines.
class ScriptRunner : public QObject {
public:
    using Work = std::function<Result<tools::Outcome>(const Project&, const tools::Host&)>;

    explicit ScriptRunner(EditorContext& editor);

    /// As the window's task, and as one step of the history. If that is made, `then` follows.
    void run(const QString& step, Work work, std::function<void()> then = {});

private:
    void followScripts();
    void offer(std::vector<tools::Tool> found);
    void askAndRun(const std::string& name);
    void showFailure(const Error& error);

    EditorContext& m_editor;
    ByName<Script> m_scripts;
    std::vector<tools::Tool> m_offered;
    /// What each parameter was last given, by its script and its name.
    std::map<std::pair<std::string, std::string>, std::string> m_answers;
    tools::Console m_console; ///< Used only on the task's thread.
    BackgroundJob<std::vector<tools::Tool>> m_listing;
};

} // namespace rw::editor
