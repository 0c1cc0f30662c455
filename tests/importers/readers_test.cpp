#include "tests/support/readers.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace rw::test {
namespace {

RW_TEST(everyReaderAcceptsItsSeedsAndSurvivesTheirMutations)
{
    const std::array<std::string, 9> pieces{"", "-1", "2147483647", "1e308", "\"", "null", "[]", "\xff", "0"};
    QRandomGenerator random(3);
    for (const Reader& reader : readers()) {
        QVERIFY2(!reader.seeds.empty(), reader.name.c_str());
        for (const std::string& seed : reader.seeds) {
            QVERIFY2(reader.accepts(seed), reader.name.c_str());
            for (int trial = 0; trial < 60; ++trial) {
                const int place = random.bounded(static_cast<int>(seed.size()));
                const int length = random.bounded(3);
                reader.accepts(std::string(seed).replace(place, length, pieces[random.bounded(9)]));
            }
        }
    }
}

} // namespace
} // namespace rw::test
