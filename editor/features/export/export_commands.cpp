#include "editor/features/export/export_commands.h"

#include "core/base/text.h"
#include "core/render/qt_types.h"
#include "editor/api/script_host.h"
#include "editor/document/paths.h"
#include "editor/scripting/tools.h"
#include "editor/ui/tr.h"
#include "exporters/export.h"
#include "importers/export_formats.h"

namespace rw::editor {

ExportCommands::ExportCommands(EditorContext& editor)
    : m_editor(editor),
      m_document(editor.document),
      m_task(editor.task),
      m_messages(editor.messages),
      m_exporter(std::make_shared<Exporter>())
{
    connect(&m_document, &Document::replaced, this, [this] { m_exportFolder.clear(); });
}

void ExportCommands::chooseExport()
{
    const std::optional<Document::Home>& home = m_document.home();
    if (m_exportFolder.isEmpty())
        m_exportFolder = home ? shownPath(home->folder / "export")
                              : suggestedFolder(m_document.project().settings->name + "-export");
    using Kind = Prompt::Field::Kind;
    QStringList formats;
    const ExportFormats all = tools::exportFormatsOf(m_document.committed());
    for (const ExportFormat& format : all)
        formats.append(Phrase("%1 (%2)").with(format.description, format.name));
    const std::ptrdiff_t last = (std::ranges::find(all, m_format, &ExportFormat::name) - all.begin()) % std::ssize(all);
    Prompt question{
        Tr::tr("Export"),
        Tr::tr("Writes the whole project, unsaved edits included. It asks before it replaces a file that it did not "
               "write."),
        Tr::tr("Export"),
        {{"choice:Format", Tr::tr("Format"), Kind::Choice, QString::number(last), formats},
         {"folderField", Tr::tr("Folder"), Kind::Folder, m_exportFolder}},
        [this, all](const QStringList& answers) {
            exportInto(answers[1], all[answers[0].toInt()].name, answers.value(2) == "true");
        }};
    if (home)
        question.fields.push_back(
            {"folderOption", Tr::tr("Keep as an export target, for Export and the command line"), Kind::Check, "true"});
    m_messages.prompt(question);
}

void ExportCommands::exportInto(const QString& folder, const std::string& format, bool remember)
{
    m_exportFolder = folder;
    m_format = format;
    ExportTarget target{format, typedPath(folder).string()};
    if (const std::optional<Document::Home>& home = m_document.home(); remember && home) {
        target.folder = Path(target.folder).lexically_proximate(realPath(home->folder)).generic_string();
        Settings settings = *m_document.committed().settings;
        // The folder that is offered may have become that of other formats.
        if (target.folder == "export" && std::ranges::count(settings.exports, target) == 0
            && std::ranges::any_of(settings.exports,
                                   [](const ExportTarget& each) { return *Path(each.folder).begin() == "export"; }))
            target.folder += '/' + target.format;
        if (std::ranges::count(settings.exports, target) == 0)
            settings.exports.push_back(target);
        m_document.apply(Tr::tr("Add an export target"), m_document.committed().with(std::move(settings)));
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
    m_exporter->setFormats(tools::exportFormatsOf(m_document.committed(), scriptHostOf(m_editor)));
    const bool runsScripts = std::ranges::any_of(
        targets, [](const ExportTarget& each) { return !findExportFormat(allExportFormats(), each.format); });
    m_task.start(
        Tr::tr("Exporting"), runsScripts ? Task::Cancel::Allowed : Task::Cancel::Refused,
        [this, targets, base, clobber, project = m_document.committed()]() -> Task::Finish {
            const Result<Exported> result = m_exporter->run(project, targets, base, clobber);
            if (!result)
                return [this, error = result.error()] { m_messages.alert(Tr::tr("Nothing was exported"), error); };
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
                    done = written == 0 ? Tr::tr("Nothing had changed in %1").with(where)
                                        : Tr::tr("Wrote %1 to %2").with(countOf(written, "file"), where)] {
                m_messages.inform(done, {Tr::tr("Export"), warnings});
            };
        });
}

} // namespace rw::editor
