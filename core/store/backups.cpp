#include "core/store/backups.h"

#include "core/base/text.h"
#include "core/json/json_scanner.h"
#include "core/store/private_folder.h"
#include <fstream>

namespace rw {

constexpr std::size_t mostBackups = 30;

Result<Path> writeBackup(const Path& project, const Project& saved, const Project& next, long long time)
{
    const std::vector<std::string> files = changedFiles(saved, next);
    if (files.empty())
        return Path();
    std::vector<Backup> backups = listBackups(project);
    time = std::max(time, backups.empty() ? 0 : backups.front().time + 1);
    Path file = project / privateFolder / "backups" / fmt::format("{}.backup", time);
    RW_CHECK(writeBundle(project, file, {textsOf(saved, files)}));
    std::error_code ignored;
    for (; backups.size() >= mostBackups; backups.pop_back())
        std::filesystem::remove(backups.back().file, ignored);
    return file;
}

std::vector<Backup> listBackups(const Path& project)
{
    std::vector<Backup> backups;
    const Path folder = project / privateFolder / "backups";
    for (const Path& file : listFiles(folder).value_or(std::vector<Path>())) {
        if (const std::optional<long long> time = parseInteger(file.stem().string());
            time && file.extension() == ".backup")
            backups.push_back({folder / file, *time});
    }
    std::ranges::sort(backups, std::greater(), &Backup::time);
    return backups;
}

std::vector<std::string> filesIn(const Backup& backup)
{
    std::string line;
    std::getline(std::ifstream(backup.file), line);
    const Json index = parseJson(line).value_or(Json());
    return index.empty() ? std::vector<std::string>()
                         : std::vector(index.items()[0].keys().begin(), index.items()[0].keys().end());
}

Result<Project> restoreBackup(const Path& folder, const Project& project, const Backup& backup)
{
    FileTexts texts;
    for (const Backup& each : listBackups(folder)) {
        RW_TRY(std::vector<FileTexts> sets,
               each.time >= backup.time ? readBundle(each.file, 1) : std::vector<FileTexts>(1));
        for (auto& [file, text] : sets[0])
            texts[file] = std::move(text);
    }
    return withTexts(project, texts);
}

} // namespace rw
