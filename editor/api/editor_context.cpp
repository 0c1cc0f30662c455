#include "editor/api/editor_context.h"

#include "editor/ui/tr.h"

namespace rw::editor {

EditorContext::EditorContext()
    : m_edits{[this] { return document.committed(); },
              [this](const QString& step, const Result<Project>& edited) { document.apply(step, edited); },
              [this](const Result<Project>& edited) { document.preview(edited); }}
{
    connect(&document, &Document::stateChanged, this, &EditorContext::refresh);
    connect(&document, &Document::replaced, &messages, &Messages::clearReports);
    connect(&document, &Document::replaced, &console, &ConsoleLog::clear);
    connect(&selection, &Selection::changed, this, &EditorContext::refresh);
    connect(&selection, &Selection::contentsChanged, this, &EditorContext::refresh);
    connect(&preferences, &Preferences::changed, this, &EditorContext::refresh);
    connect(&task, &Task::changed, this, &EditorContext::refresh);
    connect(&viewport, &Viewport::modeChanged, this, &EditorContext::refresh);
    connect(&viewport.palette, &Palette::changed, &tabs, [this] {
        if (tabs.current() && tabs.current()->definition().usesPalette)
            tabs.update();
    });

    connect(&tabs, &Tabs::currentChanged, this, [this] { selection.selectItem({}); });
    connect(&tabs, &Tabs::changed, this, [this] {
        if (viewport.isRunning() && !tabs.canvasIsShown())
            viewport.simulation()->setPaused(true);
        refresh();
    });

    // Any other command may change what a drag has hold of.
    connect(&actions, &ActionRegistry::aboutToRun, this, [this](const EditorAction* action) {
        if (!action->definition().keepsGesture)
            viewport.tools.cancel();
    });
    connect(&actions, &ActionRegistry::ran, this, [this] {
        viewport.menuPoint.reset();
        refresh();
    });
}

void EditorContext::refresh()
{
    actions.refresh(task.isRunning() ? Tr::tr("Wait for this to finish: %1").with(task.title()) : QString());
    emit viewport.lookChanged();
    emit refreshed();
}

} // namespace rw::editor
