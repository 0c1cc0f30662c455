import QtQuick
import QtQuick.Templates as T
import Roomwright

T.Menu {
    id: menu

    // Left or Right was pressed.
    signal stepped(int direction)

    implicitWidth: 320
    implicitHeight: implicitContentHeight + 2 * padding
    padding: Theme.smallGap
    margins: 0
    focus: true
    background: Card {}
    contentItem: ListView {
        implicitHeight: contentHeight
        model: menu.contentModel
        currentIndex: menu.currentIndex
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        keyNavigationEnabled: false
        clip: true
        focus: true
        Keys.onLeftPressed: menu.stepped(-1)
        Keys.onRightPressed: menu.stepped(1)
    }
}
