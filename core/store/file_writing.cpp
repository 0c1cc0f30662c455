#include "core/store/file_writing.h"

#include <cstdio>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rw {

Failure cannot(std::string_view verb, const Path& path, std::error_code why)
{
    return Failure(Error{.cause = fmt::format("cannot {}: {}", verb, why.message()), .file = path.string()});
}

Result<> writeNew(const Path& file, const Path& shownAs, const FileBatch::Producer& produce, bool flushed)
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
        // The disk takes each large piece while the next is made. Any failure is told by the flush.
        if (flushed && bytes.size() > 1 << 20)
            sync_file_range(fileno(stream), 0, 0, SYNC_FILE_RANGE_WRITE);
    });
    check(std::fflush(stream) == 0 && (!flushed || fsync(fileno(stream)) == 0));
    check(std::fclose(stream) == 0);
    return error ? cannot("write it", shownAs, error) : produced;
}

FileBatch::Producer producerOf(std::string_view bytes)
{
    return [bytes](const FileBatch::Sink& sink) {
        sink(bytes);
        return Result<>();
    };
}

std::error_code obstacleToReplacing(const Path& file)
{
    const Path folder = file.has_parent_path() ? file.parent_path() : ".";
    struct statx own{};
    struct statx around{};
    if (statx(AT_FDCWD, file.c_str(), AT_SYMLINK_NOFOLLOW, STATX_UID, &own) != 0)
        return {};
    if (faccessat(AT_FDCWD, folder.c_str(), W_OK | X_OK, AT_EACCESS) != 0
        || statx(AT_FDCWD, folder.c_str(), 0, STATX_MODE | STATX_UID, &around) != 0)
        return {errno, std::generic_category()};
    const uid_t user = geteuid();
    const bool isAnothers =
        (around.stx_mode & S_ISVTX) != 0 && user != 0 && user != own.stx_uid && user != around.stx_uid;
    if (isAnothers || ((own.stx_attributes | around.stx_attributes) & (STATX_ATTR_IMMUTABLE | STATX_ATTR_APPEND)) != 0)
        return std::make_error_code(std::errc::operation_not_permitted);
    return (own.stx_attributes & STATX_ATTR_MOUNT_ROOT) != 0 ? std::make_error_code(std::errc::device_or_resource_busy)
                                                             : std::error_code();
}

Result<> flushFolder(const Path& folder)
{
    const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return {};
    // Some file systems cannot flush a folder, and say so.
    const std::error_code error(fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno, std::generic_category());
    close(descriptor);
    return error ? cannot("write here", folder, error) : Result<>();
}

} // namespace rw
