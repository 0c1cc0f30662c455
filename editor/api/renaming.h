#pragma once

#include "core/edit/art_edits.h"
#include "core/layout/scene.h"
#include "editor/ui/row_model.h"
#include "editor/ui/tr.h"

namespace rw::editor {

class EditorContext;

// Renaming and deleting from the window. Each deletion first says what uses the thing, if anything does.
void renameAfterAsking(EditorContext& editor, const Subject& subject);
void renameAfterAsking(EditorContext& editor, ArtKind kind, const std::string& name);
void deleteAfterAsking(EditorContext& editor, const Subject& subject);
void deleteAfterAsking(EditorContext& editor, ArtKind kind, const std::string& name);

/// The menu of a row of the project panel, for a subject, or for a kind of art and a name.
template <class... Thing>
std::function<std::vector<Row>()> renameOrDelete(EditorContext& editor, const Thing&... thing)
{
    return [&editor, thing...] {
        return std::vector{
            menuRow(Tr::tr("Rename…"), [&editor, thing...] { renameAfterAsking(editor, thing...); }),
            menuRow(Tr::tr("Delete from Project"), [&editor, thing...] { deleteAfterAsking(editor, thing...); })};
    };
}

} // namespace rw::editor
