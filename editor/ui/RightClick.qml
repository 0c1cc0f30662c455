import QtQuick

// For a button. With a TapHandler in place of this, Qt 6.4 would have it take the right click for a left one as well.
MouseArea {
    // At a point of the window.
    signal used(point where, int button)

    anchors.fill: parent
    acceptedButtons: Qt.RightButton
    onClicked: mouse => used(mapToItem(null, mouse.x, mouse.y), mouse.button)
}
