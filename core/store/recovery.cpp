#include "core/store/recovery.h"

#include "core/base/hash.h"
#include "core/store/outputs.h"
#include "core/store/private_folder.h"
#include "core/store/project_folder.h"

namespace rw {

Path recoveryFolder(const Path& project)
{
    return project / privateFolder / "recovery";
}

Path recoveryFolderOfTables(const Path& opened)
{
    return userStateFolder() / "recovery" / hashOf(realPath(opened).string()).text();
}

Path recoveryFolderOfUnsaved()
{
    return userStateFolder() / "recovery" / "unsaved";
}

Result<> writeRecovery(const Path& project, const Path& file, const Project& saved, const Project& edited)
{
    const std::vector<std::string> files = changedFiles(saved, edited);
    if (!files.empty())
        return writeBundle(project, file, {textsOf(saved, files), textsOf(edited, files)});
    std::error_code ignored;
    std::filesystem::remove(file, ignored);
    return {};
}

Result<UnsavedEdits> readRecovery(const Path& file)
{
    RW_TRY(std::vector<FileTexts> sets, readBundle(file, 2));
    return UnsavedEdits{std::move(sets[0]), std::move(sets[1])};
}

Result<> writeWholeRecovery(const Path& beginningFile, const Path& file, const Project& beginning,
                            const Project& edited)
{
    if (!isFile(beginningFile))
        RW_CHECK(writeBundle({}, beginningFile, {textsOf(beginning, changedFiles({}, beginning))}));
    std::vector<std::string> files = changedFiles(beginning, edited);
    files.push_back(projectFileName.string());
    return writeBundle({}, file, {{}, textsOf(edited, files)});
}

Result<Project> readWholeRecovery(const Path& beginningFile, const Path& file)
{
    RW_TRY(const std::vector<FileTexts> beginning, readBundle(beginningFile, 1));
    RW_TRY(UnsavedEdits edits, readRecovery(file));
    edits.edited.insert(beginning[0].begin(), beginning[0].end());
    return withTexts({}, edits.edited);
}

} // namespace rw
