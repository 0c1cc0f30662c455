import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Roomwright

// Asks for a folder, which need not exist yet, and perhaps for one of some choices.
Modal {
    id: prompt

    property string verb
    property string choiceName
    property bool makesProject: true
    property bool answered
    property string option
    property bool optionOn: true
    readonly property string obstacle: visible && makesProject ? App.files.obstacleIn(folder.text) : ""
    property alias choices: choice.model

    signal accepted(string folder, int choice)
    signal rejected

    function ask(suggestion: string): void {
        answered = false
        folder.text = suggestion
        open()
        folder.forceActiveFocus()
        folder.selectAll()
    }
    function accept(): void {
        if (!confirm.enabled)
            return
        answered = true
        close()
        accepted(folder.text, choice.currentIndex)
    }

    onAboutToHide: if (!answered) rejected()

    body: [
        Choice {
            id: choice
            objectName: "folderChoice"
            Accessible.name: prompt.choiceName
            displayText: prompt.choiceName + ":  " + currentText
            Layout.fillWidth: true
            visible: count > 0
            onActivated: Qt.callLater(folder.forceActiveFocus)
        },
        RowLayout {
            spacing: Theme.gap

            Field {
                id: folder
                objectName: "folderField"
                Accessible.name: "Folder"
                Layout.fillWidth: true
                Layout.fillHeight: true
                onAccepted: prompt.accept()
            }
            PushButton {
                text: "Browse…"
                onClicked: {
                    browser.currentFolder = App.files.nearestFolder(folder.text)
                    browser.open()
                }

                FolderDialog {
                    id: browser
                    title: prompt.title
                    onAccepted: folder.text = App.files.pathOf(selectedFolder)
                }
            }
        },
        RowLayout {
            spacing: Theme.gap
            visible: prompt.option !== ""

            Check {
                objectName: "folderOption"
                text: prompt.option
                on: prompt.optionOn
                onClicked: prompt.optionOn = !on
            }
            PlainText {
                Layout.fillWidth: true
                text: prompt.option
            }
        },
        PlainText {
            text: prompt.obstacle
            color: Theme.danger
            visible: text !== ""
        }
    ]
    buttons: [
        PushButton {
            text: "Cancel"
            onClicked: prompt.close()
        },
        PushButton {
            id: confirm
            text: prompt.verb
            primary: true
            enabled: folder.text.trim() !== "" && prompt.obstacle === ""
            onClicked: prompt.accept()
        }
    ]
}
