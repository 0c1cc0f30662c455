#include "editor/issues/issue_transfers.h"

#include "core/issues/issue_files.h"
#include "core/render/qt_types.h"
#include "core/store/file_batch.h"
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
    run(m_app, "Exporting issues",
        [path = Path(file.toLocalFile().toStdString()),
         project = m_app.document.committed()](Tracker& tracker) -> Result<std::string> {
            if (realPath(path) == realPath(tracker.file()))
                return fail("the export would replace the issue database itself");
            RW_TRY(std::string text, exportIssues(tracker, project, issueFormatOf(path)));
            FileBatch files;
            files.write(path, std::move(text));
            RW_CHECK(files.commit({}, FileBatch::Durability::Flushed));
            return "Wrote " + path.string();
        });
}

void IssueTransfers::scan(const QUrl& folder)
{
    run(m_app, "Looking for TODO comments", [path = Path(folder.toLocalFile().toStdString())](Tracker& tracker) {
        return scanTodos(tracker, path).map(summaryOf);
    });
}

} // namespace rw::editor
