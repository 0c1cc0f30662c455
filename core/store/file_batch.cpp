#include "core/store/file_batch.h"

#include "core/base/id.h"
#include "core/base/limits.h"

#include <algorithm>
#include <cstdio>
#include <ranges>

#include <unistd.h>

namespace rw {
namespace fs = std::filesystem;
namespace {

Failure cannot(std::string_view verb, const Path& path, std::error_code why)
{
    return Failure(Error{.cause = fmt::format("cannot {}: {}", verb, why.message()), .file = path.string()});
}

std::error_code writeBytes(const Path& file, const std::string& bytes, FileBatch::Durability durability)
{
    const auto lastError = [] { return std::error_code(errno, std::generic_category()); };
    std::FILE* stream = std::fopen(file.c_str(), "wbx");
    if (!stream)
        return lastError();
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() && std::fflush(stream) == 0
                         && (durability == FileBatch::Durability::Cached || fsync(fileno(stream)) == 0);
    const std::error_code error = written ? std::error_code() : lastError();
    return std::fclose(stream) != 0 && written ? lastError() : error;
}

bool holds(const Path& file, const std::string& bytes)
{
    std::error_code error;
    return fs::file_size(file, error) == bytes.size() && readFile(file) == bytes;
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

    Result<> stage(const Path& file, const std::string& bytes, FileBatch::Durability durability)
    {
        if (bytes.size() > limits::fileBytes)
            return inFile<void>(file.string(), fail("it would be larger than the limit of 1 GiB"));
        std::error_code error;
        const Path target = fs::is_symlink(file, error) ? realPath(file) : file;
        if (isFolder(target))
            return cannot("write it", file, std::make_error_code(std::errc::is_a_directory));
        RW_CHECK(makeFolder(target.parent_path()));
        const Path temporary = target.parent_path() / fmt::format(".{}.tmp", m_names.next().text());
        m_files.emplace_back(temporary, target);
        if (const std::error_code failed = writeBytes(temporary, bytes, durability))
            return cannot("write it", file, failed);
        if (const fs::file_status old = fs::status(target, error); !error)
            fs::permissions(temporary, old.permissions(), error);
        return {};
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
        RW_CHECK(staging.stage(folder / file, bytes, durability));
        ++outcome.written;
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
