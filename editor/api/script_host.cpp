#include "editor/api/script_host.h"

#include "core/issues/tracker.h"
#include "core/render/qt_types.h"
#include "editor/api/editor_context.h"

namespace rw::editor {

tools::Host scriptHostOf(EditorContext& editor)
{
    const Path folder = editor.document.projectFolder();
    const Selection& selection = editor.selection;
    return {.issues = folder.empty() ? folder : folder / trackerFileName,
            .print = [&editor](const std::string& line) { editor.console.add({.text = line}); },
            .progress = [&editor](const std::string& text) { editor.task.report(toQt(text)); },
            .goesOn = [&editor] { return !editor.task.isCancelled(); },
            .room = selection.room() ? selection.room()->name : "",
            .objects = selection.objectIds(),
            .cells = selection.cells().empty() ? Rect() : selection.cells().bounds()};
}

} // namespace rw::editor
