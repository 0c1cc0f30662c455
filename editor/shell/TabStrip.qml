pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Roomwright.Api
import Roomwright.Shell
import Roomwright.Ui

Rectangle {
    id: strip

    required property RowModel rows
    required property bool offersSplit

    height: Theme.barHeight
    color: Theme.chrome

    ListView {
        width: split.visible ? split.x : strip.width
        height: strip.height
        orientation: ListView.Horizontal
        spacing: 1
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: strip.rows
        currentIndex: strip.rows.selectedIndex
        highlightMoveDuration: 0
        keyNavigationEnabled: false
        Accessible.role: Accessible.PageTabList
        delegate: T.AbstractButton {
            id: tab

            required property int index
            required property string label
            required property string iconName
            required property bool selected
            required property bool dimmed
            required property list<string> buttons

            objectName: "tab:" + label
            text: label
            width: content.implicitWidth + 22
            height: strip.height
            hoverEnabled: true
            focusPolicy: Qt.TabFocus
            Accessible.role: Accessible.PageTab
            Accessible.name: label
            Accessible.selected: selected
            onClicked: strip.rows.click(index)
            Keys.onReturnPressed: clicked()
            Keys.onMenuPressed: menu.offer(index, mapToItem(null, 0, height))

            background: Rectangle {
                color: tab.selected ? Theme.panel : tab.hovered ? Theme.hover : "transparent"
                border.color: Theme.accent
                border.width: tab.visualFocus ? 1 : 0

                Rectangle {
                    width: tab.width
                    height: 2
                    color: tab.dimmed ? Theme.faint : Theme.accent
                    visible: tab.selected
                }
            }

            Carrier {
                onCarried: (where, modifiers, dropped) => strip.rows.drag(tab.index, where, modifiers, dropped)
            }
            RightClick {
                acceptedButtons: Qt.RightButton | Qt.MiddleButton
                onUsed: (where, button) => button === Qt.RightButton ? menu.offer(tab.index, where)
                                                                       : strip.rows.pressButton(tab.index, 0)
            }
            Row {
                id: content

                anchors.centerIn: parent
                spacing: 6

                Icon {
                    name: tab.iconName
                }
                PlainText {
                    width: Math.min(implicitWidth, 220)
                    height: Theme.iconSize
                    text: tab.label
                    color: tab.selected ? Theme.text : Theme.muted
                }
                IconButton {
                    objectName: "closeTab"
                    width: Theme.iconSize
                    height: Theme.iconSize
                    iconName: "close"
                    text: qsTr("Close the tab")
                    visible: tab.buttons.length > 0
                    onClicked: {
                        App.focusWanted()
                        strip.rows.pressButton(tab.index, 0)
                    }
                }
            }
        }
    }
    ActionButton {
        id: split

        x: strip.width - width - 2
        y: 1
        name: "view.splitTab"
        iconColor: Theme.muted
        visible: strip.offersSplit && obstacle === ""
    }
    RowMenu {
        id: menu

        rows: strip.rows
    }
}
