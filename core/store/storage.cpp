#include "core/store/storage.h"

#include "core/edit/kept_tiles.h"
#include "core/edit/rewriting.h"
#include "core/edit/template_edits.h"
#include "core/layout/layout_limits.h"

namespace rw {

Result<Project> completeEdit(const Project& before, const Project& after)
{
    Project whole = withStaleStacksReleased(before, withInstancesFollowing(before, after));
    if (before.storage) {
        RW_TRY(whole, before.storage->conform(before, std::move(whole)));
    }
    whole.storage = before.storage;
    RW_CHECK(checkLayoutLimits(before, whole));
    return whole;
}

Path gameFolderOf(const Path& folder, const Project& project)
{
    return project.settings->game.files.empty() ? Path() : realPath(realPath(folder) / project.settings->game.folder);
}

Project withGameReached(Project project, const Path& from, const Path& to)
{
    const Path game = gameFolderOf(from, project);
    const std::string manifestFolder = Path(project.settings->manifest).parent_path().generic_string();
    const bool hasGameTables = manifestFolder != Path(Settings().manifest).parent_path();
    const auto reach = [&](std::string& path) {
        path = realPath(realPath(from) / path).lexically_relative(realPath(to)).generic_string();
    };
    Settings settings = *project.settings;
    reach(settings.game.folder);
    if (hasGameTables) {
        reach(settings.manifest);
        project = withEach(project, &Project::registries, [&](Registry& registry) {
            if (!registry.file.starts_with("registries/"))
                reach(registry.file);
        });
    }
    return game.empty() ? project : project.with(std::move(settings));
}

} // namespace rw
