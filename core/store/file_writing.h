#pragma once

#include "core/store/file_batch.h"

namespace rw {

/// The system calls under Staging and SaveJournal.

Failure cannot(std::string_view verb, const Path& path, std::error_code why);
/// The bytes must outlive it.
FileBatch::Producer producerOf(std::string_view bytes);
/// Refuses a file that is there. An error names `shownAs`.
Result<> writeNew(const Path& file, const Path& shownAs, const FileBatch::Producer& produce, bool flushed);
/// Why the system would refuse to rename another file over this one, or to remove it; none if it is not there.
std::error_code obstacleToReplacing(const Path& file);
/// Makes the names in a folder outlast a power cut.
Result<> flushFolder(const Path& folder);

} // namespace rw
