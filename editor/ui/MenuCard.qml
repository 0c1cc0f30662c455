import QtQuick
import QtQuick.Templates as T

T.Menu {
    id: menu

    property bool isSubmenu

    // Left or Right was pressed, and leads to no submenu or out of one.
    signal stepped(int direction)

    implicitWidth: 320
    implicitHeight: implicitContentHeight + 2 * padding
    padding: Theme.smallGap
    margins: 0
    focus: true
    cascade: true
    overlap: 2
    delegate: MenuLine {
        objectName: "menu:" + text
    }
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
        Keys.onLeftPressed: event => {
            event.accepted = !menu.isSubmenu
            if (event.accepted)
                menu.stepped(-1)
        }
        Keys.onRightPressed: event => {
            event.accepted = menu.menuAt(menu.currentIndex) === null
            if (event.accepted)
                menu.stepped(1)
        }
    }
}
