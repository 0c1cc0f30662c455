#pragma once

#include "core/terrain/dungeon.h"
#include "editor/ui/form.h"

namespace rw::editor {

class DungeonPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* preview MEMBER m_preview CONSTANT)
    Q_PROPERTY(QString fault MEMBER m_fault NOTIFY changed)

public:
    using TabPage::TabPage;
    QString title() const override;
    QString hint() const override;
    std::vector<Row> buttons() override;
    std::vector<Row> previewRows();
    void addFields(Form& form) override;

private:
    const Result<Dungeon>& dungeon();
    void make(Subject::Kind kind);
    DungeonOptions m_options;
    std::optional<DungeonOptions> m_madeFrom;
    std::shared_ptr<const Result<Dungeon>> m_made;
    QString m_fault;
    RowModel* m_preview = newRows([this] { return previewRows(); });
};

} // namespace rw::editor
