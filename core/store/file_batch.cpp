#include "core/store/file_batch.h"

#include "core/base/id.h"
#include "core/base/limits.h"
#include "core/store/file_writing.h"
#include "core/store/project_folder.h"
#include "core/store/save_journal.h"

#include <algorithm>
#include <fstream>
#include <ranges>

namespace rw {
namespace fs = std::filesystem;
namespace {

/// Reads a file alongside bytes that come in pieces.
class Comparison {
public:
    explicit Comparison(const Path& file) : m_same(isFile(file))
    {
        if (m_same)
            m_file.open(file, std::ios::binary);
    }
    void take(std::string_view bytes)
    {
        for (std::string block; m_same && !bytes.empty(); bytes.remove_prefix(block.size())) {
            block.resize(std::min<std::size_t>(bytes.size(), 1 << 16));
            m_same = m_file.read(block.data(), std::ssize(block)) && bytes.starts_with(block);
        }
    }
    bool isSame() { return m_same && m_file.peek() == std::ifstream::traits_type::eof(); }

private:
    bool m_same;
    std::ifstream m_file;
};

bool holds(const Path& file, const std::string& bytes)
{
    std::error_code error;
    if (fs::file_size(file, error) != bytes.size())
        return false;
    Comparison comparison(file);
    comparison.take(bytes);
    return comparison.isSame();
}

/// Temporary files, and the folders made for them, which are removed again unless they are put in place.
class Staging {
public:
    Staging(const Path& folder, FileBatch::Durability durability) : m_journal{folder}, m_durability(durability) {}
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    ~Staging()
    {
        if (m_placed || (isJournalled() && hasUnfinishedSave(m_journal.folder)))
            return;
        std::error_code ignored;
        for (const SaveJournal::Move& move : m_journal.moves)
            fs::remove(move.temporary, ignored);
        if (isJournalled())
            m_placed = finishSave(m_journal.folder).has_value();
        for (const Path& folder : std::views::reverse(m_folders))
            fs::remove(folder, ignored);
    }

    Result<> makeFolder(const Path& folder)
    {
        if (folder.empty() || isFolder(folder))
            return {};
        RW_CHECK(makeFolder(folder.parent_path()));
        std::error_code error;
        if (fs::create_directory(folder, error))
            m_folders.push_back(folder);
        return error ? cannot("make this folder", folder, error) : Result<>();
    }

    /// `isNeeded`, if given, is asked once it has been written.
    Result<> plan(const Path& file, FileBatch::Producer produce, std::function<bool()> isNeeded = {})
    {
        std::error_code error;
        const Path target = fs::is_symlink(file, error) ? realPath(file) : file;
        if (isFolder(target))
            return cannot("write it", file, std::make_error_code(std::errc::is_a_directory));
        RW_CHECK(makeFolder(target.parent_path()));
        m_journal.moves.push_back({target.parent_path() / fmt::format(".{}.tmp", m_names.next().text()), target});
        m_planned.emplace_back(std::move(produce), std::move(isNeeded));
        return {};
    }

    /// Returns how many files were written.
    Result<std::size_t> putInPlace(std::vector<Path> removals)
    {
        m_journal.removals = std::move(removals);
        const bool journalled = isJournalled() && m_journal.moves.size() + m_journal.removals.size() > 0;
        if (journalled)
            RW_CHECK(m_journal.begin());
        std::error_code error;
        std::vector<SaveJournal::Move> needed;
        for (std::size_t index = 0; index < m_planned.size(); ++index) {
            const SaveJournal::Move& move = m_journal.moves[index];
            RW_CHECK(writeNew(move.temporary, move.target, m_planned[index].first,
                              m_durability != FileBatch::Durability::Cached));
            if (const fs::file_status old = fs::status(move.target, error); !error)
                fs::permissions(move.temporary, old.permissions(), error);
            if (!m_planned[index].second || m_planned[index].second())
                needed.push_back(move);
            else
                fs::remove(move.temporary, error);
        }
        m_journal.moves = std::move(needed);
        RW_CHECK(journalled ? m_journal.commit() : m_journal.carryOut());
        m_placed = true;
        return m_journal.moves.size();
    }

private:
    bool isJournalled() const { return m_durability == FileBatch::Durability::Journalled; }

    SaveJournal m_journal;
    FileBatch::Durability m_durability;
    IdSource m_names = IdSource::random();
    std::vector<std::pair<FileBatch::Producer, std::function<bool()>>> m_planned;
    std::vector<Path> m_folders;
    bool m_placed = false;
};

} // namespace

void FileBatch::add(FileBatch other)
{
    m_writes.merge(other.m_writes);
    m_streams.merge(other.m_streams);
    m_removals.insert(m_removals.end(), other.m_removals.begin(), other.m_removals.end());
}

std::vector<Path> FileBatch::paths() const
{
    std::vector<Path> all;
    std::ranges::transform(m_writes, std::back_inserter(all), [](const auto& each) { return each.first; });
    std::ranges::transform(m_streams, std::back_inserter(all), [](const auto& each) { return each.first; });
    return all;
}

Result<FileBatch::Outcome> FileBatch::commit(const Path& folder, Durability durability) const
{
    const bool isPart = durability == Durability::Journalled && !m_writes.contains(projectFileName);
    Staging staging(isPart ? ownerOf(folder) : folder, durability);
    RW_CHECK(staging.makeFolder(folder));
    for (const auto& [file, bytes] : m_writes) {
        if (bytes.size() > limits::fileBytes)
            return inFile<Outcome>((folder / file).string(), fail("it would be larger than the limit of 1 GiB"));
        if (!holds(folder / file, bytes))
            RW_CHECK(staging.plan(folder / file, producerOf(bytes)));
    }
    std::optional<Comparison> comparison;
    for (const auto& stream : m_streams) {
        const auto compared = [&, file = folder / stream.first](const Sink& sink) {
            comparison.emplace(file);
            return stream.second([&](std::string_view bytes) {
                comparison->take(bytes);
                sink(bytes);
            });
        };
        RW_CHECK(staging.plan(folder / stream.first, compared, [&] { return !comparison->isSame(); }));
    }
    std::vector<Path> removals(m_removals.size());
    std::ranges::transform(m_removals, removals.begin(), [&](const Path& file) { return folder / file; });
    RW_TRY(const std::size_t written, staging.putInPlace(std::move(removals)));
    return Outcome{written, m_writes.size() + m_streams.size() - written};
}

} // namespace rw
