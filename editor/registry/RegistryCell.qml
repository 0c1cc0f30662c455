import QtQuick
import Roomwright

MouseArea {
    id: cell

    required property int row
    required property int column
    required property string shown
    required property bool isNull
    required property bool isNumber
    required property color swatch
    property bool current

    objectName: "cell:" + row + "," + column
    implicitHeight: Theme.controlHeight

    Rectangle {
        anchors.bottom: parent.bottom
        width: cell.width
        height: 1
        color: Theme.border
    }
    Rectangle {
        anchors.right: parent.right
        width: 1
        height: cell.height
        color: Theme.border
    }
    Rectangle {
        anchors.fill: parent
        color: Theme.selection
        border.color: Theme.accent
        visible: cell.current
    }
    Rectangle {
        id: chip
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: 12
        height: 12
        radius: 3
        color: cell.swatch
        visible: cell.swatch.a > 0
    }
    PlainText {
        anchors.fill: parent
        leftPadding: chip.visible ? 26 : Theme.gap
        rightPadding: Theme.gap
        text: cell.shown
        color: cell.isNull ? Theme.faint : Theme.text
        horizontalAlignment: cell.isNumber ? Text.AlignRight : Text.AlignLeft
    }
}
