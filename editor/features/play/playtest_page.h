#pragma once

#include "editor/api/editor_context.h"
#include "editor/features/play/playtest_runner.h"

namespace rw::editor {

class PlaytestPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QString outcome READ outcome NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY changed)
    Q_PROPERTY(rw::editor::RowModel* steps MEMBER m_steps CONSTANT)

public:
    PlaytestPage(EditorContext& editor, const PlaytestRunner& playtests, const std::string& nameOrId);
    std::string name() const override { return m_id.text(); }
    QString title() const override;
    QString hint() const override;
    std::vector<Row> buttons() override;
    QString outcome() const;
    QString note() const;
    void addFields(Form& form) override;

private:
    const Playtest& own() const { return *withNameOrId(project().playtests, name()); }

    std::vector<Row> stepRows();
    Changer<Playtest> changer() const;
    Result<Project> withActions(const std::function<void(std::vector<Json>&)>& change) const;
    void addChosenAction(Form& form);
    const PlaytestRunner& m_playtests;
    Id m_id;
    std::size_t m_chosen = 0;
    RowModel* m_steps = newRows([this] { return stepRows(); });
};

} // namespace rw::editor
