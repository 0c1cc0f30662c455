#include "editor/api/action_registry.h"

#include "editor/ui/tr.h"

#include <QJSEngine>
#include <QQmlEngine>

namespace rw::editor {

namespace {

QStringList linesWhere(const std::vector<EditorAction*>& actions,
                       const std::function<QString(const EditorAction&)>& lineOf)
{
    QStringList lines;
    const MenuPlace* last = nullptr;
    for (const EditorAction* action : actions) {
        const QString line = lineOf(*action);
        if (line.isEmpty() || lines.contains(line))
            continue;
        if (last && (last->menu != action->place().menu || last->order / 10 != action->place().order / 10))
            lines.append("-");
        last = &action->place();
        lines.append(line);
    }
    return lines;
}

QKeySequence sequenceOf(int key, Qt::KeyboardModifiers modifiers)
{
    return QKeyCombination(modifiers & ~Qt::KeypadModifier, static_cast<Qt::Key>(key));
}

} // namespace

ActionRegistry::ActionRegistry(Messages& messages) : m_messages(messages), m_none(new EditorAction({}, {}, this)) {}

ActionRegistry* ActionRegistry::create(QQmlEngine* engine, QJSEngine*)
{
    auto* registry = engine->property("actions").value<ActionRegistry*>();
    QJSEngine::setObjectOwnership(registry, QJSEngine::CppOwnership);
    return registry;
}

void ActionRegistry::add(const MenuPlace& place, std::vector<ActionDefinition> group)
{
    const auto rank = [](const EditorAction* action) { return std::pair(action->place().menu, action->place().order); };
    for (ActionDefinition& definition : group) {
        assert(!m_byId.contains(definition.id));
        auto* action = new EditorAction(std::move(definition), place, this);
        connect(action, &EditorAction::aboutToRun, this, [this, action] { emit aboutToRun(action); });
        connect(action, &EditorAction::ran, this, &ActionRegistry::ran);
        connect(action, &EditorAction::refused, this, [this, action] {
            m_messages.refuse(Tr::tr("%1: %2").with(action->title().remove(u'…'), action->obstacle()));
        });
        m_actions.insert(std::ranges::upper_bound(m_actions, rank(action), {}, rank), action);
        m_byId[action->id()] = action;
    }
}

void ActionRegistry::replace(const QString& prefix, const MenuPlace& place, std::vector<ActionDefinition> group)
{
    // They are not deleted, since a list that is open may still show them.
    std::erase_if(m_actions, [&](const EditorAction* action) {
        return action->id().startsWith(prefix) && m_byId.remove(action->id());
    });
    add(place, std::move(group));
    emit commandsChanged();
}

EditorAction* ActionRegistry::named(const QString& id) const
{
    return m_byId.value(id, m_none);
}

QStringList ActionRegistry::commands() const
{
    return idsIn({});
}

QStringList ActionRegistry::idsIn(const QString& prefix) const
{
    QStringList ids;
    for (const EditorAction* action : m_actions) {
        if (action->definition().scope.isEmpty() && action->id().startsWith(prefix))
            ids.append(action->id());
    }
    return ids;
}

Row ActionRegistry::rowOf(const QString& id) const
{
    EditorAction* action = named(id);
    return {.look = {.label = action->text(),
                     .detail = action->keyText(),
                     .iconName = action->icon(),
                     .dimmed = !action->isEnabled(),
                     .tips = {action->obstacle()}},
            .click = [action] { action->trigger(); }};
}

QStringList ActionRegistry::menuTitles()
{
    return {Tr::tr("&File"),   Tr::tr("&Edit"), Tr::tr("&View"), Tr::tr("&World"), Tr::tr("&Room"),
            Tr::tr("&Assets"), Tr::tr("&Data"), Tr::tr("&Play"), Tr::tr("&Tools"), Tr::tr("&Help")};
}

QString ActionRegistry::keyOfMenu(int menu) const
{
    const QString key = "Alt+" + menuTitles().value(menu).section('&', 1).left(1).toUpper();
    return std::ranges::any_of(m_actions, [&](const EditorAction* action) { return action->boundKeys().contains(key); })
               ? QString()
               : key;
}

QString ActionRegistry::pathOf(const EditorAction& action)
{
    QStringList parts{action.definition().scope, menuTitles().value(static_cast<int>(action.place().menu)).remove('&'),
                      action.place().submenu};
    parts.removeAll(QString());
    return parts.join(" ▸ ");
}

QStringList ActionRegistry::linesOf(int menu, const QString& submenu) const
{
    return linesWhere(m_actions, [&](const EditorAction& action) {
        const MenuPlace& place = action.place();
        return static_cast<int>(place.menu) != menu ? QString()
               : place.submenu == submenu           ? action.id()
               : submenu.isEmpty()                  ? '>' + place.submenu
                                                    : QString();
    });
}

QStringList ActionRegistry::linesIn(const QString& prefix) const
{
    return linesWhere(m_actions, [&](const EditorAction& action) {
        return action.id().startsWith(prefix) ? action.id() : QString();
    });
}

bool ActionRegistry::isKeyOf(const QString& id, int key, int modifiers) const
{
    const QList<QKeySequence>& keys = named(id)->boundKeys();
    const auto held = Qt::KeyboardModifiers::fromInt(modifiers);
    return keys.contains(sequenceOf(key, held)) || keys.contains(sequenceOf(key, held & ~Qt::ShiftModifier));
}

void ActionRegistry::explainKey(int key, Qt::KeyboardModifiers modifiers) const
{
    const auto hasKey = [pressed = sequenceOf(key, modifiers)](const EditorAction* action) {
        return action->definition().scope.isEmpty() && action->boundKeys().contains(pressed);
    };
    const auto found = std::ranges::find_if(m_actions, hasKey);
    if (found != m_actions.end() && std::ranges::none_of(m_actions, [&](const EditorAction* action) {
            return hasKey(action) && (action->isEnabled() || action->definition().quiet);
        }))
        emit(*found)->refused();
}

void ActionRegistry::refresh(const QString& blockedBy)
{
    for (EditorAction* action : m_actions)
        action->refresh(blockedBy);
}

} // namespace rw::editor
