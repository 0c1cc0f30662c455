// A program that was written against version 1 includes these headers, and uses these names.

#include "core/base/spelling.h"
#include "core/geometry/window.h"
#include "core/navigation/walkways.h"
#include "runtime-preview/engine/engine.h"
#include "runtime-preview/replay/trial.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test {
namespace {

RW_TEST(theNamesOfVersion1StillNameTheSameTypes)
{
    QVERIFY((std::is_same_v<Spelling<Side, 4>, EnumNames<Side, 4>>));
    QVERIFY((std::is_same_v<Window<int>, Array2D<int>>));
    QVERIFY((std::is_same_v<Held, InputRun>));
    QVERIFY((std::is_same_v<Spot, NavCell>));
    QVERIFY((std::is_same_v<Walkways, NavGrid>));
    QVERIFY((std::is_same_v<runtime::Mind, runtime::AiState>));
    QVERIFY((std::is_same_v<runtime::Tenancy, runtime::RoomOwnership>));
    QVERIFY((std::is_same_v<runtime::Trial, runtime::PlaytestRun>));
    QVERIFY((std::is_same_v<runtime::Pacer, runtime::FixedTimestep>));
}

} // namespace
} // namespace rw::test
