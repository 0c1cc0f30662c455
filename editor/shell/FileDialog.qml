import QtQuick
import QtQuick.Layouts
import Roomwright.Shell
import Roomwright.Ui

Item {
    id: root

    readonly property FileBrowser browser: App.files

    function ask(): void {
        dialog.open()
        name.forceActiveFocus()
    }

    anchors.fill: parent

    Connections {
        target: root.browser

        function onFinished(): void {
            dialog.close()
        }
    }

    Modal {
        id: dialog

        width: Math.min(880, root.Window.width - 40)
        title: root.browser.title
        body: [
            RowLayout {
                spacing: Theme.gap

                IconButton {
                    objectName: "folderUp"
                    iconName: "up"
                    iconColor: Theme.text
                    text: qsTr("The folder above")
                    focusPolicy: Qt.TabFocus
                    onClicked: root.browser.goUp()
                }
                Field {
                    objectName: "locationField"
                    Accessible.name: qsTr("Folder")
                    Layout.fillWidth: true
                    text: root.browser.folder
                    onAccepted: root.browser.goTo(text)
                }
            },
            RowLayout {
                Layout.preferredHeight: Math.min(420, root.Window.height - 290)
                Layout.fillHeight: false
                spacing: Theme.gap

                Card {
                    Layout.preferredWidth: 150
                    Layout.fillHeight: true
                    color: Theme.panel

                    RowList {
                        anchors.fill: parent
                        anchors.margins: 1
                        title: qsTr("Places")
                        rows: root.browser.places
                    }
                }
                Card {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    color: Theme.field

                    CardGrid {
                        objectName: "fileGrid"
                        anchors.fill: parent
                        anchors.margins: 1
                        title: qsTr("Files")
                        rows: root.browser.entries
                        wide: !root.browser.hasPictures
                        cardSize: wide ? Qt.size(Math.floor((width - 24) / 3) - Theme.gap, 32) : Qt.size(Math.floor((width - 24) / 5) - Theme.gap, 116)
                        emptyText: qsTr("There is nothing here of that kind.")
                        Keys.onPressed: event => {
                            if (event.matches(StandardKey.SelectAll))
                                root.browser.chooseAll()
                        }
                    }
                }
            },
            RowLayout {
                spacing: Theme.gap

                Field {
                    id: name

                    objectName: "fileField"
                    Layout.fillWidth: true
                    placeholderText: qsTr("Name, or a whole path")
                    text: root.browser.name
                    onTextEdited: root.browser.name = text
                    onAccepted: root.browser.accept()

                    Shortcut {
                        sequence: "Ctrl+L"
                        enabled: dialog.opened
                        onActivated: name.forceActiveFocus()
                    }
                }
                Choice {
                    Accessible.name: qsTr("Kinds of file")
                    Layout.preferredWidth: 240
                    model: [root.browser.kinds, qsTr("All files")]
                    displayText: root.browser.showsAll ? qsTr("All files") : root.browser.kinds
                    visible: root.browser.kinds !== ""
                    onActivated: chosen => root.browser.showsAll = chosen === 1
                }
            }
        ]
        buttons: [
            PlainText {
                objectName: "fileAdvice"
                Layout.fillWidth: true
                text: root.browser.fault === "" ? root.browser.advice : root.browser.fault
                color: root.browser.fault === "" ? Theme.muted : Theme.danger
            },
            PushButton {
                text: qsTr("Cancel")
                onClicked: dialog.close()
            },
            PushButton {
                objectName: "chooseButton"
                text: root.browser.verb
                primary: true
                onClicked: root.browser.accept()
            }
        ]
    }
}
