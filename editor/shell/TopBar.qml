pragma ComponentBehavior: Bound
import QtQuick
import Roomwright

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
    component Buttons: Repeater {
        ActionButton {
            required property string modelData
            name: modelData
        }
    }

    implicitHeight: 40
    color: Theme.chrome

    Row {
        id: left
        x: 6
        anchors.verticalCenter: parent.verticalCenter
        spacing: 2

        Menus {}
        Row {
            spacing: 2
            visible: App.document.isOpen

            Divider {}
            Buttons { model: ["edit.undo", "edit.redo"] }
        }
    }
    PushButton {
        readonly property EditorAction command: App.actions.named(App.play.playing ? "play.stop" : "play.start")

        objectName: "playButton"
        x: Math.max(Math.round((bar.width - width) / 2), left.x + left.width + Theme.gap)
        anchors.verticalCenter: parent.verticalCenter
        text: command.text + "   " + command.keyText
        iconName: command.icon
        primary: true
        focusPolicy: Qt.NoFocus
        enabled: command.enabled
        visible: App.document.hasProject
        onClicked: command.trigger()
    }
    Row {
        anchors.right: parent.right
        anchors.rightMargin: 6
        anchors.verticalCenter: parent.verticalCenter
        spacing: 2
        visible: App.document.hasProject

        Row {
            spacing: 2
            visible: bar.width >= 1080

            Buttons { model: App.actions.namesIn("view.show.") }
            Divider {}
        }
        Buttons { model: ["view.fit", "edit.search"] }
    }
}
