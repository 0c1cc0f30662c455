#include "core/store/folder_watch.h"

#include "core/store/project_kinds.h"
#include "core/store/storage.h"

#include <cstring>
#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

namespace rw {
namespace {

namespace fs = std::filesystem;

/// With those that links lead to, since a change there is told only to that folder.
void addTree(const Path& root, std::set<Path>& folders)
{
    std::error_code error;
    folders.insert(root);
    for (fs::recursive_directory_iterator entry(root, error), end; !error && entry != end; entry.increment(error)) {
        if (entry->path().filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if (std::error_code ignored; entry->is_symlink(ignored))
            folders.insert(realPath(entry->path()).parent_path());
        else if (entry->is_directory(ignored))
            folders.insert(entry->path());
    }
}

} // namespace

// Qt's watcher hears of a file that is written in place only by watching that file, and a project may have thousands.
FolderWatch::FolderWatch() : m_descriptor(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {}

FolderWatch::~FolderWatch()
{
    if (m_descriptor >= 0)
        close(m_descriptor);
}

bool FolderWatch::watch(const Path& folder, const Project& project)
{
    std::set<Path> folders{folder};
    forEachKind([&](const auto& kind) { addTree(folder / kind.folder(), folders); });
    addTree(folder / "assets", folders);
    for (const ScriptFolder& kind : scriptFolders)
        addTree(folder / kind.name, folders);
    const Path database = Path(project.settings->manifest).parent_path();
    folders.insert({folder / database, folder / database / "data"});
    for (const auto& [name, registry] : project.registries)
        folders.insert((folder / registry->file).parent_path());

    for (const Path& path : project.storage ? project.storage->watchedPaths() : std::vector<Path>())
        folders.insert(isFolder(path) ? path : path.parent_path());

    constexpr unsigned events =
        IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ATTRIB | IN_MOVE_SELF | IN_DELETE_SELF;
    std::set<int> watches;
    for (const Path& each : folders) {
        if (isFolder(each))
            watches.insert(inotify_add_watch(m_descriptor, each.c_str(), events));
    }
    for (const int old : std::exchange(m_watches, watches)) {
        if (!watches.contains(old))
            inotify_rm_watch(m_descriptor, old);
    }
    return isFolder(folder) && !watches.contains(-1);
}

bool FolderWatch::takeNews(int milliseconds) const
{
    pollfd waiting{m_descriptor, POLLIN, 0};
    poll(&waiting, 1, milliseconds);
    bool matters = false;
    std::array<char, 16384> buffer;
    for (ssize_t size = 0; (size = read(m_descriptor, buffer.data(), buffer.size())) > 0;) {
        inotify_event event;
        for (const char* at = buffer.data(); at < buffer.data() + size; at += sizeof event + event.len) {
            std::memcpy(&event, at, sizeof event);
            const std::string_view name = event.len > 0 ? at + sizeof event : "";
            matters =
                matters
                || (!name.starts_with('.') && !name.starts_with(trackerFileName.string()) && event.mask != IN_IGNORED);
        }
    }
    return matters;
}

} // namespace rw
