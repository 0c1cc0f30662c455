#include "editor/viewport/minimap_item.h"
#include "tests/support/suite.h"
#include "tests/ui/designer.h"

#include <QDir>
#include <QFile>
#include <QTest>

// What the README's animation shows. `./dev pictures` has it write the frames into ROOMWRIGHT_VIEWS.

namespace rw::test {
namespace {

/// Numbers frames, and gives each its time in a file beside it, as apngasm reads them.
struct Film {
    QString folder = qEnvironmentVariable("ROOMWRIGHT_VIEWS");
    int count = 0;

    void shoot(const Designer& designer, int tenths)
    {
        designer.settle();
        const QString name = folder + QString::asprintf("/tour/frame%02d", ++count);
        QFile delay(name + ".txt");
        if (!folder.isEmpty())
            QVERIFY(QDir().mkpath(folder + "/tour")
                    && designer.window().grabWindow().convertToFormat(QImage::Format_RGB32).save(name + ".png")
                    && delay.open(QFile::WriteOnly) && delay.write(QString("delay=%1/10\n").arg(tenths).toUtf8()) > 0);
    }

    /// A frame at each point of a drag.
    void follow(const Designer& designer, const std::vector<QPoint>& points)
    {
        designer.beginDrag(points[0], points[1]);
        for (const QPoint point : std::span(points).subspan(1)) {
            QTest::mouseMove(&designer.window(), point);
            shoot(designer, 3);
        }
        designer.release(points.back());
        shoot(designer, 12);
    }
};

void prepare(const Designer& designer)
{
    designer.window().resize(1280, 720);
    designer.context().preferences.toggle(editor::minimapSwitch);
    designer.settle();
}

void look(const Designer& designer, Vec centre, double zoom)
{
    designer.context().viewport.camera.jumpTo({centre, zoom});
    designer.settle();
}

RW_TEST(theTourArrangesPaintsPlaysAndStandsInARoom)
{
    Film film;
    {
        const InASample designer;
        prepare(designer);
        designer.ask("wilds");
        look(designer, designer.boundsOf("ruins").centre() + Vec(-150, 50), 1);
        film.shoot(designer, 12);
        const Rect before = designer.boundsOf("ruins");
        const QPoint grip = designer.at("ruins", {4, 7});
        film.follow(designer, {grip, grip + QPoint(40, -4), grip + QPoint(45, -20), grip + QPoint(25, -32),
                               grip + QPoint(4, -32)});
        QCOMPARE(designer.boundsOf("ruins"), before.moved({0, -32}));
        designer.press("Ctrl+Z");

        designer.doubleClick(designer.at("wood_edge", {1, 1}));
        look(designer, designer.boundsOf("wood_edge").centre(), 2);
        designer.click("terrainTab");
        designer.click("terrainList/row:water");
        std::vector<QPoint> river;
        for (const Point cell : {Point(2, 2), {5, 2}, {5, 3}, {2, 3}, {2, 4}, {7, 4}, {7, 5}, {4, 5}})
            river.push_back(designer.at("wood_edge", cell));
        film.follow(designer, river);
        QCOMPARE(designer.project().room("wood_edge")->terrain().at({7, 4}), "water");
    }
    {
        const InASample designer(Template::Platformer);
        prepare(designer);
        designer.click("playtestsTab");
        designer.context().navigator.reveal(
            editor::RunLocation{**designer.project().playtests.find("whole_game_in_peace"), 400});
        for (const int frame : {120, 135, 150, 165, 180, 195, 210, 225, 190, 150}) {
            designer.play().stepBy(frame - designer.play().frame());
            film.shoot(designer, frame == 225 ? 10 : 3);
        }
        QCOMPARE(designer.play().frame(), 150);
    }
    const InASample designer(Template::Crawler);
    prepare(designer);
    designer.press("Shift+F3");
    designer.doubleClick(designer.at("hall", {1, 1}));
    look(designer, designer.boundsOf("hall").centre() + Vec(0, 64), 1);
    film.shoot(designer, 25);
    QVERIFY(designer.context().tabs.isSplit());
}

} // namespace
} // namespace rw::test
