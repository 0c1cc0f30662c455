#include "editor/actions/action_registry.h"

#include <algorithm>

namespace rw::editor {

void ActionRegistry::addGroup(std::vector<EditorAction::Definition> group)
{
    group.front().startsGroup = !namesIn(group.front().name.section('.', 0, 0) + '.').isEmpty();
    for (EditorAction::Definition& definition : group) {
        Q_ASSERT(!names().contains(definition.name));
        auto* action = new EditorAction(std::move(definition), this);
        connect(action, &EditorAction::aboutToRun, this, &ActionRegistry::aboutToRun);
        connect(action, &EditorAction::ran, this, &ActionRegistry::ran);
        m_actions.push_back(action);
    }
}

QStringList ActionRegistry::menus()
{
    return {"&File",   "&Edit",    "&Room",   "&Site",  "&Layer", "&Paint", "Sta&mp",
            "&Object", "&Terrain", "&Assets", "Ta&ble", "&View",  "Pla&y",  "&Issues"};
}

QString ActionRegistry::keyOfMenu(const QString& title)
{
    return "Alt+" + title.section('&', 1).left(1).toUpper();
}

std::vector<EditorAction*> ActionRegistry::inMenuOrder() const
{
    const QStringList titles = menus().replaceInStrings("&", "");
    std::vector<EditorAction*> sorted = m_actions;
    std::ranges::stable_sort(sorted, {}, [&](const EditorAction* action) { return titles.indexOf(action->menu()); });
    return sorted;
}

QStringList ActionRegistry::namesIn(const QString& prefix) const
{
    QStringList found;
    for (const EditorAction* action : m_actions) {
        if (action->name().startsWith(prefix))
            found.append(action->name());
    }
    return found;
}

EditorAction* ActionRegistry::named(const QString& name) const
{
    const auto found = std::ranges::find(m_actions, name, &EditorAction::name);
    return found == m_actions.end() ? nullptr : *found;
}

void ActionRegistry::refresh(bool blocked)
{
    for (EditorAction* action : m_actions)
        action->refresh(blocked);
}

} // namespace rw::editor
