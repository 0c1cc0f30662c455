pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Roomwright.Ui

// A few cards in a scrolling page. CardGrid is for many.
Flow {
    id: flow

    required property RowModel rows
    required property string title
    required property size cardSize
    property bool wide
    property bool wordless

    Layout.fillWidth: true
    spacing: Theme.gap
    visible: rows.count > 0
    Accessible.role: Accessible.List
    Accessible.name: title

    Repeater {
        model: flow.rows

        CardButton {
            width: flow.cardSize.width
            height: flow.cardSize.height
            rows: flow.rows
            wide: flow.wide
            wordless: flow.wordless
            Keys.onLeftPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
            Keys.onRightPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        }
    }
}
