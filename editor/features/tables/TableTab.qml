pragma ComponentBehavior: Bound
import QtQuick

import QtQuick.Layouts
import Roomwright.Api
import Roomwright.Tables
import Roomwright.Ui

FocusScope {
    id: tab

    required property TablePage page
    readonly property RegistryModel registry: page.registry

    function takeFocus(): void {
        table.forceActiveFocus()
    }

    focus: true

    Rectangle {
        anchors.fill: parent
        color: Theme.panel
    }
    Connections {
        target: tab.registry
        function onFindWanted(): void {
            finder.visible = true
            sought.selectAll()
            sought.forceActiveFocus()
        }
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
                model: ["cells.addRow", "cells.duplicateRows", "cells.rowsUp", "cells.rowsDown", "cells.deleteRows", "cells.addColumn", "find"]

                ActionButton {
                    required property string modelData
                    name: "table." + modelData
                }
            }
            Repeater {
                model: tab.registry.recordTypes

                TabLabel {
                    required property int index
                    required property string label
                    required property bool selected

                    objectName: "recordType:" + label
                    text: label
                    current: selected
                    onClicked: {
                        tab.takeFocus()
                        tab.registry.recordTypes.click(index)
                    }
                }
            }
            Item {
                Layout.fillWidth: true
            }
            Field {
                objectName: "tableFilter"
                Layout.fillWidth: true
                Layout.minimumWidth: 60
                Layout.preferredWidth: 220
                Layout.maximumWidth: 220
                placeholderText: qsTr("Filter rows: words, or atk>5")
                text: tab.registry.filter
                onTextEdited: tab.registry.filter = text
                onAccepted: tab.takeFocus()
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
                tab.takeFocus()
            }

            Field {
                id: sought
                objectName: "findField"
                Layout.fillWidth: true
                placeholderText: qsTr("Find")
                onAccepted: tab.registry.findNext(text)
            }
            PushButton {
                text: qsTr("Next")
                onClicked: tab.registry.findNext(sought.text)
            }
            Field {
                id: replacement
                objectName: "replaceField"
                Layout.fillWidth: true
                placeholderText: qsTr("Replace with")
            }
            PushButton {
                objectName: "replaceButton"
                text: qsTr("Replace All")
                onClicked: tab.registry.replaceAll(sought.text, replacement.text)
            }
            IconButton {
                iconName: "close"
                text: qsTr("Close")
                onClicked: finder.visible = false
            }
        }
        TableItem {
            id: table
            objectName: "table"
            Accessible.role: Accessible.Table
            Accessible.name: qsTr("Registry")
            Accessible.description: tab.registry.summary
            Layout.fillWidth: true
            Layout.fillHeight: true
            clip: true
            focus: true
            page: tab.page
            colors: Theme.colors
            onEditWanted: (text, selected) => editor.begin(text, selected)
            onMenuWanted: menu.popup()

            CellEditor {
                id: editor

                registry: tab.registry
                x: table.currentRect.x
                y: table.currentRect.y
                width: table.currentRect.width
                onFinished: (rows, columns) => {
                    tab.takeFocus()
                    if (rows !== 0 || columns !== 0)
                        tab.registry.step(columns, rows)
                }
            }
            ThinScrollBar {
                id: down
                anchors.right: parent.right
                height: parent.height
                orientation: Qt.Vertical
                size: table.shown.height
                onPositionChanged: if (pressed) table.scrollToShare(table.shown.x, down.position)

                Binding on position {
                    when: !down.pressed
                    value: table.shown.y
                    restoreMode: Binding.RestoreNone
                }
            }
            ThinScrollBar {
                id: across
                anchors.bottom: parent.bottom
                width: parent.width
                orientation: Qt.Horizontal
                size: table.shown.width
                onPositionChanged: if (pressed) table.scrollToShare(across.position, table.shown.y)

                Binding on position {
                    when: !across.pressed
                    value: table.shown.x
                    restoreMode: Binding.RestoreNone
                }
            }
        }
        PlainText {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.rowHeight
            leftPadding: 10
            text: tab.registry.summary
            font: Theme.smallFont
            color: Theme.muted
        }
    }
}
