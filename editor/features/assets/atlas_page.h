#pragma once

#include "editor/document/background_job.h"
#include "editor/ui/form.h"
#include "exporters/atlas/atlas_export.h"

namespace rw::editor {

class AtlasTabPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* sheets MEMBER m_sheets CONSTANT)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    using TabPage::TabPage;
    QString title() const override;
    QString hint() const override;
    std::vector<Row> buttons() override;
    QString summary() const;
    void addFields(Form& form) override;

private:
    bool isPacked() const { return m_packed && !m_packing.isBusy(); }

    void prepare() override;
    std::vector<Row> sheetRows() const;
    AtlasOptions m_options;
    std::optional<std::pair<Project, AtlasOptions>> m_packed; ///< What the atlas is of, or is being made of.
    Result<Atlas> m_atlas;
    RowModel* m_sheets = newRows([this] { return sheetRows(); });
    BackgroundJob<Result<Atlas>> m_packing;
};

} // namespace rw::editor
