#pragma once

#include "editor/api/editor_context.h"
#include "editor/features/issues/issue_board.h"

namespace rw::editor {

class ProgressPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* charts MEMBER m_charts CONSTANT)

public:
    ProgressPage(EditorContext& editor, IssueBoard& board);
    QString title() const override;
    QString hint() const override;

private:
    std::vector<Row> chartRows();
    IssueBoard& m_board;
    RowModel* m_charts = newRows([this] { return chartRows(); });
};

} // namespace rw::editor
