#pragma once

#include "editor/api/tab_page.h"
#include "editor/ui/form.h"

namespace rw::editor {

class BackupsPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* backups MEMBER m_backups CONSTANT)

public:
    using TabPage::TabPage;

    QString title() const override;
    QString hint() const override;
    void addFields(Form& form) override;

private:
    std::vector<Row> backupRows();

    RowModel* m_backups = newRows([this] { return backupRows(); });
};

} // namespace rw::editor
