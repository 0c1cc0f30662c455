#include "editor/shell/shell.h"
#include "editor/viewport/minimap_item.h"
#include "tests/support/suite.h"
#include "tests/ui/views.h"

#include <QAccessible>
#include <QAccessibleInterface>
#include <QDir>
#include <QFile>
#include <QTest>

// Looks at everything that the window can show. `./dev pictures` has it write the manual's pictures and its page of
// shortcuts into ROOMWRIGHT_MANUAL, and a picture of every view in both themes into ROOMWRIGHT_VIEWS.

namespace rw::test {
namespace {

/// Buttons and fields that a screen reader could not name, or that the window's edge cuts off.
void findFaults(QQuickItem& item, const QRectF& window, bool scrolls, QStringList& faults)
{
    if (!item.isVisible() || item.width() <= 0)
        return;
    if (item.inherits("QQuickAbstractButton") || item.inherits("QQuickTextInput") || item.inherits("QQuickTextEdit")
        || item.inherits("QQuickComboBox") || item.inherits("QQuickSlider")) {
        const QString what = QString("%1 '%2'").arg(item.metaObject()->className(), item.objectName());
        const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(&item);
        if (item.isEnabled() && (!spoken || spoken->text(QAccessible::Name).isEmpty()))
            faults.append(what + " has no accessible name");
        if (!scrolls && !window.contains(item.mapRectToScene(item.boundingRect())))
            faults.append(what + " is not all in the window");
    }
    for (QQuickItem* child : item.childItems())
        findFaults(*child, window, scrolls || item.inherits("QQuickFlickable"), faults);
}

/// Qt runs neither of two commands that answer to one key.
void findSharedKeys(const editor::ActionRegistry& actions, QStringList& faults)
{
    std::set<QKeySequence> taken;
    for (int menu = 0; menu < editor::ActionRegistry::menuTitles().size(); ++menu)
        taken.insert(actions.keyOfMenu(menu));
    for (const editor::EditorAction* action : actions.all()) {
        for (const QKeySequence& key : action->boundKeys()) {
            if (action->definition().scope.isEmpty() && action->isEnabled() && !taken.insert(key).second)
                faults.append(key.toString() + " has two meanings");
        }
    }
}

QImage pictureOf(const Designer& designer, View::Picture part)
{
    designer.settle();
    QImage whole = designer.window().grabWindow().convertToFormat(QImage::Format_RGB32);
    if (part != View::Picture::Middle)
        return whole;
    const QQuickItem& canvas = designer.item("canvas");
    const QRectF area = canvas.mapRectToScene(canvas.boundingRect());
    const double ratio = designer.window().devicePixelRatio();
    return whole.copy(QRectF(area.topLeft() * ratio, area.size() * ratio).toRect());
}

RW_TEST(everyViewFitsASmallScreenAndNamesItsControls)
{
    const QString manual = qEnvironmentVariable("ROOMWRIGHT_MANUAL");
    const QString views = qEnvironmentVariable("ROOMWRIGHT_VIEWS");
    QAccessible::setActive(true);
    QStringList faults;
    for (const View& view : allViews()) {
        const InASample designer(view.sample);
        designer.window().resize(1280, 720);
        designer.settle();
        if (view.inManual != View::Picture::None)
            designer.context().preferences.toggle(editor::minimapSwitch);
        view.reach(designer);
        designer.settle();
        QStringList found;
        findFaults(*designer.window().contentItem(), {{}, designer.window().size()}, false, found);
        findSharedKeys(designer.context().actions, found);
        for (const QString& fault : std::as_const(found))
            faults.append(view.name + (": " + fault));

        if (!manual.isEmpty() && view.inManual != View::Picture::None)
            QVERIFY(pictureOf(designer, view.inManual).save(manual + "/images/" + view.name + ".png", "png", 0));
        for (const char* theme : {"dark", "light"}) {
            if (!views.isEmpty())
                QVERIFY(
                    QDir().mkpath(views)
                    && pictureOf(designer, View::Picture::Window).save(views + '/' + view.name + '-' + theme + ".png"));
            designer.context().preferences.toggle(editor::lightThemeSwitch);
        }
    }
    faults.removeDuplicates();
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
}

std::string pageOfShortcuts(const editor::ActionRegistry& actions)
{
    QString page = "# Shortcuts\n\n"
                   "These are the default keys, by menu. Ctrl+K [changes them](editor.md#keys), and Ctrl+P finds any "
                   "command, with or without one.\nThe keys that are held during [a drag](rooms.md#painting) are in "
                   "the status bar.\n\n"
                   "| Menu | Command | Keys |\n| --- | --- | --- |\n";
    QString menu;
    for (const editor::EditorAction* action : actions.all()) {
        QStringList keys;
        for (const QKeySequence& key : action->defaultKeys())
            keys.append('`' + key.toString() + '`');
        if (keys.isEmpty())
            continue;
        const QString own = editor::ActionRegistry::pathOf(*action).section(" ▸ ", 0, 0);
        const bool first = std::exchange(menu, own) != own;
        page += QString("| %1| %2 | %3 |\n").arg(first ? "**" + menu + "** " : "", action->title(), keys.join(", "));
    }
    return page.toStdString();
}

RW_TEST(thePageOfShortcutsIsTrue)
{
    const std::string page = pageOfShortcuts(Designer().context().actions);
    if (QFile file(qEnvironmentVariable("ROOMWRIGHT_MANUAL") + "/shortcuts.md");
        qEnvironmentVariableIsSet("ROOMWRIGHT_MANUAL"))
        QVERIFY(file.open(QFile::WriteOnly) && file.write(page.c_str()) > 0);
    QVERIFY2(readFile(fixtures() / "../../docs/shortcuts.md") == page, "run ./dev pictures");
}

} // namespace
} // namespace rw::test
