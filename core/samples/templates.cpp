#include "core/samples/templates.h"

#include "core/edit/blank_project.h"
#include "core/issues/issue_files.h"
#include "core/store/file_batch.h"
#include "core/store/project_folder.h"

#include "core/edit/layer_edits.h"
#include <QDirIterator>
#include <QTemporaryDir>

namespace rw {
namespace {

Result<> unpack(Template kind, const Path& folder)
{
    const QDir sample(":/samples/" + QString::fromStdString(std::string(templateWords.of(kind))));
    FileBatch files;
    for (QDirIterator each(sample.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        QFile file(each.next());
        if (!file.open(QFile::ReadOnly))
            return fail("cannot read the sample's {}", file.fileName().toStdString());
        files.write(sample.relativeFilePath(file.fileName()).toStdString(), file.readAll().toStdString());
    }
    return files.saveOver(folder, FileBatch::Durability::Cached);
}

Project withUsualLayers(const Project& project)
{
    IdSource ids(1); // So that two new projects are alike.
    Settings settings = *project.settings;
    settings.layers = defaultLayers(project, ids);
    return project.with(std::move(settings));
}

Project namedAfter(const Path& folder, const Project& project, std::optional<Movement> movement)
{
    Settings settings = *project.settings;
    settings.name = realPath(folder).filename().string();
    settings.movement = movement.value_or(settings.movement);
    return project.with(std::move(settings));
}

} // namespace

Result<> createFromTemplate(const Path& folder, Template kind, std::optional<Movement> movement)
{
    if (kind == Template::Blank)
        return createProject(
            folder, namedAfter(folder, withUsualLayers(blankProject(realPath(folder).filename().string())), movement));

    const QTemporaryDir temporary;
    if (!temporary.isValid())
        return fail("cannot make a temporary folder: {}", temporary.errorString().toStdString());
    const Path sample = temporary.path().toStdString();
    RW_CHECK(unpack(kind, sample));
    RW_TRY(const Project project, loadProject(sample));
    Tracker tracker(sample / trackerFileName);
    RW_CHECK(importIssues(tracker, sample / "issues.json"));
    RW_CHECK(noteSize(tracker, project));
    return copyProject(sample, folder, namedAfter(folder, project, movement), {trackerFileName});
}

} // namespace rw
