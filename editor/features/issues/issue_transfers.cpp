#include "core/issues/issue_files.h"
#include "core/render/qt_types.h"
#include "editor/features/issues/issue_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

/// The work has a connection of its own, and returns what to tell the designer.
void changeIssues(EditorContext& editor, IssueBoard& board, const QString& title,
                  const std::function<Result<std::string>(Tracker&)>& work)
{
    editor.task.start(title, Task::Cancel::Refused,
                      [&editor, &board, work, file = board.tracker()->file()]() -> Task::Finish {
                          Tracker tracker(file);
                          return [&editor, &board, done = work(tracker)] {
                              done ? editor.messages.inform(toQt(*done))
                                   : editor.messages.alert(Tr::tr("Nothing was changed"), done.error());
                              board.refresh();
                              editor.docks.show("issues");
                          };
                      });
}

std::string summaryOf(const IssueChanges& changes)
{
    return changes.text() + (changes.warnings.empty() ? "" : "; " + changes.warnings.front().text());
}

void exportTo(EditorContext& editor, IssueBoard& board, const Path& path)
{
    editor.task.start(
        Tr::tr("Exporting issues"), Task::Cancel::Allowed,
        [&editor, path, source = board.tracker()->file(), project = editor.document.committed()]() -> Task::Finish {
            Tracker tracker(source);
            return [&editor, path, exported = exportIssues(tracker, project, issueFormatOf(path))] {
                const auto write = [path, exported](Clobber clobber) {
                    return exported.and_then([&](const std::string& text) { return writeOutput(path, text, clobber); });
                };
                editor.messages.writeAsking(write, Tr::tr("Wrote %1").with(path.string()));
            };
        });
}

} // namespace

void askToImportIssues(EditorContext& editor, IssueBoard& board)
{
    editor.messages.chooseFiles(
        {Tr::tr("Import an export's JSON, or a folder of Lua files"),
         FileRequest::Mode::FilesOrFolder,
         Tr::tr("Issues"),
         {"json", "lua"},
         [&](const std::vector<Path>& paths) {
             std::set<Path> sources;
             for (const Path& path : paths)
                 sources.insert(path.extension() == ".lua" ? path.parent_path() : path);
             if (sources.size() > 1)
                 return editor.messages.refuse(Tr::tr("import one export, or one folder, at a time"));
             changeIssues(editor, board, Tr::tr("Importing issues"), [source = *sources.begin()](Tracker& tracker) {
                 return importIssues(tracker, source).map(summaryOf);
             });
         }});
}

void askToExportIssues(EditorContext& editor, IssueBoard& board)
{
    editor.messages.chooseFiles({Tr::tr("Export issues as .json, .csv or .md"),
                                 FileRequest::Mode::NewFile,
                                 Tr::tr("JSON, CSV and Markdown"),
                                 {"json", "csv", "md"},
                                 [&](const std::vector<Path>& paths) { exportTo(editor, board, paths.front()); }});
}

void askToScanForIssues(EditorContext& editor, IssueBoard& board)
{
    editor.messages.chooseFiles({.title = Tr::tr("Choose the folder of the game's source code"),
                                 .mode = FileRequest::Mode::Folder,
                                 .chosen = [&](const std::vector<Path>& paths) {
                                     changeIssues(editor, board, Tr::tr("Looking for TODO comments"),
                                                  [folder = paths.front()](Tracker& tracker) {
                                                      return scanTodos(tracker, folder).map(summaryOf);
                                                  });
                                 }});
}

} // namespace rw::editor
