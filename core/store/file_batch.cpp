#include "core/store/file_batch.h"

#include "core/base/id.h"
#include "core/base/limits.h"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <ranges>

#include <unistd.h>

namespace rw {
namespace fs = std::filesystem;
namespace {

Failure cannot(std::string_view verb, const Path& path, std::error_code why)
{
    return Failure(Error{.cause = fmt::format("cannot {}: {}", verb, why.message()), .file = path.string()});
}

Result<> writeNew(const Path& file, const Path& shownAs, const FileBatch::Producer& produce,
                  FileBatch::Durability durability)
{
    std::error_code error;
    const auto check = [&error](bool succeeded) {
        if (!succeeded && !error)
            error = {errno, std::generic_category()};
    };
    std::FILE* stream = std::fopen(file.c_str(), "wbx");
    check(stream != nullptr);
    if (!stream)
        return cannot("write it", shownAs, error);
    const Result<> produced = produce([&](std::string_view bytes) {
        check(error || std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size());
    });
    check(std::fflush(stream) == 0 && (durability == FileBatch::Durability::Cached || fsync(fileno(stream)) == 0));
    check(std::fclose(stream) == 0);
    return error ? cannot("write it", shownAs, error) : produced;
}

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
    Staging() = default;
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    ~Staging()
    {
        std::error_code ignored;
        for (const auto& [temporary, target] : m_files)
            fs::remove(temporary, ignored);
        for (const Path& folder : std::views::reverse(m_folders))
            fs::remove(folder, ignored);
    }

    Result<> stage(const Path& file, const FileBatch::Producer& produce, FileBatch::Durability durability)
    {

        std::error_code error;
        const Path target = fs::is_symlink(file, error) ? realPath(file) : file;
        if (isFolder(target))
            return cannot("write it", file, std::make_error_code(std::errc::is_a_directory));
        RW_CHECK(makeFolder(target.parent_path()));
        const Path temporary = target.parent_path() / fmt::format(".{}.tmp", m_names.next().text());
        m_files.emplace_back(temporary, target);
        RW_CHECK(writeNew(temporary, file, produce, durability));
        if (const fs::file_status old = fs::status(target, error); !error)
            fs::permissions(temporary, old.permissions(), error);
        return {};
    }

    void dropLast()
    {
        std::error_code ignored;
        fs::remove(m_files.back().first, ignored);
        m_files.pop_back();
    }

    Result<> putInPlace()
    {
        for (const auto& [temporary, target] : m_files) {
            std::error_code error;
            fs::rename(temporary, target, error);
            if (error)
                return cannot("replace it", target, error);
        }
        m_files.clear();
        m_folders.clear();
        return {};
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

private:
    IdSource m_names = IdSource::random();
    std::vector<std::pair<Path, Path>> m_files;
    std::vector<Path> m_folders;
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
    Outcome outcome;
    Staging staging;
    RW_CHECK(staging.makeFolder(folder));
    for (const auto& [file, bytes] : m_writes) {
        if (holds(folder / file, bytes)) {
            ++outcome.unchanged;
            continue;
        }
        if (bytes.size() > limits::fileBytes)
            return inFile<Outcome>((folder / file).string(), fail("it would be larger than the limit of 1 GiB"));
        const auto whole = [text = std::string_view(bytes)](const Sink& sink) {
            sink(text);
            return Result<>();
        };
        RW_CHECK(staging.stage(folder / file, whole, durability));
        ++outcome.written;
    }
    for (const auto& stream : m_streams) {
        Comparison comparison(folder / stream.first);
        const auto compared = [&](const Sink& sink) {
            return stream.second([&](std::string_view bytes) {
                comparison.take(bytes);
                sink(bytes);
            });
        };
        RW_CHECK(staging.stage(folder / stream.first, compared, durability));
        if (comparison.isSame())
            staging.dropLast();
        ++(comparison.isSame() ? outcome.unchanged : outcome.written);
    }
    RW_CHECK(staging.putInPlace());

    for (const Path& file : m_removals) {
        std::error_code error;
        // Where case is ignored, a name that changed only in case is the file that was just written.
        const auto isSameFile = [&](const auto& write) {
            return fs::equivalent(folder / file, folder / write.first, error);
        };
        if (std::ranges::any_of(m_writes, isSameFile))
            continue;
        fs::remove(folder / file, error);
        if (error)
            return cannot("remove it", folder / file, error);
    }
    return outcome;
}

} // namespace rw
