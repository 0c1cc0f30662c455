import QtQuick
import QtQuick.Templates as T
import Roomwright

ListView {
    height: Theme.barHeight + 1
    orientation: ListView.Horizontal
    spacing: 1
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    model: App.tabs.rows
    currentIndex: App.tabs.rows.selectedIndex
    highlightMoveDuration: 0
    keyNavigationEnabled: false

    delegate: T.AbstractButton {
        id: tab

        required property int index
        required property string label
        required property string iconName
        required property bool selected
        required property list<string> buttons

        objectName: "tab:" + label
        text: label
        width: content.implicitWidth + 22
        height: Theme.barHeight + 1
        hoverEnabled: true
        focusPolicy: Qt.ClickFocus
        Accessible.role: Accessible.PageTab
        Accessible.name: label
        Accessible.selected: selected
        onClicked: App.tabs.rows.click(index)
        background: Rectangle {
            color: tab.selected ? Theme.panel : tab.hovered ? Theme.hover : "transparent"

            Rectangle {
                width: tab.width
                height: 2
                color: Theme.accent
                visible: tab.selected
            }
        }

        TapHandler {
            acceptedButtons: Qt.RightButton | Qt.MiddleButton
            onTapped: (point, button) => button === Qt.RightButton ? App.panels.offerMenu(App.tabs.rows, tab.index, point.scenePosition)
                                       : tab.buttons.length > 0 && App.tabs.rows.pressButton(tab.index, 0)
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
                width: Theme.iconSize
                height: Theme.iconSize
                iconName: "close"
                text: "Close the tab"
                visible: tab.buttons.length > 0
                onClicked: {
                    tab.forceActiveFocus()
                    App.tabs.rows.pressButton(tab.index, 0)
                }
            }
        }
    }
}
