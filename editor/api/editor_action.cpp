#include "editor/api/editor_action.h"

namespace rw::editor {

EditorAction::EditorAction(ActionDefinition definition, MenuPlace place, QObject* parent)
    : QObject(parent), m_definition(std::move(definition)), m_place(std::move(place)), m_text(m_definition.text)
{
}

void EditorAction::bind(const QList<QKeySequence>& keys)
{
    if (std::exchange(m_keys, keys) != keys)
        emit keysChanged();
}

void EditorAction::trigger()
{
    // This commits what is being typed in a field, which may change whether the action can run.
    emit aboutToRun();
    if (!isEnabled())
        emit refused();
    else if (m_definition.run)
        m_definition.run();
    emit ran();
}

void EditorAction::refresh(const QString& blockedBy)
{
    const auto before = std::tuple(m_text, m_obstacle, m_checked);
    m_text = m_definition.currentText ? m_definition.currentText() : m_definition.text;
    m_obstacle = blockedBy.isEmpty() ? m_definition.needs.obstacle() : blockedBy;
    m_checked = m_definition.checked && m_definition.checked();
    if (before != std::tuple(m_text, m_obstacle, m_checked))
        emit changed();
}

} // namespace rw::editor
