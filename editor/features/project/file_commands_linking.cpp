#include "core/edit/wall_edits.h"
#include "core/render/images.h"
#include "editor/document/paths.h"
#include "editor/features/project/file_commands.h"
#include "importers/linked/linked_game.h"

/// The part of FileCommands that opens a game where it lies.
namespace rw::editor {

void FileCommands::link(const std::vector<Path>& paths)
{
    std::vector<Path> known;
    for (const QString& recent : m_preferences.recent())
        known.emplace_back(recent.toStdString());
    const QString label = Tr::tr("Opening %1").with(shownPath(paths.front().filename()));
    m_task.start(label, Task::Cancel::Allowed, [this, paths, known, label]() -> Task::Finish {
        const Path folder = projectFolderForGame(paths.front(), known);
        const bool isNew = !isProjectFolder(folder);
        const ImportOptions options{
            .onFile = [this](const Path& file) { return m_task.report(shownPath(file.filename())); }};
        return [this, first = paths.front(), folder, isNew, label, linked = linkGame(folder, paths, options)] {
            if (!linked)
                return m_messages.alert(Tr::tr("It could not be opened"), linked.error());
            const Project& project = linked->project;
            m_document.reset(Document::Kind::Project, {Tr::tr("Open").toStdString(), project},
                             Document::Home{folder, project});
            m_preferences.addRecent(shownPath(first));
            if (const std::optional<Subject> subject = subjectOfGameFile(project, first);
                subject && (isNew || isFile(first)))
                m_navigator.reveal(*subject);
            if (!isNew)
                return;
            m_messages.inform(Tr::tr("Opened in place: saving changes the game's own files"),
                              {label, project.storage->warnings()});
            if (!project.rooms.empty() && hasNoWalls(project))
                m_actions.named("game.walls")->trigger();
        };
    });
}

void FileCommands::moveLinkedInto(const Path& folder)
{
    const Path from = m_document.projectFolder();
    const Project edited = withGameReached(m_document.committed(), from, folder);
    const Result<Project> saved =
        copyProject(from, folder, m_document.home()->saved, {trackerFileName})
            .and_then([&] { return openProject(folder); })
            .and_then([&](const Project& copy) {
                IdSource ids = IdSource::random();
                return mergeProjects(withGameReached(m_document.home()->saved, from, folder), edited, copy, ids)
                    .and_then([&](const MergedProject& merged) { return savedProject(folder, copy, merged.project); });
            });
    if (!saved)
        return m_messages.alert(Tr::tr("It was not saved; your edits are still here"), saved.error());
    m_document.reset(Document::Kind::Project, {Tr::tr("Open").toStdString(), *saved}, Document::Home{folder, *saved});
    m_preferences.addRecent(shownPath(folder));
    m_messages.inform(Tr::tr("Saved in %1; the game's files stay where they are").with(shownPath(folder)));
    goOn();
}

} // namespace rw::editor
