#include "tests/ui/designer.h"

#include "core/geometry/shapes.h"
#include "core/render/qt_types.h"
#include "core/store/project_folder.h"
#include "editor/features/painting/tileset_item.h"
#include "editor/features/tables/table_item.h"
#include "editor/viewport/tile_animator.h"
#include "runtime-preview/engine/state.h"
#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTest>
#include <QWindow>

namespace rw::test {
namespace {

template <class Condition>
void waitUntil(const QString& what, const Condition& condition)
{
    if (!QTest::qWaitFor(condition, 30'000))
        qFatal("gave up waiting for %s", qPrintable(what));
}

void activate(QWindow& window)
{
    waitUntil("the window", [&] { return window.isExposed(); });
    window.requestActivate();
    waitUntil("the window to be active", [&] { return QGuiApplication::focusWindow() == &window; });
}

QQuickItem* findIn(const QQuickItem& parent, const QString& name)
{
    for (QQuickItem* child : parent.childItems()) {
        QQuickItem* found = !child->isVisible() ? nullptr : child->objectName() == name ? child : findIn(*child, name);
        if (found)
            return found;
    }
    return nullptr;
}

} // namespace

Designer::Designer(Visit visit, const std::vector<editor::Feature>& features)
{
    if (visit == Visit::First)
        editor::Preferences().settings().clear();
    // The offscreen platform says that it lacks this or that. Qt 6.4 complains of its own clock, now and then, when a
    // QML Timer is the last animation to end. Nothing else may warn.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QUnifiedTimer::stopAnimationDriver)"));
    m_editor = std::make_unique<editor::EditorWindow>(features);
    // So that the colour at a place does not depend on the time.
    context().preferences.set(editor::tileAnimationSwitch, false);
    window().resize(1440, 900);
    activate(window());
}

editor::RegistryModel& Designer::table() const
{
    return context().tabs.pageAs<editor::TablePage>()->model;
}

editor::RowModel& Designer::panel(const QString& id) const
{
    return *std::ranges::find(context().docks.panels(), id, &editor::PanelDefinition::id)->rows;
}

QStringList Designer::labelsIn(const QString& id) const
{
    QStringList labels;
    for (int row = 0; row < panel(id).count(); ++row)
        labels.append(panel(id).rowAt(row).look.label);
    return labels;
}

QQuickItem* Designer::find(const QString& path) const
{
    QQuickItem* found = window().contentItem();
    for (const QString& name : path.split('/'))
        found = found ? findIn(*found, name) : nullptr;
    return found;
}

QQuickItem& Designer::item(const QString& path) const
{
    waitUntil(path, [&] { return find(path) != nullptr; });
    return *find(path);
}

bool Designer::sees(const QString& path) const
{
    settle();
    return find(path) != nullptr;
}

QPoint Designer::centreOf(const QString& path) const
{
    item(path);
    settle();
    // A person would scroll a list to what they mean to click.
    for (QQuickItem* list = item(path).parentItem(); list; list = list->parentItem()) {
        const QRectF place = item(path).mapRectToItem(list, item(path).boundingRect());
        if (list->inherits("QQuickListView") && (place.top() < 0 || place.bottom() > list->height()))
            list->setProperty("contentY", list->property("contentY").toDouble()
                                              + (place.top() < 0 ? place.top() : place.bottom() - list->height()));
    }
    return item(path).mapToScene(item(path).boundingRect().center()).toPoint();
}

void Designer::click(const QString& path) const
{
    click(centreOf(path));
}

void Designer::doubleClick(const QString& path) const
{
    doubleClick(centreOf(path));
}

void Designer::click(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const
{
    QTest::mouseMove(&window(), point);
    QTest::mouseClick(&window(), button, modifiers, point);
    settle();
}

void Designer::doubleClick(QPoint point) const
{
    QTest::mouseMove(&window(), point);
    QTest::mouseDClick(&window(), Qt::LeftButton, {}, point);
    settle();
}

void Designer::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) const
{
    beginDrag(from, to, modifiers);
    release(to, modifiers);
}

void Designer::beginDrag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) const
{
    QTest::mouseMove(&window(), from);
    QTest::mousePress(&window(), Qt::LeftButton, modifiers, from);
    for (const QPoint point : {(from + to) / 2, to})
        QTest::mouseEvent(QTest::MouseMove, &window(), Qt::NoButton, modifiers, point);
}

void Designer::release(QPoint point, Qt::KeyboardModifiers modifiers) const
{
    QTest::mouseRelease(&window(), Qt::LeftButton, modifiers, point);
    settle();
}

QPoint Designer::rowAt(const QString& row) const
{
    // A site and a world may have one name, so the row is told by its icon.
    for (int index = 0; index < panel("project").count(); ++index) {
        if (const editor::Row::Look look = panel("project").rowAt(index).look; look.iconName + ':' + look.label == row)
            QMetaObject::invokeMethod(&item("projectList"), "positionViewAtIndex", Q_ARG(int, index),
                                      Q_ARG(int, 4)); // ListView.Contain
    }
    for (const QQuickItem* each : item("projectList").childItems().front()->childItems()) {
        if (each->property("iconName").toString() + ':' + each->property("label").toString() == row)
            return each->mapToScene(each->boundingRect().center()).toPoint();
    }
    qFatal("there is no row %s", qPrintable(row));
}

void Designer::menu(const QString& action) const
{
    const editor::MenuPlace& place = context().actions.named(action)->place();
    click("menuTitle:" + editor::ActionRegistry::menuTitles().value(static_cast<int>(place.menu)).remove('&'));
    if (!place.submenu.isEmpty())
        click("menu:" + place.submenu);
    click("menu:" + action);
}

void Designer::scroll(QPoint point, int notches) const
{
    QWheelEvent event(point, window().mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&window(), &event);
    settle();
}

void Designer::press(const QString& keys) const
{
    QTest::keySequence(&window(), QKeySequence(keys));
    settle();
}

void Designer::ask(const QString& words) const
{
    press("Ctrl+P");
    type(words);
    press("Return");
}

void Designer::holdUntil(Qt::Key key, const std::function<bool()>& condition) const
{
    QTest::keyPress(&window(), key);
    waitUntil("the game to get there", condition);
    QTest::keyRelease(&window(), key);
}

void Designer::type(const QString& text) const
{
    for (const QChar character : text)
        QTest::keyClick(&window(), character.toLatin1());
}

void Designer::fill(const QString& field, const QString& text) const
{
    click(field);
    press("Ctrl+A");
    type(text);
    press("Return");
}

void Designer::open(const Path& path) const
{
    press("Ctrl+O");
    giveFile(path);
}

void Designer::import(const Path& path) const
{
    press("Ctrl+I");
    giveFile(path);
}

void Designer::giveFile(const Path& path) const
{
    fill("fileField", qPath(path));
}

void Designer::giveFolder(const Path& folder) const
{
    fill("folderField", qPath(folder));
}

QPoint Designer::tileAt(int column, int row) const
{
    click("tilesTab");
    const auto& sheet = static_cast<editor::TilesetItem&>(item("tileset"));
    return sheet.mapToScene(sheet.rectOf({.row = row, .column = column}).center()).toPoint();
}

QPoint Designer::tableCell(int row, int column) const
{
    settle();
    const auto& table = static_cast<editor::TableItem&>(item("table"));
    return table.mapToScene(toQt(table.rectOf({column, row}).centre())).toPoint();
}

void Designer::choose(const QString& choice, const QString& option) const
{
    click("choice:" + choice);
    click("option:" + option);
}

QPoint Designer::within(const QString& path, Vec point) const
{
    return areaOf(path).topLeft() + toQt(rounded(point));
}

QRect Designer::areaOf(const QString& path) const
{
    item(path);
    settle();
    return item(path).mapRectToScene(item(path).boundingRect()).toRect();
}

void Designer::rightDrag(QPoint from, QPoint to) const
{
    QTest::mouseMove(&window(), from);
    QTest::mousePress(&window(), Qt::RightButton, {}, from);
    QTest::mouseMove(&window(), to);
    QTest::mouseRelease(&window(), Qt::RightButton, {}, to);
    settle();
}

QPoint Designer::at(Vec scene) const
{
    return item("canvas").mapToScene(toQt(context().viewport.camera.toScreen(scene))).toPoint();
}

QPoint Designer::at(const std::string& instance, Point cell) const
{
    return at(Vec(boundsOf(instance).origin()) + (Vec(cell) + 0.5) * 16.0);
}

Rect Designer::boundsOf(const std::string& instance) const
{
    for (const SceneRoom& room : context().view.scene().rooms) {
        if (room.key.instance == instance)
            return room.bounds;
    }
    return {};
}

void Designer::drop(const std::vector<Path>& paths) const
{
    QMimeData data;
    QList<QUrl> urls;
    for (const Path& path : paths)
        urls.append(QUrl::fromLocalFile(qPath(path)));
    data.setUrls(urls);
    // Qt 6.4 takes only a QPoint here, and later ones prefer a QPointF.
    constexpr bool takesFractions = std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                            Qt::MouseButtons, Qt::KeyboardModifiers>;
    QDragEnterEvent enter(std::conditional_t<takesFractions, QPointF, QPoint>(600, 400), Qt::CopyAction, &data,
                          Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window(), &enter);
    QDropEvent dropped({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window(), &dropped);
    settle();
}

QColor Designer::colorAt(QPoint point) const
{
    QTest::mouseMove(&window(), {1, 1});
    settle();
    return window().grabWindow().pixelColor(point * window().devicePixelRatio());
}

void Designer::settle() const
{
    waitUntil("the editor to settle", [this] {
        if (window().isVisible()) {
            QSignalSpy drawn(&window(), &QQuickWindow::frameSwapped);
            window().update();
            drawn.wait(1000);
        }
        return !context().task.isRunning() && !context().viewport.camera.isGliding()
               && (context().viewport.chunks.isSettled() || !window().isVisible() || !context().tabs.canvasIsShown());
    });
}

InASample::InASample(Template kind) : folder(scratch / templateFolders.of(kind))
{
    must(createFromTemplate(folder, kind));
    context().navigator.reveal(editor::FilesLocation{{folder}});
    settle();
}

InAGame::InAGame(const Project& project)
{
    must(createProject(scratch / "game", project));
    context().navigator.reveal(editor::FilesLocation{{scratch / "game"}});
    settle();
}

const runtime::State& InAGame::state() const
{
    return play().engine()->state();
}

bool InAGame::hasWon() const
{
    return state().outcome == runtime::State::Outcome::Won;
}

} // namespace rw::test
