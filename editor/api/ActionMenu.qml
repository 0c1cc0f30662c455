import QtQuick
import Roomwright.Api
import Roomwright.Ui

// A menu of the bar, one of its submenus, or the commands whose ids have a prefix. It is filled as it opens.
MenuCard {
    id: menu

    property string prefix
    property int barMenu
    property string shownLines
    readonly property Component line: ActionLine {}

    function addSubmenu(name: string, startsGroup: bool): void {
        const submenu = Qt.createComponent("ActionMenu.qml").createObject(menu, { barMenu: barMenu, title: name, isSubmenu: true }) as MenuCard
        addMenu(submenu)
        const opener = itemAt(count - 1) as MenuLine
        opener.startsGroup = startsGroup
    }

    function fill(): void {
        const lines = prefix === "" ? Actions.linesOf(barMenu, title) : Actions.linesIn(prefix)
        const wanted = Array.from(lines, id => id + Actions.named(id)).join()
        if (shownLines === wanted)
            return
        shownLines = wanted
        while (count > 0)
            menuAt(0) ? removeMenu(menuAt(0)) : removeItem(itemAt(0))
for (let index = 0; index < lines.length; ++index) {
            const startsGroup = lines[index - 1] === "-"
            if (lines[index].startsWith(">"))
                addSubmenu(lines[index].slice(1), startsGroup)
            else if (lines[index] !== "-")
                addItem(line.createObject(contentItem, { command: Actions.named(lines[index]), startsGroup: startsGroup }) as MenuLine)
        }
    }

    onAboutToShow: fill()
}
