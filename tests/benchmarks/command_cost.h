#pragma once

#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <unistd.h>

namespace rw::test {

struct Cost {
    double seconds = std::numeric_limits<double>::max();
    double megabytes = 0;
};

/// Of one run of a whole command.
inline Cost costOnce(const Path& folder, const QString& command, const QStringList& arguments)
{
    QElapsedTimer timer;
    timer.start();
    const Ran ran = run("/usr/bin/time", QStringList{"-f", "%M", command} + arguments, folder);
    must(ran.status == 0 ? Result<>() : fail("{}", (ran.out.right(500) + ran.err.right(500)).toStdString()));
    return {static_cast<double>(timer.nsecsElapsed()) / 1e9, ran.err.trimmed().section('\n', -1).toDouble() / 1000};
}

/// The fastest of five runs, before each of which `leftover` is moved away. Deleting it would leave work for the file
/// system, which the run would be charged for.
inline Cost costOf(const Scratch& scratch, const QString& command, const QStringList& arguments, const Path& leftover)
{
    Cost best;
    for (int attempt = 0; attempt < 5; ++attempt) {
        static int moved = 0;
        if (std::filesystem::exists(scratch / leftover))
            std::filesystem::rename(scratch / leftover, scratch / fmt::format("leftover-{}", ++moved));
        sync();
        best = std::ranges::min(best, costOnce(scratch.path(), command, arguments), {}, &Cost::seconds);
    }
    return best;
}

} // namespace rw::test
