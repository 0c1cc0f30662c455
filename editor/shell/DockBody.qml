pragma ComponentBehavior: Bound

import QtQuick
import Roomwright.Shell
import Roomwright.Ui

// The content of one panel, wherever that is docked.
FocusScope {
    id: body

    required property PanelSlot modelData

    objectName: "panel:" + modelData.name
    x: modelData.area.x
    y: modelData.area.y
    width: modelData.area.width
    height: modelData.area.height
    visible: modelData.shown
    clip: true
    Accessible.role: Accessible.Pane
    Accessible.name: modelData.title
    onActiveFocusChanged: App.docks.setFocused(modelData.name, activeFocus)
    onVisibleChanged: if (!visible && activeFocus) App.focusWanted()

    Repeater {
        model: body.modelData.rows !== null ? 1 : 0

        RowList {
            anchors.fill: parent
            objectName: body.modelData.name + "List"
            title: body.modelData.title
            rows: body.modelData.rows
            emptyText: body.modelData.emptyText
            opensAtSelection: body.modelData.name === "history"
        }
    }
    Part {
        anchors.fill: parent
        file: body.modelData.source
        key: "backend"
        value: body.modelData.backend
    }
}
