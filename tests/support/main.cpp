#include "tests/support/suite.h"

#include <QGuiApplication>
#include <QTemporaryDir>
#include <QTest>

namespace {

/// Gives Qt Test each test of a suite as a row of data.
class Suite : public QObject {
    Q_OBJECT

public:
    explicit Suite(const std::vector<rw::test::Test>& tests) : m_tests(tests) {}

private slots:
    void test_data() const
    {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < m_tests.size(); ++index)
            QTest::newRow(m_tests[index].name) << index;
    }

    void test() const
    {
        QFETCH(std::size_t, index);
        m_tests[index].run();
    }

private:
    const std::vector<rw::test::Test>& m_tests;
};

} // namespace

/// `PROGRAM SUITE [ARGUMENTS]` runs one suite, and passes the arguments on to Qt Test: `test:NAME` runs one test.
int main(int argc, char** argv)
{
    // Tests must not see the developer's settings, or change them.
    const QTemporaryDir home;
    for (const char* variable : {"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    if (!qEnvironmentVariableIsSet("ROOMWRIGHT_SHOW_TESTS")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QUICK_BACKEND", "software");
        qputenv("SDL_AUDIODRIVER", "dummy");
    }
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=100");

    const QGuiApplication application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QStringList words = QCoreApplication::arguments().mid(1);
    const auto suite = rw::test::suites().find(words.value(0).toStdString());
    if (suite != rw::test::suites().end()) {
        Suite tests(suite->second);
        return QTest::qExec(&tests, words);
    }
    fmt::print(stderr, "Name one of the suites:\n");
    for (const auto& [name, tests] : rw::test::suites())
        fmt::print(stderr, "  {}\n", name);
    return 2;
}

#include "main.moc"
