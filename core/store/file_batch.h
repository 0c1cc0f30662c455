#pragma once

#include "core/store/files.h"

#include <functional>
#include <map>

namespace rw {

/// Files to write and remove together: a full disk changes nothing, and no file is ever half there.
class FileBatch {
public:
    using Sink = std::function<void(std::string_view)>;
    using Producer = std::function<Result<>(const Sink&)>;
    enum class Durability {
        Flushed, ///< On the disk before it replaces the old file: for work that cannot be made again.
        Cached,
        Journalled, ///< Flushed, and all or nothing even if the process is killed. The folder must be locked.
    };

    /// Paths are from a folder that is given later.
    void write(const Path& file, std::string bytes) { m_writes.insert_or_assign(file, std::move(bytes)); }
    /// For a file too large to hold: `produce` is called when it is written, and gives its bytes to the sink in pieces.
    void stream(const Path& file, Producer produce) { m_streams.insert_or_assign(file, std::move(produce)); }
    void add(FileBatch other);
    void remove(const Path& file) { m_removals.push_back(file); }
    const std::map<Path, std::string>& writes() const { return m_writes; }

    const std::map<Path, Producer>& streams() const { return m_streams; }
    const std::vector<Path>& removals() const { return m_removals; }
    /// Of all that is to be written.
    std::vector<Path> paths() const;
    /// For files that the caller has read and is changing, and for Roomwright's own. Whatever is made from a project,
    /// and so knows nothing of what it replaces, goes through Outputs.
    Result<> saveOver(const Path& folder, Durability durability) const;

private:
    std::map<Path, std::string> m_writes;
    std::map<Path, Producer> m_streams;
    std::vector<Path> m_removals;
};

/// saveOver() for one file.
Result<> saveFileOver(const Path& file, std::string bytes);

} // namespace rw
