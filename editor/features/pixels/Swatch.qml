import QtQuick
import Roomwright.Ui

// A colour, over squares that show how see-through it is.
Rectangle {
    id: swatch

    required property color shown
    property bool marked

    color: shown.a < 1 ? "#b0b0b0" : "transparent"

    Rectangle {
        width: swatch.width / 2
        height: swatch.height / 2
        color: "#707070"
        visible: swatch.shown.a < 1
    }
    Rectangle {
        x: width
        y: height
        width: swatch.width / 2
        height: swatch.height / 2
        color: "#707070"
        visible: swatch.shown.a < 1
    }
    Rectangle {
        anchors.fill: parent
        color: swatch.shown
        border.color: swatch.marked ? Theme.text : Theme.border
        border.width: swatch.marked ? 2 : 1
    }
}
