#include "runtime-preview/engine/engine.h"
#include "tests/support/suite.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

// A suite of its own, since a program looks for drivers only once.
RW_TEST(theTabSaysSoAndAllElseWorks)
{
    qputenv("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json");
    const InASample user(Template::Crawler);
    user.press("Shift+F3");
    QTRY_VERIFY(user.textOf("view3dNote").contains("needs OpenGL"));
    user.click("view3d");
    user.click("button:Orbit");

    user.press("F5");
    const Vec start = user.play().engine()->state().player().body.position;
    QVERIFY(!user.context().viewport.hidesMap());
    user.holdUntil(Qt::Key_Up, [&] { return user.play().engine()->state().player().body.position.y > start.y + 16; });

    QCOMPARE(roomwright({"export", "--format", "gltf", "--out", "out"}, user.folder).status, 0);
    const Ran ran = roomwright({"render", "--room", "hall", "--view", "3d", "--out", "hall.png"}, user.folder);
    QCOMPARE(ran.status, 1);
    VERIFY_CONTAINS(ran.err, "needs OpenGL");
}

} // namespace
} // namespace rw::test
