import QtQuick
import QtQuick.Layouts
import Roomwright

Item {
    anchors.fill: parent

    Connections {
        target: App.messages
        function onAsked(title: string, text: string, verb: string, mayDiscard: bool): void {
            discardButton.visible = mayDiscard
            question.title = title
            question.message = text
            agreeButton.text = verb
            question.open()
        }
        function onPrompted(title: string, initial: string): void {
            prompt.title = title
            answer.text = initial
            prompt.open()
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
        id: prompt

        function accept(): void {
            close()
            App.messages.answer(answer.text)
        }

        onOpened: {
            answer.selectAll()
            answer.forceActiveFocus()
        }
        body: Field {
            id: answer
            objectName: "answerField"
            Accessible.name: prompt.title
            Layout.fillWidth: true
            onAccepted: prompt.accept()
        }
        buttons: [
            PushButton {
                text: "Cancel"
                onClicked: prompt.close()
            },
            PushButton {
                text: "OK"
                primary: true
                enabled: answer.text.trim() !== ""
                onClicked: prompt.accept()
            }
        ]
    }
    Modal {
        id: question
        onOpened: agreeButton.forceActiveFocus()
        buttons: [
            PushButton {
                id: discardButton
                objectName: "dropButton"
                text: "Discard"
                onClicked: {
                    question.close()
                    App.messages.discard()
                }
            },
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
