#pragma once

#include "core/store/files.h"

namespace rw {

/// Marks a file as being in use, until this or its process ends.
class LockFile {
public:
    explicit LockFile(const Path& file);
    LockFile(const LockFile&) = delete;
    LockFile& operator=(const LockFile&) = delete;
    ~LockFile();

    /// False if another has it.
    bool isHeld() const { return m_held; }

private:
    Path m_lock;
    int m_descriptor = -1;
    bool m_held = false;
};

} // namespace rw
