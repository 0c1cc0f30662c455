#include "tests/support/suite.h"

namespace rw::test {

std::map<std::string, std::vector<Test>>& suites()
{
    static std::map<std::string, std::vector<Test>> all;
    return all;
}

bool addTest(std::string_view file, Test test)
{
    file.remove_prefix(file.rfind('/') + 1);
    suites()[std::string(file.substr(0, file.rfind("_test.cpp")))].push_back(test);
    return true;
}

} // namespace rw::test
