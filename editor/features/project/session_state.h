#pragma once

#include "editor/api/editor_context.h"

namespace rw::editor {

class ProjectPanel;

/// Opens a project as it was left: its tabs, what the canvas showed and where, and the folded sections.
class SessionState : public QObject {
public:
    SessionState(EditorContext& editor, ProjectPanel& panel);

private:
    Json state() const;
    void keep() const;
    void restore();

    EditorContext& m_editor;
    ProjectPanel& m_panel;
    bool m_isNew = false;
    Json m_atFirst;
};

} // namespace rw::editor
