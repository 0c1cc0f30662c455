pragma ComponentBehavior: Bound
import QtQuick
import Roomwright

// The menu of a row of any list.
Item {
    MenuCard {
        id: menu
        implicitWidth: 280

        Repeater {
            model: App.panels.menu

            MenuLine {
                required property int index
                required property string label
                required property string detail
                required property bool dimmed

                objectName: "menu:" + label
                text: label
                keyText: detail
                enabled: !dimmed
                onTriggered: App.panels.menu.click(index)
            }
        }
    }
    Connections {
        target: App.panels
        function onMenuWanted(where: point): void {
            menu.popup(menu.parent.mapFromItem(null, where.x, where.y))
        }
    }
}
