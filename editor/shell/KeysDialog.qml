import QtQuick
import QtQuick.Layouts
import Roomwright.Shell
import Roomwright.Ui

Item {
    anchors.fill: parent

    Connections {
        target: App.keys
        function onWanted(): void {
            filter.clear()
            App.keys.list("")
            dialog.open()
            filter.forceActiveFocus()
        }
        function onChanged(): void {
            if (App.keys.awaitsKey)
                listener.forceActiveFocus()
            else if (listener.activeFocus)
                filter.forceActiveFocus()
        }
    }
    Modal {
        id: dialog
        width: 600
        title: qsTr("Keyboard shortcuts")
        body: [
            Field {
                id: filter
                objectName: "keysFilter"
                Layout.fillWidth: true
                placeholderText: qsTr("Search by command or key")
                onTextEdited: App.keys.list(text)
            },
            Card {
                Layout.fillWidth: true
                Layout.preferredHeight: 340
                color: Theme.panel

                RowList {
                    objectName: "keyList"
                    anchors.fill: parent
                    anchors.margins: 1
                    title: qsTr("Commands")
                    rows: App.keys.rows
                    emptyText: qsTr("No command has those words.")
                }
            },
            PlainText {
                id: listener
                objectName: "keysAdvice"
                Layout.fillWidth: true
                text: App.keys.advice
                color: App.keys.awaitsKey ? Theme.text : Theme.muted
                Keys.onShortcutOverride: event => event.accepted = true
                Keys.onPressed: event => {
                    event.accepted = true
                    App.keys.take(event.key, event.modifiers)
                }
            }
        ]
        buttons: [
            PushButton {
                objectName: "resetKeys"
                text: qsTr("Reset All")
                onClicked: App.keys.resetAll()
            },
            PushButton {
                objectName: "closeKeys"
                text: qsTr("Close")
                primary: true
                onClicked: dialog.close()
            }
        ]
    }
}
