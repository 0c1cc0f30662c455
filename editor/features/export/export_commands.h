#pragma once

#include "editor/document/document.h"
#include "editor/document/task.h"
#include "editor/ui/form.h"

namespace rw {
class Exporter;
}

namespace rw::editor {

/// Exporting from the window.
class ExportCommands : public QObject {

public:
    ExportCommands(Document& document, Task& task, Messages& messages);

    void chooseExport();
    /// Runs the project's export targets, or with none asks for one.
    void exportTargets();

private:
    void exportInto(const QString& folder, int formatIndex, bool remember);
    void runExports(const std::vector<ExportTarget>& targets, Clobber clobber = Clobber::Ask);

    Document& m_document;
    Task& m_task;
    Messages& m_messages;
    std::shared_ptr<Exporter> m_exporter;
    int m_format = 0;
    QString m_exportFolder;
};

/// The export targets of the project.
void addExportFields(Form& form, const Settings& settings);

} // namespace rw::editor
