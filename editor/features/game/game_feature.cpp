#include "editor/features/game/game_feature.h"

#include "editor/document/paths.h"
#include "editor/features/game/game_parts.h"
#include "importers/linked/linked_game.h"

namespace rw::editor {

void registerGame(Registrar& add, EditorContext& editor)
{
    addWallQuestion(add, editor);
    addAutomapping(add, editor);
    addRunCommands(add, editor);

    const Document& document = editor.document;
    add.inspector({11,
                   [&](const Selection& selection) {
                       return selection.kind() == Selection::Kind::Nothing && document.project().storage;
                   },
                   [&](Form& form) {
                       form.heading(Tr::tr("Edited in place"));
                       form.fact(Tr::tr("The game"),
                                 briefPath(shownPath(gameFolderOf(document.projectFolder(), document.project()))));
                       form.fact(Tr::tr("Roomwright's own"), briefPath(shownPath(document.projectFolder())));
                   }});
    add.inspector({90,
                   [&](const Selection& selection) {
                       return selection.kind() == Selection::Kind::Room && selection.room()
                              && document.project().storage;
                   },
                   [&](Form& form) {
                       const Path source = sourceOf(document.project(), *editor.selection.room());
                       form.fact(Tr::tr("Kept in"), source.empty() ? Tr::tr("Roomwright's folder, not the game")
                                                                   : shownPath(source.filename()));
                   }});
}

} // namespace rw::editor
