pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Roomwright.Api
import Roomwright.Ui

// Qt's own menu bar goes on opening menus under the mouse after Esc has closed one.
Row {
    id: bar

    property int shown: -1

    signal wanted(int index)

    // The open one closes first, so that it does not take the focus from the next.
    function show(index: int): void {
        wanted(-1)
        wanted(index)
    }

    Accessible.role: Accessible.MenuBar
    Accessible.name: qsTr("Menus")

    Repeater {
        id: titles
        model: Actions.menus

        T.AbstractButton {
            id: title

            required property int index
            required property string modelData

            objectName: "menuTitle:" + text
            text: modelData.replace("&", "")
            implicitWidth: implicitContentWidth + 16
            implicitHeight: Theme.controlHeight
            hoverEnabled: true
            focusPolicy: Qt.NoFocus
            Accessible.role: Accessible.MenuItem
            Accessible.name: text
            onPressed: bar.show(menu.visible ? -1 : index)
            onHoveredChanged: if (hovered && bar.shown >= 0 && bar.shown !== index) bar.show(index)
            contentItem: PlainText {
                text: title.text
                horizontalAlignment: Text.AlignHCenter
            }
            background: Rectangle {
                radius: Theme.radius
                color: title.hovered || menu.visible ? Theme.hover : "transparent"
            }

            ActionMenu {
                id: menu
                y: title.height + 2
                barMenu: title.index
                closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutsideParent
                onAboutToShow: bar.shown = title.index
                onAboutToHide: if (bar.shown === title.index) bar.shown = -1
                onStepped: direction => bar.show((title.index + direction + titles.count) % titles.count)
            }
            Shortcut {
                sequence: Actions.keyOfMenu(title.index)
                onActivated: bar.show(title.index)
            }
            Connections {
                target: bar
                function onWanted(index: int): void {
                    index === title.index ? menu.open() : menu.close()
                }
            }
        }
    }
}
