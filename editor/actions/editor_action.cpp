#include "editor/actions/editor_action.h"
#include "editor/session/words.h"

namespace rw::editor {

EditorAction::EditorAction(Definition definition, QObject* parent)
    : QObject(parent), m_definition(std::move(definition))
{
    refresh(false);
}

void EditorAction::bind(const QList<QKeySequence>& keys)
{
    if (std::exchange(m_keys, keys) != keys)
        emit keysChanged();
}

QString EditorAction::menu() const
{
    return capitalised(name().section('.', 0, 0));
}

bool EditorAction::repeats() const
{
    return menu() != "Play" || name() == "play.step" || name() == "play.back";
}

void EditorAction::trigger()
{
    // This commits what is being typed in a field, which may change whether the action can run.
    emit aboutToRun(name());
    if (m_enabled)
        m_definition.run();
    emit ran();
}

void EditorAction::refresh(bool blocked)
{
    const auto before = std::tuple(m_text, m_enabled, m_checked);
    m_text = m_definition.currentText ? m_definition.currentText() : m_definition.text;
    m_enabled = !blocked && (!m_definition.enabled || m_definition.enabled());
    m_checked = m_definition.checked && m_definition.checked();
    if (before != std::tuple(m_text, m_enabled, m_checked))
        emit changed();
}

} // namespace rw::editor
