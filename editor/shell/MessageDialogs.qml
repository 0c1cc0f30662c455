import QtQuick
import Roomwright

Item {
    anchors.fill: parent

    Connections {
        target: App.messages
        function onAsked(title: string, text: string, verb: string): void {
            question.title = title
            question.message = text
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
            text: "OK"
            primary: true
            onClicked: alert.close()
        }
    }
    Modal {
        id: question
        onOpened: agreeButton.forceActiveFocus()
        buttons: [
            PushButton {
                text: "Cancel"
                onClicked: question.close()
            },
            PushButton {
                id: agreeButton
                objectName: "agreeButton"
                primary: true
                onClicked: {
                    question.close()
                    App.messages.agree()
                }
            }
        ]
    }
}
