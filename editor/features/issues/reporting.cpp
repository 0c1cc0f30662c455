#include "core/edit/object_edits.h"
#include "editor/features/issues/issue_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {

namespace {

Json pinHere(const EditorContext& editor, const std::optional<Vec>& point)
{
    const Project& project = editor.document.committed();
    if (const TabPage* page = editor.tabs.page())
        return page->currentRow() ? pinOn(project, page->currentRow()->first, page->currentRow()->second) : Json();
    if (editor.isEditingRoom() && !editor.selection.objects().empty())
        return pinOn(*editor.selection.room(), *editor.selection.objects().back());
    const SceneRoom* placed = point ? editor.view.roomAt(*point) : nullptr;
    const Room* room = placed ? project.room(placed->room) : nullptr;
    return room ? pinAt(*room, room->relief().cellAt(*point - Vec(placed->bounds.origin()))) : Json();
}

/// Of the moment that is on show, with the run that led to it.
Issue issueInPlay(const EditorContext& editor)
{
    const auto& [placed, position, frame] = editor.viewport.simulation()->player();
    Issue issue{.title = Tr::tr("Seen in %1 at frame %2").with(placed.room, frame).toStdString(),
                .labels = {"play"},
                .screenshot = editor.viewport.screenshot(),
                .playtest = runForIssue(editor)};
    if (const Room* room = editor.document.committed().room(placed.room))
        issue.pin = pinAt(
            *room, glm::clamp(room->relief().cellAt(position - Vec(placed.bounds.origin())), Point(0), room->size - 1));
    return issue;
}

Json pinFor(const Project& project, const Problem& problem)
{
    if (const Registry* registry = project.registry(problem.table);
        registry && problem.row < registry->table.rows.size())
        return pinOn(project, problem.table, problem.row);
    const Site* site =
        problem.subject && problem.subject->kind == Subject::Kind::Site ? project.site(problem.subject->name) : nullptr;
    const Instance* instance = site ? site->instance(problem.instance) : nullptr;
    const Room* room = instance ? project.room(instance->room)
                       : problem.subject && problem.subject->kind == Subject::Kind::Room
                           ? project.room(problem.subject->name)
                           : nullptr;
    if (!room)
        return {};
    const Object* object = findObject(*room, problem.object).object;
    return object ? pinOn(*room, *object) : pinAt(*room, problem.cell.value_or(room->size / 2));
}

} // namespace

void reportIssue(EditorContext& editor, IssueBoard& board, const std::optional<Vec>& point)
{
    if (!board.tracker())
        return editor.messages.refuse(Tr::tr("save the project first; its issues are kept beside it"));
    // The screenshot is taken before the pause brings the editor's own marks back.
    const Issue draft = editor.viewport.isPlaying() && editor.tabs.showsCanvas() ? issueInPlay(editor)
                                                                                 : Issue{.pin = pinHere(editor, point)};
    if (editor.viewport.isRunning())
        editor.viewport.simulation()->setPaused(true);
    editor.messages.prompt(Tr::tr("What is the issue?"), toQt(draft.title),
                           [&editor, &board, draft](const std::string& title) {
                               Issue issue = draft;
                               issue.title = title;
                               if (board.file(issue) != 0)
                                   editor.docks.show("issues");
                           });
}

void fileProblem(EditorContext& editor, IssueBoard& board, const Problem& problem)
{
    board.file({.title = problem.message,
                .severity = problem.severity == Problem::Severity::Error ? 4 : 2,
                .labels = {problem.check},
                .pin = pinFor(editor.document.committed(), problem)});
}

} // namespace rw::editor
