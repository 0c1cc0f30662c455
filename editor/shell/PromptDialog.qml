pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Roomwright.Shell
import Roomwright.Ui

// Asks for a name, or for the few fields of a Prompt.
Item {
    anchors.fill: parent

    Connections {
        target: App.dialogs

        function onPrompted(title: string, message: string, verb: string): void {
            prompt.title = title
            prompt.message = message
            prompt.answered = false
            confirm.text = verb
            prompt.open()
            confirm.forceActiveFocus()
prompt.focusWanted()
        }
    }

    Modal {
        id: prompt

        property bool answered

        signal focusWanted

        function accept(): void {
            if (!App.dialogs.acceptable)
                return
            answered = true
            close()
            App.dialogs.endPrompt(true)
        }

        onAboutToHide: if (!answered) App.dialogs.endPrompt(false)
        body: [
            Repeater {
                model: App.dialogs.fields

                RowLayout {
                    id: row

                    required property int index
                    required property string label
                    required property string detail
                    required property string iconName
                    required property string control
                    required property list<string> choices

                    spacing: Theme.gap

                    PlainText {
                        Layout.preferredWidth: 70
                        text: row.control === "check" ? "" : row.label
                        color: Theme.muted
                        visible: row.label !== ""
                    }
                    Field {
                        id: field

                        objectName: row.iconName
                        Accessible.name: row.label === "" ? prompt.title : row.label
                        Layout.fillWidth: true
                        text: row.detail
                        visible: row.control === "text" || row.control === "folder"
                        onTextEdited: App.dialogs.setAnswer(row.index, text)
                        onAccepted: prompt.accept()

                        Connections {
                            target: prompt

                            function onFocusWanted(): void {
                                if (row.control !== "folder" && (row.control !== "text" || row.index > 0))
                                    return
                                field.selectAll()
                                field.forceActiveFocus()
                            }
                        }
                    }
                    PushButton {
                        objectName: "browseButton"
                        text: qsTr("Browse…")
                        visible: row.control === "folder"
                        onClicked: App.dialogs.browse(row.index)
                    }
                    Choice {
                        objectName: row.iconName
                        Accessible.name: row.label
                        Layout.fillWidth: true
                        model: row.choices
                        currentIndex: Number(row.detail)
                        focusPolicy: Qt.TabFocus
                        visible: row.control === "choice"
                        onActivated: chosen => App.dialogs.setAnswer(row.index, String(chosen))
                    }
                    Check {
                        objectName: row.iconName
                        text: row.label
                        on: row.detail === "true"
                        visible: row.control === "check"
                        onClicked: App.dialogs.setAnswer(row.index, on ? "" : "true")
                    }
                    PlainText {
                        Layout.fillWidth: true
                        text: row.label
                        visible: row.control === "check"
                    }
                }
            },
            PlainText {
                objectName: "promptObstacle"
                Layout.fillWidth: true
                text: App.dialogs.obstacle
                color: Theme.danger
                wrapMode: Text.Wrap
                visible: text !== ""
            }
        ]
        buttons: [
            PushButton {
                text: qsTr("Cancel")
                onClicked: prompt.close()
            },
            PushButton {
                id: confirm

                objectName: "acceptButton"
                primary: true
                enabled: App.dialogs.acceptable
                onClicked: prompt.accept()
            }
        ]
    }
}
