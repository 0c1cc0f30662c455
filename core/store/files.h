#pragma once

#include "core/base/result.h"

#include <filesystem>

namespace rw {

using Path = std::filesystem::path;

/// In a project's folder.
inline const Path trackerFileName = "issues.sqlite";

/// The file's bytes. An error names the file.
Result<std::string> readFile(const Path& file);

/// As UTF-8, whether the file is that or UTF-16.
Result<std::string> readText(const Path& file);
/// The same without a byte-order mark.
Result<std::string> readPlainText(const Path& file);

/// Follows a path that was written in `from`, a file, as its author's system would have: backslashes count as
/// slashes, and letter case is ignored if nothing matches exactly. The result need not exist.
Path followPath(const Path& from, std::string written);

bool isFile(const Path& path);
bool isFolder(const Path& path);
/// Absolute, with links followed as far as the path exists.
Path realPath(const Path& path);
/// Whether a relative path stays inside the folder that it starts from.
bool staysInside(const Path& relative);

/// Tells, without reading it, whether a file has been written since. All zero if there is none.
struct FileStamp {
    std::uint64_t size = 0;
    std::uint64_t node = 0;
    std::int64_t changed = 0; ///< In nanoseconds.

    bool operator==(const FileStamp&) const = default;
};
FileStamp stampOf(const Path& file);

/// While one lives, any other on the same folder waits, in this process or another. It leaves no file behind.
/// A thread that holds one already does not wait for itself.
class FolderLock {
public:
    explicit FolderLock(const Path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    Path m_folder;
    int m_descriptor = -1;
};

/// Where Roomwright keeps what belongs to this user and to no project.
Path userStateFolder();
/// And what only saves time, and may be deleted.
Path userCacheFolder();

/// The files in a folder and the folders below it, relative to it and sorted, without hidden ones.
/// A folder that is not there is empty.
Result<std::vector<Path>> listFiles(const Path& folder);

} // namespace rw
