#pragma once

#include "core/store/project_folder.h"

namespace rw {

/// Has the system say when anything is written, moved or removed in some folders, which costs nothing until then.
class FolderWatch {
public:
    FolderWatch();
    FolderWatch(const FolderWatch&) = delete;
    FolderWatch& operator=(const FolderWatch&) = delete;
    ~FolderWatch();

    /// The folders that a project is read from, in place of those watched so far. False if the system has no room for
    /// them, or the project is gone; then only looking will tell of changes.
    bool watch(const Path& folder, const Project& project);

    /// Readable once there is news.
    int descriptor() const { return m_descriptor; }
    /// Takes the news, waiting that long for some. False if there is none that a project could care about.
    bool takeNews(int milliseconds = 0) const;

private:
    int m_descriptor;
    std::set<int> m_watches;
};

} // namespace rw
