pragma ComponentBehavior: Bound

import QtQuick
import Roomwright.Shell
import Roomwright.Ui

// The tabs, and the panels around them. Where each goes is worked out by App.docks.
Item {
    id: workbench

    readonly property rect area: Qt.rect(x, y, width, height)

    function takeFocus(): void {
        tabArea.takeFocus()
    }

    onAreaChanged: App.docks.setArea(area)

    Item {
        anchors.fill: parent
        visible: !App.isOpen && App.tabs.current === null

        Decorations {
            place: Decorations.StartPage
        }
    }
    TabArea {
        id: tabArea

        x: App.docks.centre.area.x
        y: App.docks.centre.area.y
        width: App.docks.centre.area.width
        height: App.docks.centre.area.height
        visible: App.isOpen || App.tabs.current !== null
    }
    Repeater {
        model: App.docks.frames

        DockHeader {
            required property DockFrame modelData

            x: modelData.area.x
            y: modelData.area.y
            width: modelData.area.width
            height: modelData.area.height
            visible: modelData.shown
            frame: modelData
        }
    }
    Repeater {
        model: App.docks.bodies

        DockBody {}
    }
    Repeater {
        model: App.docks.handles

        Handle {
            required property int index
            required property DockPart modelData

            objectName: "dockHandle"
            x: modelData.area.x
            y: modelData.area.y
            width: modelData.area.width
            height: modelData.area.height
            visible: modelData.shown
            onDragged: (where, dropped) => App.docks.dragHandle(index, where, dropped)
        }
    }
    Rectangle {
        objectName: "dropHint"
        x: App.docks.dropHint.area.x
        y: App.docks.dropHint.area.y
        width: App.docks.dropHint.area.width
        height: App.docks.dropHint.area.height
        radius: Theme.radius
        color: Qt.rgba(Theme.accent.r, Theme.accent.g, Theme.accent.b, 0.25)
        border.color: Theme.accent
        border.width: 2
        visible: App.docks.dropHint.shown
    }
    Toast {
        x: Math.round(tabArea.x + (tabArea.width - width) / 2)
        y: tabArea.y + tabArea.height - height - (App.playing ? 136 : 48)
    }
}
