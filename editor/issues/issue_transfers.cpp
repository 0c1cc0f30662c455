#include "editor/issues/issue_transfers.h"

#include "core/issues/issue_files.h"
#include "core/render/qt_types.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

/// The work has a connection of its own, and returns what to tell the designer.
void run(Workspace& app, const QString& title, const std::function<Result<std::string>(Tracker&)>& work)
{
    app.task.start(title, Task::Cancel::Refused, [&app, work, file = app.issues.tracker()->file()]() -> Task::Finish {
        Tracker tracker(file);
        return [&app, done = work(tracker)] {
            done ? app.messages.inform(toQt(*done)) : app.messages.alert("Nothing was changed", done.error());
            app.issues.refresh();
            app.layout.showTab("issues");
        };
    });
}

std::string summaryOf(const IssueChanges& changes)
{
    return changes.text() + (changes.warnings.empty() ? "" : "; " + changes.warnings.front().text());
}

} // namespace

void IssueTransfers::importFrom(const QUrl& file)
{
    const Path path = file.toLocalFile().toStdString();
    run(m_app, "Importing issues", [source = path.extension() == ".lua" ? path.parent_path() : path](Tracker& tracker) {
        return importIssues(tracker, source).map(summaryOf);
    });
}

void IssueTransfers::exportTo(const QUrl& file)
{
    const Path path = file.toLocalFile().toStdString();
    m_app.task.start("Exporting issues", Task::Cancel::Allowed,
                     [&app = m_app, path, source = m_app.issues.tracker()->file(),
                      project = m_app.document.committed()]() -> Task::Finish {
                         Tracker tracker(source);
                         return [&app, path, exported = exportIssues(tracker, project, issueFormatOf(path))] {
                             const auto write = [path, exported](Clobber clobber) {
                                 return exported.and_then(
                                     [&](const std::string& text) { return writeOutput(path, text, clobber); });
                             };
                             app.messages.writeAsking(write, "Wrote " + path.string());
                         };
                     });
}

void IssueTransfers::scan(const QUrl& folder)
{
    run(m_app, "Looking for TODO comments", [path = Path(folder.toLocalFile().toStdString())](Tracker& tracker) {
        return scanTodos(tracker, path).map(summaryOf);
    });
}

} // namespace rw::editor
