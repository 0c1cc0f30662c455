#include "core/check/checks.h"

namespace rw {

void checkDamagedFiles(const Project& project, Problems& problems)
{
    for (auto [file, error] : project.damaged) {
        error.file = file;
        problems.push_back({.message = error.text()});
    }
}

} // namespace rw
