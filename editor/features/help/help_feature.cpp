#include "editor/features/help/help_feature.h"

#include "editor/api/registrar.h"
#include "editor/features/help/help_page.h"
#include "editor/ui/tr.h"

namespace rw::editor {

namespace {

/// The page of the manual about what is in front: the panel that has the keys, else the tab, else the tool or the mode.
QString topicInFront(const EditorContext& editor)
{
    const Viewport& viewport = editor.viewport;
    if (editor.docks.focused && !editor.docks.focused->help.isEmpty())
        return editor.docks.focused->help;
    if (const TabPage* page = editor.tabs.page())
        return page->definition().help;
    if (!editor.document.isOpen())
        return "tutorial.md";
    if (viewport.mode() == Mode::Play)
        return "play.md";
    return !viewport.tools.current().help.isEmpty() ? viewport.tools.current().help
           : viewport.mode() == Mode::Paint         ? "rooms.md"
                                                    : "worlds.md";
}

} // namespace

void registerHelp(Registrar& add, EditorContext& editor)
{
    add.tab({.kind = "help",
             .icon = "help",
             .qml = "HelpTab.qml",
             .make = [&editor](const std::string&) { return std::make_unique<HelpPage>(editor); },
             .reopens = false,
             .outlivesDocument = true});
    const auto open = [&editor](const QString& topic) {
        editor.navigator.reveal(TabLocation{"help", "", topic.toStdString()});
    };
    const auto opening = [open](const char* topic) { return [open, topic] { open(topic); }; };
    add.actions({Menu::Help, 0}, {{.id = "help.context",
                                   .text = Tr::tr("Help on What Is in Front"),
                                   .icon = "help",
                                   .keys = {"F1"},
                                   .run = [&editor, open] { open(topicInFront(editor)); },
                                   .repeats = false,
                                   .keepsFocus = true},
                                  {"help.manual", Tr::tr("Manual"), "help", {}, opening("editor.md")}});
    add.actions({Menu::Help, 10}, {{"help.tutorial", Tr::tr("Tutorial"), "", {}, opening("tutorial.md")},
                                   {"help.shortcuts", Tr::tr("List of Shortcuts"), "", {}, opening("shortcuts.md")},
                                   {"help.tiled", Tr::tr("Coming from Tiled"), "", {}, opening("from-tiled.md")},
                                   {"help.ldtk", Tr::tr("Coming from LDtk"), "", {}, opening("from-ldtk.md")}});
    add.actions(
        {Menu::Help, 20},
        {{"help.about", Tr::tr("About Roomwright"), "", {}, [&editor] {
              editor.messages.alert(
                  Tr::tr("Roomwright %1").with(ROOMWRIGHT_VERSION),
                  {Tr::tr("A level and asset editor for 2D games, made with Qt %1.").with(qVersion()).toStdString()});
          }}});
}

} // namespace rw::editor
