#pragma once

#include "core/json/json.h"
#include "tests/support/scratch.h"

namespace rw::test {

/// A file of `tests/engines/judges`, or of the npm packages.
Path judgeFile(const Path& name);
Path npmFile(const Path& name);
/// Node.js, which `./dev test` installs with Emscripten.
QString node();
/// Empty if these programs are all on the PATH. "browser" stands for Chromium, Node.js, npm's packages and the web
/// player.
QString whatIsMissing(const QStringList& programs);

/// Runs a script of `tests/engines/judges`, which drives Chromium. An error in a page, or a request to any other
/// server, is a failure.
Result<Json> inBrowser(const char* judge, Json job);

} // namespace rw::test

/// CI installs them all, so there a missing one is a failure.
#define NEED_JUDGES(...)                                                                                               \
    if (const QString rwMissing = rw::test::whatIsMissing({__VA_ARGS__}); !rwMissing.isEmpty()) {                      \
        QVERIFY2(!qEnvironmentVariableIsSet("CI"), qPrintable(rwMissing));                                             \
        QSKIP(qPrintable(rwMissing));                                                                                  \
    }
