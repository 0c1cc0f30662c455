import QtQuick
import QtQuick.Templates as T
import Roomwright

// A panel's title, which can be one of several to choose from.
T.AbstractButton {
    id: tab

    property bool current: true

    implicitWidth: label.implicitWidth + 20
    implicitHeight: Theme.barHeight
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.PageTab
    Accessible.name: text
    Accessible.selected: current
    background: Rectangle {
        radius: Theme.radius
        color: "transparent"
        border.color: Theme.accent
        visible: tab.visualFocus
    }

    PlainText {
        id: label
        anchors.centerIn: parent
        text: tab.text
        font: Theme.strongFont
        color: tab.current || tab.hovered ? Theme.text : Theme.muted
    }
    Rectangle {
        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        width: label.width
        height: 2
        color: Theme.accent
        visible: tab.current
    }
}
