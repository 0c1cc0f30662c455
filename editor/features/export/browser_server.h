#pragma once

#include "editor/api/editor_context.h"

namespace rw::editor {

/// Serves the web player from memory, to this machine alone, for as long as the editor is open.
class BrowserServer {
public:
    explicit BrowserServer(EditorContext& editor);
    ~BrowserServer();

    /// With the project as it is now, saved or not.
    void play();

private:
    struct Server;

    EditorContext& m_editor;
    std::unique_ptr<Server> m_server;
};

} // namespace rw::editor
