#pragma once

#include <string>
#include <vector>

namespace rw {

struct PlaytestReport {
    std::string name;
    bool passed = false;
    std::string message;
    bool couldRun = true; ///< One that could not is an error, and not a failure.
};

/// One test suite, as build servers read it.
std::string junitXml(const std::string& suite, const std::vector<PlaytestReport>& reports);

} // namespace rw
