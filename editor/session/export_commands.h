#pragma once

#include "editor/session/document.h"
#include "editor/session/task.h"

namespace rw {
class Exporter;
}

namespace rw::editor {

/// Exporting from the window. It asks for a folder by signal, and the dialog calls back with it.
class ExportCommands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(QStringList formats READ formats CONSTANT)

public:
    ExportCommands(Document& document, Task& task, Messages& messages);

    static QStringList formats();

    void chooseExport();
    /// Runs the project's export targets, or with none asks for one.
    void exportTargets();
    Q_INVOKABLE void exportInto(const QString& folder, int formatIndex, bool remember);
    /// What the last export warned of.
    const Warnings& report() const { return m_report; }

signals:
    void askForExportFolder(const QString& suggestion, bool canRemember);
    void reportChanged();

private:
    void runExports(const std::vector<ExportTarget>& targets, Clobber clobber = Clobber::Ask);
    void setReport(Warnings warnings);

    Document& m_document;
    Task& m_task;
    Messages& m_messages;
    std::shared_ptr<Exporter> m_exporter;
    Warnings m_report;
    QString m_exportFolder;
};

} // namespace rw::editor
