#include "editor/api/requirement.h"

#include "editor/api/editor_context.h"
#include "editor/ui/tr.h"

namespace rw::editor {

QString Requirement::obstacle() const
{
    for (const auto& [whyNot, holds] : m_parts) {
        if (!holds())
            return whyNot;
    }
    return {};
}

Requirement Requirement::operator&&(const Requirement& other) const
{
    Requirement both = *this;
    both.m_parts.insert(both.m_parts.end(), other.m_parts.begin(), other.m_parts.end());
    return both;
}

Needs::Needs(const EditorContext& editor)
    : document(Tr::tr("Open a project first"), [&editor] { return editor.document.isOpen(); }),
      project(document
              && Requirement(Tr::tr("This is for projects, and only tables are open"),
                             [&editor] { return editor.document.hasProject(); })),
      notRunning(Tr::tr("Pause or stop the game first"), [&editor] { return !editor.viewport.isRunning(); }),
      canvas(project && Requirement(Tr::tr("Go to the canvas first"), [&editor] { return editor.tabs.showsCanvas(); })),
      designing(canvas && notRunning),
      arranging(designing
                && Requirement(Tr::tr("Leave the room first"), [&editor] { return !editor.selection.isEditing(); })),
      room(designing
           && Requirement(Tr::tr("Select a room first"), [&editor] { return editor.selection.room() != nullptr; })),
      editedRoom(designing && Requirement(Tr::tr("Double-click a room to edit it first"), [&editor] {
                     return editor.selection.isEditing();
                 }))
{
}

} // namespace rw::editor
