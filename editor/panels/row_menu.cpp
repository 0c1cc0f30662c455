#include "editor/panels/row_menu.h"

#include "editor/shell/workspace.h"

namespace rw::editor {

std::vector<Row> menuOf(const Row& row)
{
    std::vector<Row> lines;
    for (int button = 0; button < row.look.tips.size(); ++button) {
        if (!row.look.tips[button].isEmpty())
            lines.push_back(menuRow(row.look.tips[button], [press = row.pressButton, button] { press(button); }));
    }
    if (row.menu)
        std::ranges::move(row.menu(), std::back_inserter(lines));
    return lines;
}

Row actionRow(Workspace& app, const QString& name)
{
    EditorAction* action = app.actions.named(name);
    return {.look = {.label = action->text(),
                     .detail = action->keyText(),
                     .iconName = action->icon(),
                     .dimmed = !action->isEnabled()},
            .click = [&app, action] {
                if (!action->isEnabled())
                    app.messages.refuse(
                        {fmt::format("'{}' has nothing to work on here", action->title().toStdString())});
                action->trigger();
            }};
}

Row menuRow(const QString& text, std::function<void()> action)
{
    return {.look = {.label = text}, .click = std::move(action)};
}

} // namespace rw::editor
