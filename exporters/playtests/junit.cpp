#include "exporters/playtests/junit.h"

#include "core/base/text.h"

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

namespace rw {

std::string junitXml(const std::string& suite, const std::vector<PlaytestReport>& reports)
{
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("testsuites").append_child("testsuite");
    root.append_attribute("name") = xmlSafe(suite).c_str();
    root.append_attribute("tests") = reports.size();
    const auto errors = std::ranges::count(reports, false, &PlaytestReport::couldRun);
    root.append_attribute("failures") = std::ranges::count(reports, false, &PlaytestReport::passed) - errors;
    root.append_attribute("errors") = errors;
    for (const PlaytestReport& report : reports) {
        pugi::xml_node test = root.append_child("testcase");
        test.append_attribute("classname") = "playtests";
        test.append_attribute("name") = xmlSafe(report.name).c_str();
        if (!report.passed)
            test.append_child(report.couldRun ? "failure" : "error").append_attribute("message") =
                xmlSafe(report.message).c_str();
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace rw
