#include "core/store/files.h"

#include "core/base/decoding.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/store/save_journal.h"

#include <algorithm>
#include <fstream>
#include <set>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace rw {
namespace fs = std::filesystem;
namespace {

Path childIgnoringCase(const Path& folder, const Path& name)
{
    std::error_code error;
    if (fs::exists(folder / name, error))
        return folder / name;
    const std::string folded = foldCase(name.string());
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; entry != end;
         entry.increment(error)) {
        if (foldCase(entry->path().filename().string()) == folded)
            return folder / entry->path().filename();
    }
    return folder / name;
}

std::set<Path>& lockedHere()
{
    thread_local std::set<Path> folders;
    return folders;
}

Path userFolder(const char* chosenBy, const char* usual)
{
    const auto variable = [](const char* name) { return Path(std::getenv(name) ? std::getenv(name) : ""); };
    const Path chosen = variable(chosenBy);
    return (chosen.is_absolute() ? chosen : "/" / variable("HOME") / usual) / "roomwright";
}

Result<std::string> readBytes(const Path& file)
{
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (status.type() == fs::file_type::not_found)
        return fail("there is no such file");
    if (fs::is_directory(status))
        return fail("this is a folder, not a file");
    if (!error && !fs::is_regular_file(status))
        return fail("this is not an ordinary file");
    const std::uintmax_t size = fs::file_size(file, error);
    if (error)
        return fail("cannot read it: {}", error.message());
    if (size > limits::fileBytes)
        return fail("the file is larger than the limit of 1 GiB");
    std::ifstream stream(file, std::ios::binary);
    std::string bytes(size, '\0');
    if (!stream || !stream.read(bytes.data(), static_cast<std::streamsize>(size)))
        return fail("cannot read it: {}", std::generic_category().message(errno));
    return bytes;
}

} // namespace

Result<std::string> readFile(const Path& file)
{
    return inFile(file.string(), readBytes(file));
}

Result<std::string> readText(const Path& file)
{
    return readFile(file).map(decodeText);
}

Result<std::string> readPlainText(const Path& file)
{
    RW_TRY(std::string text, readText(file));
    text.erase(0, text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    return text;
}

Path followPath(const Path& from, std::string written)
{
    std::ranges::replace(written, '\\', '/');
    const Path exact = from.parent_path() / written;
    Path found = exact;
    if (!isFile(exact)) {
        found.clear();
        for (const Path& part : exact)
            found = childIgnoringCase(found, part);
    }
    // Tidying `a/../b` reads better in messages, but is wrong where `a` is a link to another folder.
    const Path tidy = found.lexically_normal();
    return isFile(found) && realPath(tidy) != realPath(found) ? found : tidy;
}

bool isFile(const Path& path)
{
    std::error_code error;
    return fs::is_regular_file(path, error);
}

bool isFolder(const Path& path)
{
    std::error_code error;
    return fs::is_directory(path, error);
}

Path realPath(const Path& path)
{
    std::error_code error;
    const Path absolute = fs::absolute(path.empty() ? "." : path, error);
    Path real = fs::weakly_canonical(absolute, error);
    if (error)
        real = absolute.lexically_normal();
    return real.has_filename() ? real : real.parent_path();
}

FileStamp stampOf(const Path& file)
{
    struct stat status{};
    if (stat(file.c_str(), &status) != 0)
        return {};
    return {static_cast<std::uint64_t>(status.st_size), status.st_ino,
            status.st_ctim.tv_sec * 1'000'000'000LL + status.st_ctim.tv_nsec};
}

bool staysInside(const Path& relative)
{
    const Path tidy = relative.lexically_normal();
    return !tidy.empty() && !tidy.has_root_path() && *tidy.begin() != "..";
}

FolderLock::FolderLock(const Path& folder) : m_folder(ownerOf(folder))
{
    // Where there is no folder yet, or no locking, the check for changed files still guards a save.
    m_descriptor = lockedHere().contains(m_folder) ? -1 : open(m_folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (m_descriptor < 0)
        return;
    while (flock(m_descriptor, LOCK_EX) != 0 && errno == EINTR) {
    }
    lockedHere().insert(m_folder);
}

FolderLock::~FolderLock()
{
    if (m_descriptor < 0)
        return;
    // A child that is being started has a copy of the descriptor, so closing ours might not be enough.
    flock(m_descriptor, LOCK_UN);
    close(m_descriptor);
    lockedHere().erase(m_folder);
}

Path userStateFolder()
{
    return userFolder("XDG_STATE_HOME", ".local/state");
}

Path userCacheFolder()
{
    return userFolder("XDG_CACHE_HOME", ".cache");
}

Result<std::vector<Path>> listFiles(const Path& folder)
{
    std::vector<Path> files;
    if (!isFolder(folder))
        return files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (entry->path().filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if (isFile(entry->path()))
            files.push_back(entry->path().lexically_relative(folder));
    }
    if (error)
        return Failure(Error{.cause = "cannot list it: " + error.message(), .file = folder.string()});
    std::ranges::sort(files);
    return files;
}

} // namespace rw
