pragma ComponentBehavior: Bound

import QtQuick
import Roomwright.Api
import Roomwright.Shell
import Roomwright.Ui

// The open tabs, on one side or two.
Item {
    id: area

    property real share: Math.max(0.2, Math.min(0.8, App.remembered("splitShare", 0.5)))
    readonly property int leftWidth: App.tabs.split ? Math.round(width * share) : width
    readonly property int rightX: leftWidth + 3

    signal focusWanted

    function takeFocus(): void {
        focusWanted()
    }

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: leftStrip.height
        color: Theme.canvas

        EmptyNote {
            text: qsTr("Choose something in the Project panel to open it here.")
            visible: App.tabs.current === null
        }
    }
    TabStrip {
        id: leftStrip

        width: area.leftWidth
        rows: App.tabStrip(0)
        offersSplit: !App.tabs.split
    }
    TabStrip {
        objectName: "rightTabs"
        x: area.rightX
        width: area.width - x
        rows: App.tabStrip(1)
        offersSplit: true
        visible: App.tabs.split
    }
    Repeater {
        model: App.tabs

        Part {
            id: tab

            required property TabPage page

            x: page.side === 0 ? 0 : area.rightX
            y: leftStrip.height
            width: page.side === 0 ? area.leftWidth : area.width - x
            height: area.height - y
            visible: page.shown
            clip: true
            file: page.source
            key: "page"
            value: page
            Accessible.role: Accessible.Pane
            Accessible.name: page.title
            onActiveFocusChanged: if (activeFocus && visible) App.tabs.activate(page)

            Item {
                z: 1
                anchors.fill: parent

                PointHandler {
                    acceptedButtons: Qt.AllButtons
                    onActiveChanged: if (active) App.tabs.activate(tab.page)
                }
            }
            Connections {
                target: area

                function onFocusWanted(): void {
                    if (App.tabs.current === tab.page)
                        tab.forceActiveFocus()
                }
            }
        }
    }
    Handle {
        x: area.leftWidth
        width: 3
        height: area.height
        visible: App.tabs.split
        onDragged: (where, dropped) => {
            area.share = Math.max(0.2, Math.min(0.8, area.mapFromItem(null, where.x, where.y).x / area.width))
            if (dropped)
                App.remember("splitShare", area.share)
        }
    }
}
