pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Roomwright

Rectangle {
    id: page

    readonly property RegistryModel registry: App.table

    function takeFocus(): void {
        table.forceActiveFocus()
    }

    color: Theme.panel

    Connections {
        target: page.registry
        function onFindWanted(): void {
            finder.visible = true
            sought.selectAll()
            sought.forceActiveFocus()
        }
        function onAskForCsv(toWrite: bool): void {
            csvDialog.fileMode = toWrite ? FileDialog.SaveFile : FileDialog.OpenFile
            csvDialog.open()
        }
    }
    Connections {
        target: App.tabs
        function onChanged(): void {
            if (App.tabs.showsRegistry)
                page.takeFocus()
        }
    }
    FileDialog {
        id: csvDialog
        title: "CSV or TSV (Ctrl+L to type a path)"
        defaultSuffix: "csv"
        nameFilters: ["Spreadsheet text (*.csv *.tsv *.txt)", "All files (*)"]
        onAccepted: fileMode === FileDialog.SaveFile ? page.registry.exportCsv(selectedFile) : page.registry.importCsv(selectedFile)
    }
    ActionMenu {
        id: menu
        prefix: "table.cells."
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Layout.margins: Theme.smallGap
            spacing: 2

            Repeater {
                model: ["cells.addRow", "cells.duplicateRows", "cells.rowsUp", "cells.rowsDown", "cells.deleteRows", "find"]

                ActionButton {
                    required property string modelData
                    name: "table." + modelData
                }
            }
            Repeater {
                model: page.registry.recordTypes

                TabLabel {
                    required property int index
                    required property string label
                    required property bool selected

                    objectName: "recordType:" + label
                    text: label
                    current: selected
                    onClicked: {
                        page.takeFocus()
                        page.registry.recordTypes.click(index)
                    }
                }
            }
            Item {
                Layout.fillWidth: true
            }
            Field {
                objectName: "tableFilter"
                Layout.preferredWidth: 200
                placeholderText: "Filter rows"
                text: page.registry.filter
                onTextEdited: page.registry.filter = text
                onAccepted: page.takeFocus()
            }
        }
        RowLayout {
            id: finder
            Layout.margins: Theme.smallGap
            Layout.topMargin: 0
            spacing: Theme.smallGap
            visible: false
            Keys.onEscapePressed: {
                visible = false
                page.takeFocus()
            }

            Field {
                id: sought
                objectName: "findField"
                Layout.fillWidth: true
                placeholderText: "Find"
                onAccepted: page.registry.findNext(text)
            }
            PushButton {
                text: "Next"
                onClicked: page.registry.findNext(sought.text)
            }
            Field {
                id: replacement
                objectName: "replaceField"
                Layout.fillWidth: true
                placeholderText: "Replace with"
            }
            PushButton {
                objectName: "replaceButton"
                text: "Replace All"
                onClicked: page.registry.replaceAll(sought.text, replacement.text)
            }
            IconButton {
                iconName: "close"
                text: "Close"
                onClicked: finder.visible = false
            }
        }
        TableItem {
            id: table
            objectName: "table"
            Accessible.role: Accessible.Table
            Accessible.name: "Registry"
            Accessible.description: page.registry.summary
            Layout.fillWidth: true
            Layout.fillHeight: true
            clip: true
            app: App
            font: Theme.font
            textColor: Theme.text
            mutedColor: Theme.muted
            groundColor: Theme.panel
            headerColor: Theme.raised
            borderColor: Theme.border
            selectionColor: Theme.selection
            accentColor: Theme.accent
            dangerColor: Theme.danger
            onEditWanted: (text, selected) => editor.begin(text, selected)
            onMenuWanted: menu.popup()

            CellEditor {
                id: editor
                x: table.currentRect.x
                y: table.currentRect.y
                width: table.currentRect.width
                onFinished: (rows, columns) => {
                    page.takeFocus()
                    page.registry.step(columns, rows)
                }
            }
            ThinScrollBar {
                id: down
                anchors.right: parent.right
                height: parent.height
                orientation: Qt.Vertical
                size: table.shown.height
                position: table.shown.y
                onPositionChanged: if (pressed) table.scrollToShare(table.shown.x, down.position)
            }
            ThinScrollBar {
                id: across
                anchors.bottom: parent.bottom
                width: parent.width
                orientation: Qt.Horizontal
                size: table.shown.width
                position: table.shown.x
                onPositionChanged: if (pressed) table.scrollToShare(across.position, table.shown.y)
            }
        }
        PlainText {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.rowHeight
            leftPadding: 10
            text: page.registry.summary
            font: Theme.smallFont
            color: Theme.muted
        }
    }
}
