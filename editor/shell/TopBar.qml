pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Roomwright.Api
import Roomwright.Shell
import Roomwright.Ui

// The menus, and under them the mode, its tools, Play and the search.
Rectangle {
    id: bar

    component Divider: Item {
        width: 13
        height: Theme.controlHeight + 2

        Rectangle {
            anchors.centerIn: parent
            width: 1
            height: 18
            color: Theme.border
        }
    }
    component ModeButton: T.AbstractButton {
        id: mode

        required property string name
        readonly property EditorAction command: Actions.named(name)

        objectName: name
        text: command.text
        width: caption.implicitWidth + 20
        height: Theme.controlHeight - 2
        hoverEnabled: true
        focusPolicy: Qt.NoFocus
        Accessible.role: Accessible.RadioButton
        Accessible.name: text
        Accessible.checked: command.checked
        onClicked: command.trigger()
        background: Rectangle {
            radius: Theme.radius - 1
            color: mode.command.checked ? Theme.selection : mode.hovered ? Theme.hover : "transparent"
        }

        PlainText {
            id: caption

            anchors.centerIn: parent
            text: mode.text
            color: mode.command.checked ? Theme.text : Theme.muted
        }
    }

    implicitHeight: App.isOpen ? tools.y + tools.height + 5 : menus.height + 4
    color: Theme.chrome

    Menus {
        id: menus

        x: 4
        y: 2
    }
    Row {
        id: tools

        x: 6
        y: menus.height + 3
        spacing: 2
        visible: App.isOpen

        Rectangle {
            width: modes.width + 4
            height: Theme.controlHeight + 2
            radius: Theme.radius + 1
            color: Theme.field
            border.color: Theme.border
            visible: App.hasProject

            Row {
                id: modes

                anchors.centerIn: parent

                ModeButton {
                    name: "view.mode.arrange"
                }
                ModeButton {
                    name: "view.mode.paint"
                }
            }
        }
        Item {
            width: 4
            height: 1
        }
        ActionButton {
            name: "edit.undo"
        }
        ActionButton {
            name: "edit.redo"
        }
        Divider {
            visible: App.toolbar.length > 0
        }
        Repeater {
            model: App.toolbar

            Row {
                id: slot

                required property string modelData

                Divider {
                    visible: slot.modelData === "-"
                }
                ActionButton {
                    name: slot.modelData
                }
            }
        }
    }
    PushButton {
        id: play

        readonly property EditorAction command: Actions.named(App.playing ? "play.stop" : "play.start")

        objectName: "playButton"
        x: Math.max(Math.round((bar.width - width) / 2), tools.x + tools.width + 2 * Theme.gap)
        y: tools.y
        text: command.text + "   " + command.keyText
        iconName: command.icon
        primary: true
        focusPolicy: Qt.NoFocus
        visible: App.hasProject && command.exists
        onClicked: command.trigger()
    }
    Row {
        anchors.right: parent.right
        anchors.rightMargin: 6
        y: tools.y
        spacing: 2
        visible: App.showsCanvas && x > play.x + play.width

        Repeater {
            model: [...Actions.idsIn("view.show."), "view.fit"]

            ActionButton {
                required property string modelData

                name: modelData
            }
        }
    }
    T.AbstractButton {
        id: search

        readonly property EditorAction command: Actions.named("edit.search")

        objectName: "edit.search"
        anchors.right: parent.right
        anchors.rightMargin: 6
        y: 4
        width: 260
        height: Theme.rowHeight - 1
        text: qsTr("Search")
        hoverEnabled: true
        focusPolicy: Qt.NoFocus
        Accessible.role: Accessible.Button
        Accessible.name: text
        onClicked: command.trigger()
        background: Rectangle {
            radius: Theme.radius
            color: Theme.field
            border.color: search.hovered ? Theme.faint : Theme.border
        }

        Icon {
            x: 6
            anchors.verticalCenter: parent.verticalCenter
            name: "search"
        }
        PlainText {
            x: 28
            height: parent.height
            text: search.text
            color: Theme.muted
        }
        PlainText {
            x: parent.width - width - Theme.gap
            height: parent.height
            text: search.command.keyText
            font: Theme.smallFont
            color: Theme.muted
        }
    }
}
