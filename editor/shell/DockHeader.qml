pragma ComponentBehavior: Bound

import QtQuick
import Roomwright.Api
import Roomwright.Shell
import Roomwright.Ui

// The tabs and buttons of a stack of panels; or when it is collapsed across its side, a rail of icons.
Rectangle {
    id: header

    required property DockFrame frame

    component Small: IconButton {
        implicitWidth: 22
        implicitHeight: Theme.rowHeight
    }

    objectName: "dock:" + frame.panel
    color: Theme.panel

    ListView {
        id: tabs

        width: header.frame.rail ? header.width : buttons.x
        height: header.frame.rail ? header.height : Theme.barHeight
        orientation: header.frame.rail ? ListView.Vertical : ListView.Horizontal
        model: header.frame.tabs
        currentIndex: header.frame.tabs.selectedIndex
        highlightMoveDuration: 0
        boundsBehavior: Flickable.StopAtBounds
        keyNavigationEnabled: false
        clip: true
        Accessible.role: Accessible.PageTabList
        delegate: TabLabel {
            id: tab

            required property int index
            required property string label
            required property string detail
            required property string iconName
            required property string control
            required property bool selected

            objectName: control + "Tab"
            text: label
            badge: detail
            glyph: header.frame.rail ? iconName : ""
            current: selected
            underlined: selected && tabs.count > 1
            onClicked: header.frame.tabs.click(index)
            onDoubleClicked: header.frame.tabs.doubleClick(index)
            Keys.onMenuPressed: menu.offer(index, mapToItem(null, 0, height))

            Carrier {
                onCarried: (where, modifiers, dropped) => header.frame.tabs.drag(tab.index, where, modifiers, dropped)
            }
            RightClick {
                onUsed: where => menu.offer(tab.index, where)
            }
        }
    }
    Row {
        id: buttons

        x: header.width - width - 2
        y: 3
        visible: !header.frame.rail

        Repeater {
            model: header.frame.menus

            Small {
                id: opener

                required property string modelData

                objectName: modelData
                iconName: "plus"
                iconColor: Theme.text
                text: qsTr("Add")
                onClicked: choices.open()

                ActionMenu {
                    id: choices

                    y: Theme.rowHeight
                    implicitWidth: 220
                    prefix: opener.modelData
                }
            }
        }
        Repeater {
            model: header.frame.actions

            ActionButton {
                required property string modelData

                name: modelData
                implicitWidth: 22
                implicitHeight: Theme.rowHeight
            }
        }
        Small {
            objectName: "collapsePanel"
            iconName: header.frame.collapsed ? "plus" : "minus"
            iconColor: Theme.faint
            text: header.frame.collapsed ? qsTr("Expand") : qsTr("Collapse")
            onClicked: App.docks.toggleCollapsed(header.frame.panel)
        }
        Small {
            objectName: "closePanel"
            iconName: "close"
            iconColor: Theme.faint
            text: qsTr("Close. View ▸ Panels opens it again")
            onClicked: App.docks.close(header.frame.panel)
        }
    }
    Rectangle {
        y: Theme.barHeight - 1
        width: header.width
        height: 1
        color: Theme.chrome
        visible: !header.frame.collapsed
    }
    RowMenu {
        id: menu

        rows: header.frame.tabs
    }
}
