// Looks at everything that the window can show. `./dev pictures` has it write the manual's pictures and its page of
// shortcuts into ROOMWRIGHT_MANUAL, and a picture of every view in both themes into ROOMWRIGHT_VIEWS.

#include "tests/support/suite.h"
#include "tests/ui/views.h"

#include <QAccessible>
#include <QDir>
#include <QTest>

namespace rw::test {
namespace {

/// Buttons and fields that a screen reader could not name, or that the window's edge cuts off.
void findFaults(QQuickItem& item, const QRectF& window, bool scrolls, QStringList& faults)
{
    // Qt's own file dialog is not ours to label.
    if (!item.isVisible() || item.width() <= 0 || (item.parent() && item.parent()->inherits("QQuickFileDialogImpl")))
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
    for (const QString& menu : editor::ActionRegistry::menus())
        taken.insert(editor::ActionRegistry::keyOfMenu(menu));
    for (const editor::EditorAction* action : actions.all()) {
        for (const QKeySequence& key : action->boundKeys()) {
            if (action->isEnabled() && !taken.insert(key).second)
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
            designer.app().preferences.toggle(editor::Preferences::Switch::Minimap);
        view.reach(designer);
        designer.settle();
        QStringList found;
        findFaults(*designer.window().contentItem(), {{}, designer.window().size()}, false, found);
        findSharedKeys(designer.app().actions, found);
        for (const QString& fault : std::as_const(found))
            faults.append(view.name + (": " + fault));

        if (!manual.isEmpty() && view.inManual != View::Picture::None)
            QVERIFY(pictureOf(designer, view.inManual).save(manual + "/images/" + view.name + ".png", "png", 0));
        for (const char* theme : {"dark", "light"}) {
            if (!views.isEmpty())
                QVERIFY(
                    QDir().mkpath(views)
                    && pictureOf(designer, View::Picture::Window).save(views + '/' + view.name + '-' + theme + ".png"));
            designer.app().preferences.toggle(editor::Preferences::Switch::LightTheme);
        }
    }
    faults.removeDuplicates();
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
}

std::string pageOfShortcuts(const editor::ActionRegistry& actions)
{
    QString page =
        "# Shortcuts\n\n"
        "These are the default keys, by menu. Ctrl+K [changes them](editor.md#keys), and Ctrl+P finds any "
        "command, with or without one.\nThe keys of [a game](play.md), [a table](registries.md#the-table) and "
        "[a drag](rooms.md#painting) are on their own pages.\n\n"
        "| Menu | Command | Keys |\n| --- | --- | --- |\n";
    QString menu;
    for (const editor::EditorAction* action : actions.inMenuOrder()) {
        QStringList keys;
        for (const QKeySequence& key : action->defaultKeys())
            keys.append('`' + key.toString() + '`');
        if (keys.isEmpty())
            continue;
        const bool first = std::exchange(menu, action->menu()) != action->menu();
        page += QString("| %1| %2 | %3 |\n").arg(first ? "**" + menu + "** " : "", action->title(), keys.join(", "));
    }
    return page.toStdString();
}

RW_TEST(thePageOfShortcutsIsTrue)
{
    const std::string page = pageOfShortcuts(Designer().app().actions);
    if (QFile file(qEnvironmentVariable("ROOMWRIGHT_MANUAL") + "/shortcuts.md");
        qEnvironmentVariableIsSet("ROOMWRIGHT_MANUAL"))
        QVERIFY(file.open(QFile::WriteOnly) && file.write(page.c_str()) > 0);
    QVERIFY2(readFile(fixtures() / "../../docs/shortcuts.md") == page, "run ./dev pictures");
}

} // namespace
} // namespace rw::test
