#include "core/store/keepsakes.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/json/json_scanner.h"
#include "core/store/file_batch.h"
#include "core/store/project_folder.h"

#include <fcntl.h>
#include <fstream>
#include <sys/file.h>
#include <unistd.h>

namespace rw {
namespace {

const Path privateFolder = ".roomwright";
constexpr std::size_t mostBackups = 30;

Result<> writePrivate(const Path& project, const Path& file, std::string bytes)
{
    FileBatch batch;
    if (!project.empty())
        batch.write(project / privateFolder / ".gitignore", "*\n");
    batch.write(file, std::move(bytes));
    // The folder of a project that has been moved is not made again.
    return project.empty() || isFolder(project) ? batch.saveOver({}, FileBatch::Durability::Flushed)
                                                : inFile<void>(project.string(), fail("there is no such folder"));
}

// A bundle is a line of JSON that gives each file's length, or null, and then their bytes one after another.

Result<> writeBundle(const Path& project, const Path& file, const std::vector<FileTexts>& sets)
{
    Json index = Json::array();
    std::string bytes;
    for (const FileTexts& texts : sets) {
        Json lengths = Json::object();
        for (const auto& [name, text] : texts) {
            lengths.add(name, text ? Json(text->size()) : Json());
            bytes += text.value_or("");
        }
        index.push(std::move(lengths));
    }
    return writePrivate(project, file, toFileText(index) + bytes);
}

Result<std::vector<FileTexts>> readBundle(const Path& file, std::size_t count)
{
    RW_TRY(const std::string bytes, readFile(file));
    std::string_view rest = bytes;
    const std::size_t end = std::min(rest.find('\n'), rest.size());
    RW_TRY(const Json index, inFile(file.string(), parseJson(rest.substr(0, end))));
    rest.remove_prefix(std::min(end + 1, rest.size()));
    std::vector<FileTexts> sets;
    for (const Json& lengths : index.items()) {
        FileTexts& texts = sets.emplace_back();
        for (std::size_t place = 0; place < lengths.keys().size(); ++place) {
            const std::optional<long long> length = lengths.items()[place].integer();
            if (length && (*length < 0 || *length > std::ssize(rest)))
                return inFile<std::vector<FileTexts>>(file.string(), fail("it has been cut short"));
            texts[lengths.keys()[place]] = length ? FileText(rest.substr(0, *length)) : std::nullopt;
            rest.remove_prefix(length.value_or(0));
        }
    }
    sets.resize(count);
    return sets;
}

} // namespace

Claim::Claim(const Path& file) : m_lock(file.string() + ".lock")
{
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    m_descriptor = open(m_lock.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644);
    m_held = m_descriptor >= 0 && (flock(m_descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

Claim::~Claim()
{
    if (m_held)
        unlink(m_lock.c_str());
    if (m_descriptor >= 0)
        close(m_descriptor);
}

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

Json readViewState(const Path& project)
{
    return readFile(project / privateFolder / "view.json").and_then(parseJson).value_or(Json());
}

Result<> writeViewState(const Path& project, const Json& state)
{
    return writePrivate(project, project / privateFolder / "view.json", toFileText(state));
}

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
