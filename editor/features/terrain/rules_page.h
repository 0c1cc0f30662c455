#pragma once

#include "editor/api/edited_art.h"

namespace rw::editor {

/// A rule set: its rules, the pattern and tiles of the chosen one, and the wizard that makes rules from a block of
/// tiles.
class RulesPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(bool showsWizard READ showsWizard NOTIFY changed)
    Q_PROPERTY(QString wizardNote READ wizardNote NOTIFY changed)
    Q_PROPERTY(int patternSide READ patternSide NOTIFY changed)
    Q_PROPERTY(QSizeF patternSize READ patternSize NOTIFY changed)
    Q_PROPERTY(QList<QPointF> patternPlaces READ patternPlaces NOTIFY changed)
    Q_PROPERTY(rw::editor::RowModel* layouts MEMBER m_layouts CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* pattern MEMBER m_pattern CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* sample MEMBER m_sample CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* outcomes MEMBER m_outcomes CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* adders MEMBER m_adders CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* rules MEMBER m_rules CONSTANT)

public:
    RulesPage(EditorContext& editor, const std::string& nameOrId);

    std::string name() const override { return m_art.id(); }
    QString title() const override { return m_art.title(); }
    QString hint() const override;
    void addFields(Form& form) override;

    bool showsWizard() const { return m_wizard || title().isEmpty() || m_art.thing().rules.empty(); }
    QString wizardNote() const;
    /// Counted in cells, as the set's lattice lays them out. A cell that is not shown has a place below 0.
    QSizeF patternSize() const;
    QList<QPointF> patternPlaces() const;
    int patternSide() const { return 2 * (m_art.thing().stacks ? stackedPatternRadius : patternRadius) + 1; }

private:
    std::vector<Row> buttons() override;
    std::ptrdiff_t index() const;
    const Rule& rule() const { return *m_art.thing().rules[index()]; }
    Changer<Rule> ruleChanger() const;
    void addRuleFields(Form& form) const;
    void editPattern(Point offset, bool negated);
    void useLayout(const RuleSet& made);

    // These are in rules_page_fields.cpp.
    void addConditionFields(Form& form) const;
    void addPlacementFields(Form& form) const;
    void addGroupFields(Form& form) const;

    // These are in rules_page_rows.cpp.
    std::vector<Row> layoutRows();
    std::vector<Row> patternRows();
    std::vector<Row> sampleRows();
    std::vector<Row> outcomeRows();
    std::vector<Row> adderRows();
    std::vector<Row> ruleRows();

    EditedArt<RuleSet> m_art;
    Id m_current;
    bool m_wizard = false;
    RowModel* m_layouts = newRows([this] { return showsWizard() ? layoutRows() : std::vector<Row>(); });
    RowModel* m_pattern = newRows([this] { return showsWizard() ? std::vector<Row>() : patternRows(); });
    RowModel* m_sample = newRows([this] { return showsWizard() ? std::vector<Row>() : sampleRows(); });
    RowModel* m_outcomes = newRows([this] { return showsWizard() ? std::vector<Row>() : outcomeRows(); });
    RowModel* m_adders = newRows([this] { return showsWizard() ? std::vector<Row>() : adderRows(); });
    RowModel* m_rules = newRows([this] { return ruleRows(); });
};

} // namespace rw::editor
