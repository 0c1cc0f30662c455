#include "core/edit/object_edits.h"
#include "core/render/qt_types.h"
#include "core/store/project_folder.h"
#include "editor/features/view3d/view_3d.h"
#include "runtime-preview/engine/engine.h"
#include "tests/support/games.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

/// Standing in cell 2,2 of a hall, facing its right wall, with a key in between. The 3D tab is beside the canvas.
struct InAHall : InAGame {
    InAHall()
        : InAGame(withObject(withObject(withMovement(sketched({"#######", "#.....#", "#.....#", "#.....#", "#######"}),
                                                     Movement::GridSteps),
                                        "start", {2, 2}),
                             "key", {5, 1}, "{}", "room", {.id = {7}}))
    {
        press("Shift+F3");
        settle();
    }

    editor::View3d& view() const { return part<editor::View3d>(); }
    QPoint seen(Vec3 point) const { return within("view3d", view().frame().camera.toViewport(point).value()); }
    const Room& room() const { return *context().document.project().room("room"); }
    std::size_t steps() const { return context().document.history().position(); }
};

RW_TEST(itStandsBesideTheCanvasAndFollowsEveryEdit)
{
    const InAHall user;
    QVERIFY(user.sees("canvas") && user.sees("view3d"));
    user.doubleClick(user.at("room", {1, 3}));
    user.click("terrainTab");
    user.click("terrainList/row:tree");
    user.settle();
    const QPoint ahead = user.seen({6, 0.5, 2.5});
    const QColor wall = user.colorAt(ahead);
    user.click(user.at("room", {4, 2}));
    QVERIFY(qAbs(user.colorAt(ahead).hue() - QColor("#2f6b3c").hue()) < 3);
    user.press("Ctrl+Z");
    QCOMPARE(user.colorAt(ahead), wall);
}

RW_TEST(aClickSelectsACellOrAnObjectAndADragMovesThat)
{
    const InAHall user;
    const editor::Selection& selection = user.context().selection;
    user.click(user.seen({6, 0.5, 3.5}));
    QVERIFY(selection.cells().bounds() == (Rect{6, 3, 1, 1}));
    QVERIFY(selection.layer()->as<TerrainLayer>());
    user.click(user.seen({4.5, 0, 2.5}));
    QVERIFY(selection.cells().bounds() == (Rect{4, 2, 1, 1}));
    user.click(user.seen({5.5, 0.2, 1.5}));
    QVERIFY(selection.objectIds() == std::vector{Id{7}});
    QCOMPARE(user.steps(), 0U);

    user.drag(user.seen({5.5, 0.2, 1.5}), user.seen({5.5, 0.2, 3.5}));
    QVERIFY(findObject(user.room(), {7}).object->position == Vec(80, 48));
    QCOMPARE(user.steps(), 1U);
}

RW_TEST(paintingAFacePaintsItsCellAndAStrokeDoesNotClimbItsOwnWall)
{
    const InAHall user;
    user.doubleClick(user.at("room", {1, 3}));
    user.click("terrainTab");
    user.click("terrainList/row:tree");
    user.settle();
    user.drag(user.seen({5.5, 0, 1.5}), user.seen({5.5, 0, 3.5}));
    for (const int y : {1, 2, 3})
        QVERIFY(user.room().terrain().at({5, y}) == "tree" && user.room().terrain().at({4, y}).empty());
    QCOMPARE(user.steps(), 1U);

    // The tools' keys work there too. Erasing a wall digs one cell.
    user.press("E");
    user.settle();
    user.drag(user.seen({5, 0.5, 2.3}), user.seen({5, 0.5, 2.7}));
    QVERIFY(user.room().terrain().at({5, 2}).empty() && !user.room().terrain().at({6, 2}).empty());
    QVERIFY(user.room().terrain().at({5, 1}) == "tree");
}

RW_TEST(theCameraIsDraggedOnTheCanvasAndWalksUpToAWall)
{
    const InAHall user;
    const editor::CameraRig& rig = user.view().rig();
    user.drag(user.at(rig.place()), user.at("room", {3, 1}));
    QVERIFY(glm::distance(rig.place(), Vec(56, 24)) < 1);
    user.drag(user.at(rig.place()) + QPoint(44, 0), user.at(rig.place()) + QPoint(0, 60));
    QCOMPARE(rig.facing(), 90);
    QCOMPARE(user.steps(), 0U);

    user.click("button:Walk");
    user.item("view3d").forceActiveFocus();
    QElapsedTimer pushing;
    user.holdUntil(Qt::Key_W, [&] {
        if (rig.place().y > 57 && !pushing.isValid())
            pushing.start();
        return pushing.isValid() && pushing.hasExpired(150);
    });
    QVERIFY(rig.place().y < 64);
    for (const char* mode : {"button:Orbit", "button:Fly"}) {
        user.click(mode);
        user.settle();
        QVERIFY(user.view().frame().camera.eye.y > 2);
    }
}

RW_TEST(theInspectorGivesTerrainAndRoomsTheirLookAndThatIsSaved)
{
    const InAHall user;
    user.window().resize(1440, 1400);
    user.settle();
    user.click(user.seen({6, 0.5, 3.5}));
    const std::string wall(user.room().terrain().at({6, 3}));
    user.fill("field:Wall height", "2.5");
    user.fill("field:Ambient light", "#400000");
    QCOMPARE(user.colorAt(user.seen({6, 0.5, 2.5})).green(), 0);
    user.click("view3dLights");
    QVERIFY(user.colorAt(user.seen({6, 0.5, 2.5})).green() > 0);
    user.press("Ctrl+S");
    QTRY_VERIFY(!user.context().document.isModified());
    const Project saved = must(loadProject(user.context().document.projectFolder()));
    QCOMPARE(TerrainTypes(saved)[wall].wallHeight, 2.5);
    QCOMPARE(findProperty(saved.room("room")->properties, "ambient_light")->value.text(), "#400000");
}

RW_TEST(playFillsTheCanvasWithWhatThePlayerSees)
{
    const InAHall user;
    const QColor ceiling = user.colorAt(user.seen({4.5, 1, 2.5}));
    user.press("F5");
    QVERIFY(user.context().viewport.hidesMap());
    user.holdUntil(Qt::Key_Up, [&] { return user.state().player().body.position.x > 50; });
    user.press("F7");
    user.play().seekTo(0);
    QCOMPARE(user.state().player().body.position.x, 40);
    const QRect canvas = user.areaOf("canvas");
    QVERIFY(qAbs(user.colorAt({canvas.center().x(), canvas.top() + canvas.height() / 3}).hue() - ceiling.hue()) < 8);
    user.press("Shift+F7");
    QVERIFY(!user.context().viewport.hidesMap());
}

} // namespace
} // namespace rw::test
