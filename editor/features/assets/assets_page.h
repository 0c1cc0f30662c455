#pragma once

#include "core/store/files.h"
#include "editor/ui/form.h"

#include <QImage>

#include <set>

namespace rw::editor {

class AssetsPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* cards MEMBER m_cards CONSTANT)
    Q_PROPERTY(QString search MEMBER m_search WRITE setSearch NOTIFY changed)

public:
    using TabPage::TabPage;
    ~AssetsPage() override;
    QString title() const override;
    QString hint() const override;
    void setSearch(const QString& words);
    void reveal(const std::string& name) override { m_chosen = {name}; }

    std::vector<Row> buttons() override;

    void addFields(Form& form) override;

private:
    /// Those that are there, and those that should be.
    std::set<std::string> allFiles() const;
    QImage imageOf(const std::string& file) const;
    std::string stem() const { return Path(m_chosen.front()).stem().string(); }

    std::vector<Row> cardRows();
    void makeTileset(bool collection);
    void makeSprite();
    void open(const std::string& file);
    void preview(const std::string& file);
    std::vector<std::string> m_chosen;
    std::string m_previewed;
    QString m_search;
    RowModel* m_cards = newRows([this] { return cardRows(); });
};

} // namespace rw::editor
