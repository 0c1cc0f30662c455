#pragma once

#include "core/store/files.h"

namespace rw {

/// What makes a save of many files all or nothing.
///
/// First a hidden file in the folder lists the temporary files that are about to be written. When all of those are on
/// the disk, renaming the list is the moment at which the save happens. Whoever next holds the folder's lock and finds
/// a list removes the temporary files if it has not been renamed, and otherwise puts them in place.
struct SaveJournal {
    struct Move {
        Path temporary;
        Path target;
    };

    Path folder;
    std::vector<Move> moves; ///< Whole paths.
    std::vector<Path> removals;

    /// Before any temporary file is written.
    Result<> begin() const;
    /// Once all are. An error means that the save has not happened. If it has, but its files could not all be put in
    /// place, that is no error: hasUnfinishedSave() tells of it.
    Result<> commit() const;
    /// Takes back begin().
    void abandon() const;
    bool empty() const { return moves.empty() && removals.empty(); }
    /// The renames and removals by themselves, for files that need no journal.
    Result<> carryOut() const;
};

/// The project that a folder is in, else the MFDB, else the folder itself. All its writers lock that, and keep their
/// list there.
Path ownerOf(const Path& folder);
bool hasUnfinishedSave(const Path& folder);
/// What to tell whoever has just saved into a folder that has one.
Warnings warningsOfSave(const Path& folder);
/// Finishes or takes back a save that was cut short. The folder must be locked.
Result<> finishSave(const Path& folder);

} // namespace rw
