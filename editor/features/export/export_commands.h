#pragma once

#include "editor/api/editor_context.h"

namespace rw {
class Exporter;
}

namespace rw::editor {

/// Exporting from the window.
class ExportCommands : public QObject {

public:
    explicit ExportCommands(EditorContext& editor);

    void chooseExport();
    /// Runs the project's export targets, or with none asks for one.
    void exportTargets();

private:
    void exportInto(const QString& folder, const std::string& format, bool remember);
    void runExports(const std::vector<ExportTarget>& targets, Clobber clobber = Clobber::Ask);

    EditorContext& m_editor;
    Document& m_document;
    Task& m_task;
    Messages& m_messages;
    std::shared_ptr<Exporter> m_exporter;
    std::string m_format = "json";
    QString m_exportFolder;
};

/// The export targets of the project.
void addExportFields(Form& form, const Project& shown);

} // namespace rw::editor
