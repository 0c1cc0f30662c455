#pragma once

#include "core/store/file_batch.h"

namespace rw {

/// The system calls under FileBatch and SaveJournal.

Failure cannot(std::string_view verb, const Path& path, std::error_code why);
/// The bytes must outlive it.
FileBatch::Producer producerOf(std::string_view bytes);
/// Refuses a file that is there. An error names `shownAs`.
Result<> writeNew(const Path& file, const Path& shownAs, const FileBatch::Producer& produce, bool flushed);
/// Makes the names in a folder outlast a power cut.
Result<> flushFolder(const Path& folder);

} // namespace rw
