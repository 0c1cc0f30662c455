#include "editor/features/find/find_feature.h"

#include "editor/api/registrar.h"
#include "editor/features/find/use_finder.h"

namespace rw::editor {

void registerFind(Registrar& add, EditorContext& editor)
{
    auto& finder = add.own<UseFinder>(editor);
    add.panel({.id = "uses",
               .title = Tr::tr("Find"),
               .icon = "search",
               .qml = "FindPanel.qml",
               .backend = &finder,
               .help = "editor.md#find-and-replace"});
    add.actions({Menu::Edit, 61}, {{"edit.findUses",
                                    Tr::tr("Find and Replace in the Project"),
                                    "search",
                                    {"Ctrl+Shift+H"},
                                    [&finder] { finder.findCurrent(); },
                                    Needs(editor).project}});
    add.destination<UsesLocation>([&finder](const UsesLocation& uses) {
        if (const auto* row = std::get_if<CellLocation>(&uses.of))
            finder.showUsesOfRow(*row);
        else
            finder.find(std::get<UseQuery>(uses.of));
        return true;
    });
}

} // namespace rw::editor
