import QtQuick
import QtQuick.Templates as T
import Roomwright.Shell
import Roomwright.Ui

Item {
    anchors.fill: parent

    Connections {
        target: App.dialogs

        function onAsked(title: string, text: string, verb: string, mayDiscard: bool): void {
            discardButton.visible = mayDiscard
            question.title = title
            question.message = text
            question.reply = Dialogs.Cancel
            agreeButton.text = verb
            question.open()
        }
        function onAlerted(title: string, text: string): void {
            alert.title = title
            alert.message = text
            alert.open()
        }
    }

    Modal {
        id: alert

        objectName: "alert"
        onOpened: okButton.forceActiveFocus()
        buttons: PushButton {
            id: okButton

            text: qsTr("OK")
            primary: true
            onClicked: alert.close()
        }
    }

    Modal {
        id: question

        property int reply

        function answer(chosen: int): void {
            reply = chosen
            close()
            App.dialogs.reply(chosen)
        }

        onOpened: agreeButton.forceActiveFocus()
        onAboutToHide: if (reply === Dialogs.Cancel) App.dialogs.reply(Dialogs.Cancel)
        buttons: [
            PushButton {
                id: discardButton

                objectName: "discardButton"
                text: qsTr("Discard")
                onClicked: question.answer(Dialogs.Discard)
            },
            PushButton {
                objectName: "cancelButton"
                text: qsTr("Cancel")
                onClicked: question.close()
            },
            PushButton {
                id: agreeButton

                objectName: "agreeButton"
                primary: true
                onClicked: question.answer(Dialogs.Agree)
            }
        ]
    }

    // It holds off the mouse and keys from the start, but is seen only if the work takes more than a moment.
    Modal {
        title: App.dialogs.taskTitle
        message: App.dialogs.taskDetail === "" ? qsTr("Working…") : App.dialogs.taskDetail
        visible: App.dialogs.taskRunning
        opacity: moment.running ? 0 : 1
        dim: false
        closePolicy: T.Popup.NoAutoClose
        onAboutToShow: moment.restart()
        buttons: PushButton {
            objectName: "cancelTask"
text: qsTr("Cancel")
            enabled: App.dialogs.taskCancellable && !moment.running
            onClicked: App.dialogs.cancelTask()

            Shortcut {
                sequence: "Esc"
                enabled: App.dialogs.taskRunning && App.dialogs.taskCancellable
                onActivated: App.dialogs.cancelTask()
            }
        }
    }
    Timer {
        id: moment

        interval: 250
    }
}
