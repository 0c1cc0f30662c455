#pragma once

#include "core/edit/script_edits.h"
#include "core/render/qt_types.h"
#include "editor/api/tab_page.h"
#include "editor/features/scripts/script_parts.h"

namespace rw::editor {

/// A row of Events, as a list of commands.
class EventPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* fields MEMBER m_fields CONSTANT)

public:
    EventPage(EditorContext& editor, std::string event) : TabPage(editor), m_event(std::move(event)) {}

    std::string name() const override { return m_event; }
    QString title() const override { return rowOfEvent(project(), m_event) ? toQt(m_event) : QString(); }

private:
    std::string m_event;
    RowModel* m_fields = newRows([this] {
        Form form = m_editor.newForm();
        addEventFields(form, m_editor, m_event);
        return form.takeRows();
    });
};

} // namespace rw::editor
