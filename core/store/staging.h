#pragma once

#include "core/base/id.h"
#include "core/store/file_batch.h"
#include "core/store/save_journal.h"

namespace rw {

/// The gate through which every file is written. Each is first written beside its target under a temporary name, so
/// that what would be replaced is known before anything is. Those, and the folders made for them, are removed again
/// unless they are put in place.
class Staging {
public:
    struct Staged {
        Path file;   ///< As its batch names it.
        Path target; ///< The whole path, with a link at its end followed.
        Id hash;
        bool changes = true; ///< False if the target holds these bytes already.
    };

    /// A journalled one keeps its list in `journalFolder`, and takes one batch.
    explicit Staging(FileBatch::Durability durability, const Path& journalFolder = {});
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;
    ~Staging();

    /// Where two batches have one file, the later counts. It refuses what could not be put in place afterwards.
    Result<std::vector<Staged>> add(const FileBatch& batch, const Path& folder);
    Result<> putInPlace();

private:
    Result<> makeFolder(const Path& folder);
    Result<Path> prepare(const Path& target);
    bool isJournalled() const { return m_durability == FileBatch::Durability::Journalled; }

    FileBatch::Durability m_durability;
    SaveJournal m_journal;
    IdSource m_names = IdSource::random();
    std::vector<Path> m_folders;
    bool m_placed = false;
};

} // namespace rw
