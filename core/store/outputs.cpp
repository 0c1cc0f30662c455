#include "core/store/outputs.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/store/asset_file.h"

namespace rw {
namespace {

Path userRecordOf(const Path& folder)
{
    return userStateFolder() / "outputs" / hashOf(realPath(folder).string()).text();
}

/// A line for each file, in order and apart, since git cannot merge changes to lines that touch.
std::string recordText(const std::map<std::string, Id>& written)
{
    std::string text =
        "# The files that Roomwright wrote here. By this it knows which ones others have changed since.\n";
    for (const auto& [file, hash] : written)
        text += fmt::format("\n{} {}\n", hash.text(), file);
    return text;
}

Path unusedBackupOf(const Path& file)
{
    for (int number = 1;; ++number) {
        if (Path backup = fmt::format("{}.~{}~", file.string(), number); !isFile(backup) && !isFolder(backup))
            return backup;
    }
}

} // namespace

Outputs::Written& Outputs::recordIn(const Path& file)
{
    const auto [record, isNew] = m_before.try_emplace(file);
    // A line that cannot be read costs no more than a backup.
    const std::string text = isNew ? readPlainText(file).value_or("") : "";
    for (const std::string_view line : split(text, '\n')) {
        if (const std::optional<Id> hash = Id::parse(line.substr(0, 16)); hash && line.size() > 17)
            record->second[std::string(trimmed(line.substr(17)))] = *hash;
    }
    if (isNew)
        m_after[file] = record->second;
    return record->second;
}

Result<Outputs::Count> Outputs::add(const FileBatch& files, const Path& folder, Record record)
{
    RW_TRY(const std::vector<Staging::Staged> staged, m_staging.add(files, folder));
    const Path inFolder = record == Record::InFolder ? realPath(folder) / recordName : Path();
    Count count;
    for (const auto& [file, target, hash, changes] : staged) {
        const Path recordFile = inFolder.empty() ? userRecordOf(target.parent_path()) : inFolder;
        const std::string name = (inFolder.empty() ? target.filename() : file).generic_string();
        const Written& written = recordIn(recordFile);
        const auto known = written.find(name);
        const bool isOurs = known != written.end() && isFile(target)
                            && (changes ? hashOfFile(target).value_or(Id{}) : hash) == known->second;
        // What an earlier output put into a project is that output's still, until the project uses it.
        if (isOurs ? changes && m_ownFiles.isAssetInUse(target)
                   : (changes || record == Record::InFolder) && m_ownFiles.contains(folder / file))
            return inFile<Count>(
                (folder / file).string(),
                fail("this is one of the project's own files, which no output replaces; write elsewhere"));
        if (changes && !isOurs && isFile(target))
            m_foreign.insert(target);
        else
            m_foreign.erase(target);
        m_after[recordFile][name] = hash;
        ++(changes ? count.written : count.unchanged);
    }
    return count;
}

Result<Warnings> Outputs::backUpForeignFiles()
{
    FileBatch backups;
    Warnings warnings;
    for (const Path& file : m_foreign) {
        const Path backup = unusedBackupOf(file);
        backups.stream(backup, [file](const FileBatch::Sink& sink) { return readFile(file).map(sink); });
        warnings.push_back({fmt::format("Roomwright did not write this file, or it has been changed since; it is "
                                        "replaced, and kept as '{}'",
                                        backup.filename().string()),
                            file.string()});
    }
    RW_CHECK(backups.saveOver({}, FileBatch::Durability::Flushed));
    return warnings;
}

Result<Outputs::Outcome> Outputs::commit(Clobber clobber)
{
    if (!m_foreign.empty() && clobber == Clobber::Ask)
        return Outcome{.inTheWay = {m_foreign.begin(), m_foreign.end()}};
    if (!m_foreign.empty() && clobber == Clobber::Refuse) {
        std::string others;
        for (auto file = std::next(m_foreign.begin()); file != m_foreign.end(); ++file)
            others += fmt::format("\n  the same goes for {}", file->string());
        return inFile<Outcome>(
            m_foreign.begin()->string(),
            fail("Roomwright did not write this file, or it has been changed since, so nothing is written{}", others));
    }

    FileBatch inFolders;
    FileBatch forUser;
    for (const auto& [file, written] : m_after) {
        if (written != m_before[file])
            (file.filename() == recordName ? inFolders : forUser).write(file, recordText(written));
    }
    RW_CHECK(m_staging.add(inFolders, {}));
    RW_TRY(Warnings warnings, backUpForeignFiles());
    RW_CHECK(m_staging.putInPlace());
    // A build server may have no home to write in. The files are then taken for someone else's next time.
    [[maybe_unused]] const Result<> remembered = forUser.saveOver({}, FileBatch::Durability::Cached);
    return Outcome{std::move(warnings)};
}

Result<Outputs::Outcome> writeOutputs(const FileBatch& files, Clobber clobber)
{
    Outputs outputs;
    RW_CHECK(outputs.add(files, {}, Outputs::Record::ForUser));
    return outputs.commit(clobber);
}

Result<Outputs::Outcome> writeOutput(const Path& file, std::string bytes, Clobber clobber)
{
    FileBatch files;
    files.write(file, std::move(bytes));
    return writeOutputs(files, clobber);
}

} // namespace rw
