#include "core/store/own_files.h"

#include "core/base/text.h"
#include "core/edit/asset_edits.h"
#include "core/registry/bejson.h"
#include "core/registry/manifest.h"
#include "core/store/database_files.h"
#include "core/store/project_folder.h"
#include "core/store/project_kinds.h"

namespace rw {
namespace {

std::set<std::string> tablesOf(const Path& project)
{
    const Settings settings = readText(project / projectFileName).and_then(readSettings).value_or(Settings());
    std::set<std::string> tables{foldCase(settings.manifest)};
    const DatabaseFiles files = DatabaseFiles::inFolder(project, settings.manifest);
    const Result<Table> manifest = readText(project / settings.manifest).and_then(readBejson);
    for (const ManifestEntry& entry : manifest.and_then(manifestEntries).value_or(std::vector<ManifestEntry>()))
        tables.insert(foldCase(files.follow(*manifest, entry.file).value_or("")));
    for (const std::string& file : files.list((Path(settings.manifest).parent_path() / "data").generic_string())) {
        if (file.ends_with(".bejson"))
            tables.insert(foldCase(file));
    }
    return tables;
}

} // namespace

const std::vector<Path>& OwnFiles::projectsAround(const Path& folder)
{
    if (const auto known = m_projects.find(folder); known != m_projects.end())
        return known->second;
    std::vector<Path> projects =
        folder == folder.parent_path() ? std::vector<Path>() : projectsAround(folder.parent_path());
    if (isProjectFolder(folder))
        projects.push_back(folder);
    return m_projects[folder] = std::move(projects);
}

bool OwnFiles::isIn(const Path& project, const Path& file)
{
    const std::string path = foldCase(file.lexically_relative(project).generic_string());
    if (path == projectFileName || path.starts_with(trackerFileName.string()) || path.starts_with(".roomwright/")
        || path.starts_with(".roomwright-save"))
        return true;
    if (!m_tables.contains(project))
        m_tables[project] = tablesOf(project);
    bool isOwn = path.starts_with("assets/") || gameScripts.nameIn(path) || editorScripts.nameIn(path)
                 || m_tables[project].contains(path);
    forEachKind([&](const auto& kind) { isOwn = isOwn || kind.nameIn(path); });
    return isOwn && isFile(file);
}

bool OwnFiles::isAssetInUse(const Path& file)
{
    const Path real = realPath(file);
    return std::ranges::any_of(projectsAround(real.parent_path()), [&](const Path& folder) {
        const std::string path = real.lexically_relative(folder).generic_string();
        if (!path.starts_with("assets/"))
            return false;
        const Result<Project> project = loadProject(folder);
        return !project || !project->damaged.empty() || assetUses(*project).contains(path);
    });
}

bool OwnFiles::contains(const Path& file)
{
    // A folder of the project may be a link to elsewhere, and a path from elsewhere a link into the project.
    std::error_code ignored;
    for (const Path& path :
         {std::filesystem::absolute(file, ignored).lexically_normal(), isFile(file) ? realPath(file) : Path("/")}) {
        if (std::ranges::any_of(projectsAround(path.parent_path()),
                                [&](const Path& project) { return isIn(project, path); }))
            return true;
    }
    return false;
}

} // namespace rw
