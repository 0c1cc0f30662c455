#include "app/command_line.h"
#include "app/fonts.h"

/// For jemalloc. With small pages, a third of a large import or export is the kernel handing them out.
extern "C" const char* const malloc_conf = "thp:always"; // NOLINT(readability-identifier-naming)

int main(int argc, char** argv)
{
    rw::app::quietenQt();
    return rw::app::runCommandLine({argv, argv + argc});
}
