#include "core/store/staging.h"

#include "core/base/hash.h"
#include "core/base/limits.h"
#include "core/store/asset_file.h"
#include "core/store/file_writing.h"

#include <ranges>

namespace rw {

namespace fs = std::filesystem;

namespace {

bool holds(const Path& file, std::uint64_t size, Id hash)
{
    return isFile(file) && stampOf(file).size == size && hashOfFile(file) == hash;
}

Path targetOf(const Path& file)
{
    std::error_code error;
    return fs::is_symlink(file, error) ? realPath(file) : file;
}

} // namespace

Staging::Staging(FileBatch::Durability durability, const Path& journalFolder)
    : m_durability(durability), m_journal{journalFolder}
{
}

Staging::~Staging()
{
    if (m_placed)
        return;
    std::error_code ignored;
    for (const SaveJournal::Move& move : m_journal.moves)
        fs::remove(move.temporary, ignored);
    if (isJournalled())
        m_journal.abandon();
    for (const Path& folder : std::views::reverse(m_folders))
        fs::remove(folder, ignored);
}

Result<> Staging::makeFolder(const Path& folder)
{
    if (folder.empty() || isFolder(folder))
        return {};
    RW_CHECK(makeFolder(folder.parent_path()));
    std::error_code error;
    if (fs::create_directory(folder, error))
        m_folders.push_back(folder);
    return error ? cannot("make this folder", folder, error) : Result<>();
}

/// Returns the temporary file to write for it.
Result<Path> Staging::prepare(const Path& target)
{
    if (isFolder(target))
        return cannot("write it", target, std::make_error_code(std::errc::is_a_directory));
    RW_CHECK(makeFolder(target.parent_path()));
    if (const std::error_code obstacle = obstacleToReplacing(target))
        return cannot("write it", target, obstacle);
    m_journal.moves.push_back({target.parent_path() / fmt::format(".{}.tmp", m_names.next().text()), target});
    return m_journal.moves.back().temporary;
}

Result<std::vector<Staging::Staged>> Staging::add(const FileBatch& batch, const Path& folder)
{
    struct Pending {
        std::size_t index;
        Path temporary;
        FileBatch::Producer produce;
    };
    std::error_code error;
    std::vector<Staged> staged;
    std::vector<Pending> pending;
    std::set<Path> unwanted;
    const std::size_t earlier = m_journal.moves.size();
    RW_CHECK(makeFolder(folder));
    for (const auto& [file, bytes] : batch.writes()) {
        if (bytes.size() > limits::fileBytes)
            return inFile<std::vector<Staged>>((folder / file).string(),
                                               fail("it would be larger than the limit of 1 GiB"));
        Staged& each = staged.emplace_back(Staged{file, targetOf(folder / file), hashOf(bytes)});
        each.changes = !holds(each.target, bytes.size(), each.hash);
        if (each.changes) {
            RW_TRY(Path temporary, prepare(each.target));
            pending.push_back({staged.size() - 1, std::move(temporary), producerOf(bytes)});
        }
    }
    for (const auto& [file, produce] : batch.streams()) {
        RW_TRY(Path temporary, prepare(staged.emplace_back(Staged{file, targetOf(folder / file)}).target));
        pending.push_back({staged.size() - 1, std::move(temporary), produce});
    }
    for (const Path& file : batch.removals()) {
        if (const std::error_code obstacle = obstacleToReplacing(folder / file))
            return cannot("remove it", folder / file, obstacle);
        m_journal.removals.push_back(folder / file);
    }
    if (isJournalled() && !m_journal.empty())
        RW_CHECK(m_journal.begin());

    for (const Pending& job : pending) {
        Staged& each = staged[job.index];
        Hasher hasher;
        const auto hashed = [&](const FileBatch::Sink& sink) {
            return job.produce([&](std::string_view bytes) {
                hasher.add(bytes);
                sink(bytes);
            });
        };
        RW_CHECK(writeNew(job.temporary, each.target, each.hash ? job.produce : hashed,
                          m_durability != FileBatch::Durability::Cached));
        if (!each.hash) {
            if (m_durability != FileBatch::Durability::Cached && stampOf(job.temporary).size > limits::fileBytes)
                return inFile<std::vector<Staged>>(each.target.string(),
                                                   fail("it would be larger than the limit of 1 GiB"));
            each.hash = hasher.result();
            each.changes = !holds(each.target, stampOf(job.temporary).size, each.hash);
        }
        if (!each.changes)
            unwanted.insert(job.temporary);
        if (const fs::file_status old = fs::status(each.target, error); !error)
            fs::permissions(job.temporary, old.permissions(), error);
    }

    std::set<Path> targets;
    for (const Staged& each : earlier > 0 ? std::span(staged) : std::span<Staged>())
        targets.insert(each.target);
    for (const SaveJournal::Move& move : std::span(m_journal.moves).first(earlier)) {
        if (targets.contains(move.target))
            unwanted.insert(move.temporary);
    }
    for (const Path& temporary : unwanted)
        fs::remove(temporary, error);
    std::erase_if(m_journal.moves, [&](const SaveJournal::Move& move) { return unwanted.contains(move.temporary); });
    return staged;
}

Result<> Staging::putInPlace()
{
    RW_CHECK(isJournalled() && !m_journal.empty() ? m_journal.commit() : m_journal.carryOut());
    m_placed = true;
    return {};
}

} // namespace rw
