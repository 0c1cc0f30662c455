#pragma once

#include "editor/api/action_registry.h"
#include "editor/api/contributions.h"
#include "editor/api/docks.h"
#include "editor/api/navigator.h"
#include "editor/api/tabs.h"
#include "editor/document/console_log.h"
#include "editor/document/task.h"

namespace rw::editor {

/// What every feature works with. It knows of no feature: those add themselves through a Registrar.
class EditorContext : public QObject {
    Q_OBJECT

public:
    EditorContext();

    // In the order in which they depend on one another.
    Messages messages;
    Preferences preferences;
    Document document{messages};
    ConsoleLog console;
    Task task;
    ImageLibrary images;
    SceneView view{document};
    Selection selection{document, view};
    Viewport viewport{document, view, selection, images, messages, preferences};
    ActionRegistry actions{messages};
    Tabs tabs{document};
    Docks docks;
    Navigator navigator{*this};
    Contributions contributions;

    /// Whether the canvas is in front and takes edits.
    bool isDesigning() const { return tabs.showsCanvas() && !viewport.isRunning(); }
    bool isArranging() const { return isDesigning() && !selection.isEditing(); }
    bool isEditingRoom() const { return isDesigning() && selection.isEditing(); }

    /// One whose edits are steps of the document's history.
    Form newForm() const { return Form(m_edits); }
    /// For when something has changed that commands, badges, the status bar or overlays depend on.
    void refresh();

signals:
    void refreshed();

private:
    EditTarget m_edits;
};

} // namespace rw::editor
