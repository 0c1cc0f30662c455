#include "editor/session/export_commands.h"

#include "core/base/text.h"
#include "core/render/qt_types.h"
#include "editor/session/paths.h"
#include "exporters/export.h"

namespace rw::editor {

ExportCommands::ExportCommands(Document& document, Task& task, Messages& messages)
    : m_document(document), m_task(task), m_messages(messages), m_exporter(std::make_shared<Exporter>())
{
    connect(&document, &Document::replaced, this, [this] {
        m_exportFolder.clear();
        setReport({});
    });
}

QStringList ExportCommands::formats()
{
    QStringList names;
    for (const ExportFormat& format : exportFormats())
        names.append(toQt(fmt::format("{} ({})", format.description, format.name)));
    return names;
}

void ExportCommands::chooseExport()
{
    const std::optional<Document::Home>& home = m_document.home();
    if (m_exportFolder.isEmpty())
        m_exportFolder = home ? shownPath(home->folder / "export")
                              : suggestedFolder(m_document.project().settings->name + "-export");
    emit askForExportFolder(m_exportFolder, home.has_value());
}

void ExportCommands::exportInto(const QString& folder, int formatIndex, bool remember)
{
    m_exportFolder = folder;
    ExportTarget target{std::string(exportFormats()[formatIndex].name), typedPath(folder).string()};
    if (const std::optional<Document::Home>& home = m_document.home(); remember && home) {
        target.folder = Path(target.folder).lexically_proximate(realPath(home->folder)).generic_string();
        Settings settings = *m_document.committed().settings;
        if (std::ranges::count(settings.exports, target) == 0)
            settings.exports.push_back(target);
        m_document.apply("Add an export target", m_document.committed().with(std::move(settings)));
    }
    runExports({target});
}

void ExportCommands::exportTargets()
{
    const std::vector<ExportTarget> targets = m_document.committed().settings->exports;
    targets.empty() || !m_document.home() ? chooseExport() : runExports(targets);
}

void ExportCommands::runExports(const std::vector<ExportTarget>& targets, Clobber clobber)
{
    const Path base = m_document.home() ? m_document.home()->folder : Path();
    m_task.start(
        "Exporting", Task::Cancel::Refused,
        [this, targets, base, clobber, project = m_document.committed()]() -> Task::Finish {
            const Result<Exported> result = m_exporter->run(project, targets, base, clobber);
            if (!result)
                return [this, error = result.error()] { m_messages.alert("Nothing was exported", error); };
            if (!result->inTheWay.empty())
                return [this, targets, files = result->inTheWay] {
                    m_messages.confirmReplacing(files, [this, targets] { runExports(targets, Clobber::BackUp); });
                };
            std::size_t written = 0;
            for (const Outputs::Count& count : result->files)
                written += count.written;
            const std::string where = targets.size() == 1 ? (base / targets[0].folder).lexically_normal().string()
                                                          : countOf(targets.size(), "folder");
            return [this, warnings = result->warnings,
                    done = written == 0 ? "Nothing had changed in " + where
                                        : fmt::format("Wrote {} to {}", countOf(written, "file"), where)] {
                setReport(warnings);
                m_messages.inform(done, warnings);
            };
        });
}

void ExportCommands::setReport(Warnings warnings)
{
    m_report = std::move(warnings);
    emit reportChanged();
}

} // namespace rw::editor
