#pragma once

#include "core/edit/project_search.h"
#include "editor/document/background_job.h"
#include "editor/ui/row_model.h"

#include <QObject>
#include <QThreadPool>

namespace rw::editor {

class EditorContext;

/// The box that finds commands, things by name, issues, and what rooms and registries hold.
class Search : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString invitation READ invitation NOTIFY wanted)

public:
    enum class Scope { Everything, Project };

    explicit Search(EditorContext& editor) : m_editor(editor) {}

    RowModel* rows() { return &m_rows; }
    QString invitation() const;
    void open(Scope scope);
    /// Names are listed at once. Contents are searched on another thread, and follow them.
    Q_INVOKABLE void ask(const QString& query);

signals:
    void wanted();

private:
    EditorContext& m_editor;
    Scope m_scope = Scope::Everything;
    RowModel m_rows;
    BackgroundJob<std::vector<SearchHit>> m_contents;
};

} // namespace rw::editor
