#pragma once

#include "editor/api/editor_context.h"

namespace rw::editor {

/// The list of all that the project holds, in the sections that features have added.
class ProjectPanel {
public:
    explicit ProjectPanel(EditorContext& editor);

    RowModel rows;

    /// The ids of the sections that show only their headings.
    const QStringList& folded() const { return m_folded; }
    void setFolded(const QStringList& sections);

private:
    std::vector<Row> makeRows();

    EditorContext& m_editor;
    QStringList m_folded;
};

} // namespace rw::editor
