// Preloaded into the program under test. Of its calls that change files, the one numbered ROOMWRIGHT_FAULT_AT ends the
// process or, if ROOMWRIGHT_FAULT is `full`, is the first of all that find no room on the disk.

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <dlfcn.h>
#include <string_view>

namespace {

bool fails()
{
    static const char* const at = std::getenv("ROOMWRIGHT_FAULT_AT");
    static const char* const fault = std::getenv("ROOMWRIGHT_FAULT");
    static long calls = 0;
    if (!at || !fault || ++calls < std::strtol(at, nullptr, 10))
        return false;
    if (std::string_view(fault) != "full")
        std::raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

template <class Value, class... Arguments>
Value real(const char* name, Arguments... arguments)
{
    return reinterpret_cast<Value (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

// Under names of their own, so that they need not repeat the C library's declarations.
void* openFile(const char* path, const char* mode) __asm__("fopen");
int flushFile(void* file) __asm__("fflush");
int syncFile(int descriptor) __asm__("fsync");
int renameFile(const char* from, const char* to) __asm__("rename");
int removeFile(const char* path) __asm__("remove");
int makeFolder(const char* path, unsigned mode) __asm__("mkdir");

void* openFile(const char* path, const char* mode)
{
    return mode[0] == 'w' && fails() ? nullptr : real<void*>("fopen", path, mode);
}

int flushFile(void* file)
{
    return fails() ? -1 : real<int>("fflush", file);
}

int syncFile(int descriptor)
{
    return fails() ? -1 : real<int>("fsync", descriptor);
}

int renameFile(const char* from, const char* to)
{
    return fails() ? -1 : real<int>("rename", from, to);
}

int removeFile(const char* path)
{
    // Removing needs no room, so it fails only by the process ending.
    fails();
    return real<int>("remove", path);
}

int makeFolder(const char* path, unsigned mode)
{
    return fails() ? -1 : real<int>("mkdir", path, mode);
}
