#pragma once

#include "core/base/result.h"

#include <QString>

#include <map>

namespace rw::test {

struct Test {
    const char* name;
    void (*run)();
};

/// By name, which is that of the suite's file without `_test.cpp`.
std::map<std::string, std::vector<Test>>& suites();
bool addTest(std::string_view file, Test test);

/// The value of a step that a test relies on. An error ends the run as a failure, with its text.
template <class T>
T must(Result<T> result)
{
    if (!result)
        qFatal("a step that should succeed failed: %s", result.error().text().c_str());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// The text of a Result's error; empty if it has none.
template <class T>
QString errorOf(const Result<T>& result)
{
    return result ? QString() : QString::fromStdString(result.error().text());
}

} // namespace rw::test

/// Defines a test. These are plain functions rather than slots because moc cannot read past a raw string.
#define RW_TEST(name)                                                                                                  \
    void name();                                                                                                       \
    const bool name##Added = rw::test::addTest(__FILE__, {#name, name});                                               \
    void name()

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& rwText = (text);                                                                                \
        QVERIFY2(rwText.contains(part), qPrintable("\"" + rwText + "\" lacks \"" + QString(part) + "\""));             \
    } while (false)
