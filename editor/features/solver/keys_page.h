#pragma once

#include "editor/api/editor_context.h"
#include "editor/features/solver/solver_runner.h"

namespace rw::editor {

/// The verdict, and the order in which keys open the world.
class KeysPage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(QString assumptions READ assumptions CONSTANT)
    Q_PROPERTY(QSize grid MEMBER m_grid NOTIFY changed)
    Q_PROPERTY(int gap MEMBER gap CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* cards READ cards CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* arrows READ arrows CONSTANT)

public:
    static constexpr int gap = 36;
    KeysPage(EditorContext& editor, const SolverRunner& solver);
    QString title() const override;
    QString hint() const override;
    QString verdict() const { return m_solver.verdict(); }
    /// A card's column is its `indent`, and its row its `share`.
    RowModel* cards() { return &m_cards; }
    RowModel* arrows() { return &m_arrows; }
    static QString assumptions();

private:
    std::vector<Row> buttons() override;
    void prepare() override;
    const SolverRunner& m_solver;
    QSize m_grid;
    RowModel m_cards;
    RowModel m_arrows;
};

} // namespace rw::editor
