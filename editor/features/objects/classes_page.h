#pragma once

#include "core/edit/class_edits.h"
#include "editor/ui/form.h"

namespace rw::editor {

class ClassesPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* own MEMBER m_own CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* builtIn MEMBER m_builtIn CONSTANT)

public:
    using TabPage::TabPage;
    QString title() const override;
    QString hint() const override;
    void reveal(const std::string& name) override { m_current = name; }

    std::vector<Row> buttons() override;
    void addFields(Form& form) override;

private:
    Changer<ObjectClass> changer() const;
    std::vector<Row> cards(bool builtIn);
    void addField(Form& form, const Field& field, std::size_t index) const;
    std::string m_current;
    RowModel* m_own = newRows([this] { return cards(false); });
    RowModel* m_builtIn = newRows([this] { return cards(true); });
};

} // namespace rw::editor
