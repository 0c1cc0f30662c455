import QtQuick
import Roomwright.Ui

// A gap between two parts of the window, which can be dragged.
Rectangle {
    id: handle

    // To a point of the window.
    signal dragged(point where, bool dropped)

    color: grip.containsMouse || grip.pressed ? Theme.accent : Theme.chrome

    MouseArea {
        id: grip

        anchors.fill: parent
        anchors.margins: -2
        hoverEnabled: true
        preventStealing: true
        cursorShape: handle.width < handle.height ? Qt.SplitHCursor : Qt.SplitVCursor
        onPositionChanged: if (pressed) handle.dragged(mapToItem(null, mouseX, mouseY), false)
        onReleased: handle.dragged(mapToItem(null, mouseX, mouseY), true)
    }
}
