#include "editor/shell/built_in.h"
#include "editor/ui/tr.h"

namespace rw::editor {

namespace {

void addHistoryActions(Registrar& add, EditorContext& editor)
{
    const History& history = editor.document.history();
    ToolBox& tools = editor.viewport.tools;
    const Requirement showsEdits(Tr::tr("What is set in this tab is not part of the project"), [&editor] {
        return !editor.tabs.page() || editor.tabs.page()->definition().editsProject;
    });
    add.actions(
        {Menu::Edit, 0},
        {{.id = "edit.undo",
          .text = Tr::tr("Undo"),
          .icon = "undo",
          .keys = {"Ctrl+Z"},
          .run =
              [&] {
                  if (!tools.stepBack() && history.canUndo())
                      editor.document.goTo(history.position() - 1);
              },
          .needs = showsEdits
                   && Requirement(Tr::tr("There is nothing to undo"),
                                  [&] { return history.canUndo() || tools.isWaiting(); }),
          .currentText =
              [&history] {
                  return history.canUndo() ? Tr::tr("Undo %1").with(history.steps()[history.position()].label)
                                           : Tr::tr("Undo");
              },
          .keepsGesture = true},
         {.id = "edit.redo",
          .text = Tr::tr("Redo"),
          .icon = "redo",
          .keys = {"Ctrl+Shift+Z", "Ctrl+Y"},
          .run = [&] { editor.document.goTo(history.position() + 1); },
          .needs = showsEdits && Requirement(Tr::tr("There is nothing to redo"), [&] { return history.canRedo(); }),
          .currentText =
              [&history] {
                  return history.canRedo() ? Tr::tr("Redo %1").with(history.steps()[history.position() + 1].label)
                                           : Tr::tr("Redo");
              }}});
}

void addSelectionActions(Registrar& add, EditorContext& editor)
{
    using Commands = SelectionCommands;
    const auto current = [&all = editor.contributions.selectionCommands]() -> Commands* {
        const auto found = std::ranges::find_if(all, &Commands::apply);
        return found == all.end() ? nullptr : found->get();
    };
    const Requirement anywhere(Tr::tr("This works on the canvas and in tables"),
                               [current] { return current() != nullptr; });
    const auto able = [&](const QString& whyNot, bool (Commands::*can)() const) {
        return anywhere && Requirement(whyNot, [current, can] { return (current()->*can)(); });
    };
    const auto running = [current](auto run) { return [current, run] { std::invoke(run, *current()); }; };
    const Requirement selected = able(Tr::tr("Select something first"), &Commands::canCopy);
    const Requirement placed = able(Tr::tr("Select rooms, cells or objects first"), &Commands::canNudge);
    const auto cut = [](Commands& commands) {
        commands.copy();
        commands.remove();
    };
    add.actions(
        {Menu::Edit, 10},
        {{"edit.selection.cut", Tr::tr("Cut"), "", {"Ctrl+X"}, running(cut), selected},
         {"edit.selection.copy", Tr::tr("Copy"), "", {"Ctrl+C"}, running(&Commands::copy), selected},
         {"edit.selection.paste",
          Tr::tr("Paste"),
          "",
          {"Ctrl+V"},
          running(&Commands::paste),
          able(Tr::tr("Copy something first"), &Commands::canPaste)},
         {"edit.selection.duplicate", Tr::tr("Duplicate"), "", {"Ctrl+D"}, running(&Commands::duplicate), placed},
         {"edit.selection.remove",
          Tr::tr("Delete"),
          "",
          {"Delete"},
          running(&Commands::remove),
          able(Tr::tr("Select something first"), &Commands::canRemove)},
         {"edit.selection.all", Tr::tr("Select All"), "", {"Ctrl+A"}, running(&Commands::selectAll), anywhere}});

    const std::tuple<QString, Point, QString, QString> directions[] = {
        {"Left", {-1, 0}, Tr::tr("Nudge Left"), Tr::tr("Nudge Left a Pixel")},
        {"Right", {1, 0}, Tr::tr("Nudge Right"), Tr::tr("Nudge Right a Pixel")},
        {"Up", {0, -1}, Tr::tr("Nudge Up"), Tr::tr("Nudge Up a Pixel")},
        {"Down", {0, 1}, Tr::tr("Nudge Down"), Tr::tr("Nudge Down a Pixel")}};
    for (const bool byPixel : {false, true}) {
        for (const auto& [key, direction, text, pixelText] : directions)
            add.actions(
                {Menu::Edit, 30, Tr::tr("Nudge")},
                {{.id = "edit.nudge" + key + (byPixel ? "Pixel" : ""),
                  .text = byPixel ? pixelText : text,
                  .keys = {(byPixel ? "Shift+" : "") + key},
                  .run = running([byPixel, by = direction](Commands& commands) { commands.nudge(by, byPixel); }),
                  .needs = placed,
                  .quiet = true}});
    }
}

} // namespace

void addEditActions(Registrar& add, EditorContext& editor)
{
    addHistoryActions(add, editor);
    addSelectionActions(add, editor);
}

} // namespace rw::editor
