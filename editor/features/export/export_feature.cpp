#include "editor/features/export/export_feature.h"

#include "editor/api/registrar.h"
#include "editor/features/export/browser_server.h"
#include "editor/features/export/export_commands.h"
#include "editor/ui/tr.h"

namespace rw::editor {

void registerExport(Registrar& add, EditorContext& editor)
{
    auto& exports = add.own<ExportCommands>(editor);
    const Needs need(editor);
    add.actions(
        {Menu::File, 30},
        {{"file.export", Tr::tr("Export"), "export", {"Ctrl+E"}, [&exports] { exports.exportTargets(); }, need.project},
         {"file.exportAs",
          Tr::tr("Export As…"),
          "",
          {"Ctrl+Shift+E"},
          [&exports] { exports.chooseExport(); },
          need.project}});
    auto& server = add.own<BrowserServer>(editor);
    add.actions({Menu::Play, 9}, {{"play.inBrowser",
                                   Tr::tr("Play in a Browser"),
                                   "world",
                                   {"Ctrl+F6"},
                                   [&server] { server.play(); },
                                   need.project}});
    add.inspector({30, whenSelected({Selection::Kind::Nothing}),
                   [&editor](Form& form) { addExportFields(form, editor.document.project()); }});
}

} // namespace rw::editor
