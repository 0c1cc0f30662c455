pragma ComponentBehavior: Bound

import QtQuick
import Roomwright.Ui

// The menus of the rows of one model.
Item {
    id: holder

    required property RowModel rows
    property MenuCard card

    // At a point of the window.
    function offer(row: int, where: point): void {
        if (!rows.prepareMenu(row))
            return
        card = card ?? menu.createObject(holder) as MenuCard
        card.popup(holder.mapFromItem(null, where.x, where.y))
    }

    readonly property Component menu: MenuCard {
        implicitWidth: 300

        Repeater {
            model: holder.rows.menu

            MenuLine {
                required property int index
                required property string label
                required property string detail
                required property list<string> tips

                objectName: "menu:" + label
                text: label
                keyText: detail
                obstacle: tips[0] ?? ""
                onTriggered: holder.rows.menu.click(index)
            }
        }
    }
}
