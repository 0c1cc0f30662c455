import QtQuick
import Roomwright.Api
import Roomwright.Ui

// A menu of the bar, one of its submenus, or the commands whose ids have a prefix. It is filled when it is first opened.
MenuCard {
    id: menu

    property string prefix
    property int barMenu
    readonly property Component line: ActionLine {}

    function addSubmenu(name: string, startsGroup: bool): void {
        const submenu = Qt.createComponent("ActionMenu.qml").createObject(menu, { barMenu: barMenu, title: name, isSubmenu: true }) as MenuCard
        addMenu(submenu)
        const opener = itemAt(count - 1) as MenuLine
        opener.startsGroup = startsGroup
    }

    function fill(): void {
        const lines = prefix === "" ? Actions.linesOf(barMenu, title) : Actions.linesIn(prefix)
        for (let index = 0; index < lines.length; ++index) {
            const startsGroup = lines[index - 1] === "-"
            if (lines[index].startsWith(">"))
                addSubmenu(lines[index].slice(1), startsGroup)
            else if (lines[index] !== "-")
                addItem(line.createObject(contentItem, { command: Actions.named(lines[index]), startsGroup: startsGroup }) as MenuLine)
        }
    }

    onAboutToShow: if (count === 0) fill()
}
