#include "core/edit/blank_project.h"
#include "core/store/project_files.h"
#include "core/store/report_file.h"
#include "editor/player_window.h"
#include "exporters/web/web_export.h"
#include "runtime-preview/replay/recording.h"
#include "tests/support/games.h"
#include "tests/support/judges.h"
#include "tests/support/pictures.h"
#include "tests/ui/designer.h"

#include <QDesktopServices>
#include <QTest>

namespace rw::test {

/// Stands in for the system's browser.
class UrlCatcher : public QObject {
    Q_OBJECT

public:
    QUrl url;

    UrlCatcher() { QDesktopServices::setUrlHandler("http", this, "open"); }
    ~UrlCatcher() override { QDesktopServices::unsetUrlHandler("http"); }
    Q_INVOKABLE void open(const QUrl& opened) { url = opened; }
};

namespace {

Project hallWithAVillager()
{
    Project project = withObject(sketched({"#######", "#.....#", "#######"}), "start", {1, 1});
    project = withRecord(project, "Events", "villager_talk", "{\"script\": [[\"SET_DIALOG\", \"Hello\"]]}");
    return withObject(withRecord(project, "ActorStats", "villager", "{\"speed\": 0}"), "spawn", {5, 1},
                      "{\"actor\": \"villager\"}");
}

RW_TEST(aRunInABrowserComesBackAndOpensAtItsFrame)
{
    NEED_JUDGES("browser");
    const InAGame designer(hallWithAVillager());
    UrlCatcher browser;
    designer.menu("play.inBrowser");
    QTRY_COMPARE(browser.url.host(), "127.0.0.1");
    const Scratch downloads;
    const Json found = must(inBrowser("web.js", Json()
                                                    .add("task", "keyboard")
                                                    .add("url", browser.url.toString().toStdString())
                                                    .add("walkTo", 70)
                                                    .add("note", "<b>Stuck</b>")
                                                    .add("out", downloads.path().string())));
    const Path file = downloads / found["report"].text();

    designer.drop({file});
    QTRY_VERIFY(designer.play().isPlaying());
    QCOMPARE(designer.issues().current()->title, "<b>Stuck</b>");
    QCOMPARE(designer.issues().current()->labels, std::vector<std::string>{"player"});
    QCOMPARE(designer.play().frame(), found["reported"]["frame"].integer());
    QCOMPARE(designer.state().hash(), must(readReport(must(readFile(file)))).stateHash.value);
    QCOMPARE(designer.textOf("hudDialogue"), "Hello");
    designer.press("Esc");
    designer.drop({file});
    QCOMPARE(designer.issues().openCount(), 1);
}

RW_TEST(manyReportsMakeAHeatMapAndABadOneIsNamed)
{
    const InAGame designer(hallWithAVillager());
    const Scratch downloads;
    const auto right = runtime::Input{.right = true}.keys();
    Report noted = reportOf(designer.project(), {{right, 25}});
    noted.note = "Too dark";
    downloads.write("a.report.json", fileText(noted));
    downloads.write("a.report (1).json", fileText(reportOf(designer.project(), {{0, 5}})));
    downloads.write("bad.report.json", "[");
    const QColor before = designer.colorAt(designer.at("room", {2, 1}));

    const QColor wall = designer.colorAt(designer.at("room", {3, 0}));
    designer.drop({downloads.path()});
    QTRY_COMPARE(designer.issues().openCount(), 1);
    QCOMPARE(designer.issues().current()->labels, (std::vector<std::string>{"player", "game-changed"}));
    VERIFY_CONTAINS(designer.panel("problems").rowAt(1).look.detail, "bad.report.json");
    QVERIFY(designer.colorAt(designer.at("room", {3, 0})).value() < wall.value());
    QVERIFY(designer.colorAt(designer.at("room", {2, 1})).value() > before.value() + 50);
    designer.menu("issues.heatMap");
    QCOMPARE(designer.colorAt(designer.at("room", {2, 1})), before);
}

RW_TEST(theGameAloneHasNoEditorAndTakesKeys)
{
    const std::unique_ptr<editor::EditorWindow> player = must(editor::openPlayerWindow(hallWithAVillager()));
    QVERIFY(QTest::qWaitForWindowActive(player->window()));
    QVERIFY(!player->window()->findChild<QObject*>("timeline"));
    QTest::keyPress(player->window(), Qt::Key_Right);
    QTRY_VERIFY(player->find<editor::PlaySession>()->engine()->state().player().body.position.x > 60);
    QTest::keyClick(player->window(), Qt::Key_Escape);
    QTRY_VERIFY(!player->window()->isVisible());
    VERIFY_CONTAINS(errorOf(editor::openPlayerWindow(blankProject("empty"))), "room");
}

RW_TEST(aBrowserDrawsAFrameAsTheEditorDoes)
{
    NEED_JUDGES("browser");
    for (const auto& [sample, name, frames] : {std::tuple("top-down", "whole_game_in_peace", 400),
                                               {"platformer", "whole_game_in_peace", 300},
                                               {"metroidvania", "whole_game_in_peace", 900},
                                               {"crawler", "whole_game_in_peace", 4}}) {
        const Scratch scratch;
        const Project project = loadSample(sample);
        const Playtest& run = **project.playtests.find(name);
        const std::unique_ptr<editor::EditorWindow> player = must(editor::openPlayerWindow(project));
        QQuickWindow& window = *player->window();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        player->find<editor::PlaySession>()->open(run, frames, frames);
        // The HUD is made of each side's own text.
        window.findChild<QQuickItem*>("decorations")->setVisible(false);

        must(exportProject(project, "web", scratch / "web"));
        const Json found = must(inBrowser("web.js", Json()
                                                        .add("task", "picture")
                                                        .add("folder", (scratch / "web").string())
                                                        .add("playtest", fileText(run))
                                                        .add("frames", frames)
                                                        .add("size", Size(window.width(), window.height()))
                                                        .add("out", (scratch / "page.png").string())));
        QCOMPARE(found["frame"].integer(), frames);
        const QImage page(qPath(scratch / "page.png"));

        // Two drivers put the edges of triangles and of texels a little differently.
        if (isFirstPerson(project.settings->movement))
            QVERIFY2(shareThatDiffers(window.grabWindow(), page, 8) < 0.03,
                     qPrintable(QString::number(shareThatDiffers(window.grabWindow(), page, 8))));
        else
            QTRY_COMPARE(shareThatDiffers(window.grabWindow(), page, 2), 0);
    }
}

} // namespace
} // namespace rw::test

#include "shipping_test.moc"
