pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Roomwright

// Qt's own menu bar goes on opening menus under the mouse after Esc has closed one.
Row {
    id: bar

    property ActionMenu shown

    component Title: T.AbstractButton {
        id: title

        required property string prefix

        objectName: "menuTitle:" + text
        implicitWidth: implicitContentWidth + 14
        implicitHeight: Theme.controlHeight + 2
        hoverEnabled: true
        focusPolicy: Qt.NoFocus
        onPressed: menu.visible ? menu.close() : menu.open()
        onHoveredChanged: if (hovered && bar.shown) menu.open()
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
            prefix: title.prefix
            closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutsideParent
            onAboutToShow: {
                if (bar.shown)
                    bar.shown.close()
                bar.shown = menu
            }
            onAboutToHide: bar.shown = null
        }
    }

    Title { text: "File"; prefix: "file." }
    Title { text: "Edit"; prefix: "edit." }
    Title { text: "Room"; prefix: "room." }
    Title { text: "Site"; prefix: "site." }
    Title { text: "Layer"; prefix: "layer." }
    Title { text: "Paint"; prefix: "paint." }
    Title { text: "Stamp"; prefix: "stamp." }
    Title { text: "Object"; prefix: "object." }
    Title { text: "Terrain"; prefix: "terrain." }
    Title { text: "Assets"; prefix: "assets." }
    Title { text: "Table"; prefix: "table." }
    Title { text: "View"; prefix: "view." }
    Title { text: "Play"; prefix: "play." }
    Title { text: "Issues"; prefix: "issues." }
}
