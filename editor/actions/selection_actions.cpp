#include "core/edit/object_edits.h"
#include "editor/actions/selection_commands.h"
#include "editor/actions/standard_actions.h"
#include "editor/shell/workspace.h"

namespace rw::editor {

void addSelectionActions(Workspace& app)
{
    using Commands = SelectionCommands;
    const std::vector all{makeInstanceCommands(app), makeContentCommands(app), makeTableCommands(app)};
    const auto current = [all]() -> Commands* {
        const auto found = std::ranges::find_if(all, &Commands::apply);
        return found == all.end() ? nullptr : found->get();
    };
    const auto action = [current](const QString& name, const QString& text, const QString& key,
                                  bool (Commands::*can)() const, const auto& run) {
        return EditorAction::Definition{"edit." + name,
                                        text,
                                        "",
                                        {key},
                                        [current, run] { std::invoke(run, *current()); },
                                        [current, can] { return current() && (current()->*can)(); }};
    };
    const auto cut = [](Commands& commands) {
        commands.copy();
        commands.remove();
    };
    app.actions.addGroup({
        action("selection.cut", "Cut", "Ctrl+X", &Commands::canCopy, cut),
        action("selection.copy", "Copy", "Ctrl+C", &Commands::canCopy, &Commands::copy),
        action("selection.paste", "Paste", "Ctrl+V", &Commands::canPaste, &Commands::paste),
        action("selection.duplicate", "Duplicate", "Ctrl+D", &Commands::canNudge, &Commands::duplicate),
        action("selection.remove", "Delete", "Delete", &Commands::canRemove, &Commands::remove),
        action("selection.all", "Select All", "Ctrl+A", &Commands::apply, &Commands::selectAll),
    });

    const auto restack = [&app](bool toTop) {
        return [&app, toTop] {
            app.document.apply(
                toTop ? "Bring objects to the front" : "Send objects to the back",
                restackObjects(app.document.committed(), app.view.selected()->room, app.inRoom.objectIds(), toTop));
        };
    };
    const auto hasObjects = [&app] { return app.isEditingRoom() && !app.inRoom.objects().empty(); };
    app.actions.addGroup(
        {{"edit.selection.raise", "Bring Objects to the Front", "", {"Ctrl+]"}, restack(true), hasObjects},
         {"edit.selection.lower", "Send Objects to the Back", "", {"Ctrl+["}, restack(false), hasObjects}});

    std::vector<EditorAction::Definition> nudges;
    const std::pair<QString, Point> directions[] = {
        {"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}};
    for (const bool byPixel : {false, true}) {
        for (const auto& [word, direction] : directions)
            nudges.push_back(action("nudge" + word + (byPixel ? "Pixel" : ""),
                                    "Nudge " + word + (byPixel ? " a Pixel" : ""), (byPixel ? "Shift+" : "") + word,
                                    &Commands::canNudge,
                                    [byPixel, by = direction](Commands& commands) { commands.nudge(by, byPixel); }));
    }
    app.actions.addGroup(std::move(nudges));
}

} // namespace rw::editor
