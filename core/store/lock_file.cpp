#include "core/store/lock_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace rw {

LockFile::LockFile(const Path& file) : m_lock(file.string() + ".lock")
{
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    m_descriptor = open(m_lock.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644);
    m_held = m_descriptor >= 0 && (flock(m_descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

LockFile::~LockFile()
{
    if (m_held)
        unlink(m_lock.c_str());
    if (m_descriptor >= 0)
        close(m_descriptor);
}

} // namespace rw
