#pragma once

#include "editor/panels/row_model.h"

#include <QThreadPool>

namespace rw::editor {

class Workspace;

/// The box that finds commands, things by name, issues, and what rooms and registries hold.
class Search : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(rw::editor::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString invitation READ invitation NOTIFY wanted)

public:
    enum class Scope { Everything, Project };

    explicit Search(Workspace& app);

    RowModel* rows() { return &m_rows; }
    QString invitation() const;
    void open(Scope scope);
    /// Names are listed at once. Contents are searched on another thread, and follow them.
    Q_INVOKABLE void ask(const QString& query);

signals:
    void wanted();

private:
    Workspace& m_app;
    Scope m_scope = Scope::Everything;
    RowModel m_rows;
    int m_asked = 0;
    QThreadPool m_pool;
};

} // namespace rw::editor
