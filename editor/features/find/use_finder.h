#pragma once

#include "editor/api/editor_context.h"
#include "editor/ui/tr.h"

namespace rw::editor {

/// What is behind the Find panel: every use of a tile, a terrain type, a class or a value, and replacing them all.
class UseFinder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(int kind READ kind WRITE setKind NOTIFY changed)
    Q_PROPERTY(QString property READ propertyName WRITE setPropertyName NOTIFY changed)
    Q_PROPERTY(QStringList choices READ choices NOTIFY changed)
    Q_PROPERTY(rw::editor::RowModel* operands READ operands CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* uses READ uses CONSTANT)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(bool canReplace READ canReplace NOTIFY changed)

public:
    /// In the order of the alternatives of UseQuery.
    enum Kind { Tiles, Terrain, Classes, Values };
    Q_ENUM(Kind)

    explicit UseFinder(EditorContext& editor);

    int kind() const { return m_kind; }
    void setKind(int kind);
    QString propertyName() const { return toQt(std::get<ValueUse>(m_operands[Values][0]).property); }
    void setPropertyName(const QString& name);
    /// The terrain types or classes that there are.
    QStringList choices() const;
    /// Two rows: what is sought, and what would take its place.
    RowModel* operands() { return &m_operandRows; }
    Q_INVOKABLE void setOperand(int which, const QString& text);
    RowModel* uses() { return &m_uses; }
    bool canReplace() const;
    Q_INVOKABLE void replaceAll();

    /// Looks for whatever the designer is working with: the palette's tile, terrain type or class.
    void findCurrent();
    void find(const UseQuery& query);
    void showUsesOfRow(const CellLocation& row);

signals:
    void changed();

private:
    const UseQuery& sought() const { return m_operands[m_kind][0]; }
    void takePaletteTile(int which);
    void showOperands();
    void search();
    void showUses(const std::vector<FoundUse>& found, const Phrase& summary);

    EditorContext& m_editor;
    int m_kind = Tiles;
    std::array<std::array<UseQuery, 2>, 4> m_operands;
    bool m_follows = false; ///< Whether the list is made again after each edit.
    std::size_t m_count = 0;
    QString m_summary;
    RowModel m_operandRows;
    RowModel m_uses;
    BackgroundJob<std::vector<FoundUse>> m_job;
};

} // namespace rw::editor
