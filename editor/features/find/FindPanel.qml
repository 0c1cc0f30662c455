pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Roomwright.Find
import Roomwright.Ui

ColumnLayout {
    id: panel

    required property UseFinder backend

    spacing: 0

    Flow {
        Layout.fillWidth: true
        Layout.margins: Theme.smallGap
        Layout.bottomMargin: 0
        spacing: Theme.smallGap

        Choice {
            objectName: "choice:Find"
            Accessible.name: qsTr("What to find")
            width: 116
            focusPolicy: Qt.TabFocus
            model: [qsTr("Tile"), qsTr("Terrain type"), qsTr("Class"), qsTr("Property value")]
            currentIndex: panel.backend.kind
            onActivated: chosen => panel.backend.kind = chosen
        }
        Field {
            objectName: "findProperty"
            width: 96
            placeholderText: qsTr("Any property")
            text: panel.backend.property
            visible: panel.backend.kind === UseFinder.Values
            onTextEdited: panel.backend.property = text
        }
        Repeater {
            model: panel.backend.operands

            Row {
                id: operand

                required property int index
                required property string label
                required property bool pictured
                readonly property string name: index === 0 ? "sought" : "replacement"
                readonly property string purpose: index === 0 ? qsTr("Find") : qsTr("Replace with")

                spacing: Theme.smallGap

                PlainText {
                    height: Theme.controlHeight
                    text: "→"
                    color: Theme.muted
                    visible: operand.index > 0
                }
                Picture {
                    width: Theme.controlHeight
                    height: width
                    rows: panel.backend.operands
                    rowIndex: operand.index
                    visible: operand.pictured
                }
                PushButton {
                    objectName: operand.name + "Tile"
                    width: Math.min(implicitWidth, 150)
                    height: Theme.controlHeight
                    text: operand.label === "" ? qsTr("The palette's tile") : operand.label
                    Accessible.description: operand.purpose
                    visible: panel.backend.kind === UseFinder.Tiles
                    onClicked: panel.backend.operands.click(operand.index)

                    Tip {
                        text: qsTr("%1: takes the tile that is chosen in the palette").arg(operand.purpose)
                        visible: (parent as PushButton).hovered
                    }
                }
                Choice {
                    objectName: "choice:" + operand.name
                    Accessible.name: operand.purpose
                    width: 130
                    focusPolicy: Qt.TabFocus
                    model: panel.backend.choices
                    displayText: operand.label === "" ? operand.purpose + "…" : operand.label
                    visible: panel.backend.kind === UseFinder.Terrain || panel.backend.kind === UseFinder.Classes
                    onActivated: chosen => panel.backend.setOperand(operand.index, textAt(chosen))
                }
                Field {
                    objectName: operand.name + "Value"
                    width: 110
                    placeholderText: operand.purpose
                    text: operand.label
                    visible: panel.backend.kind === UseFinder.Values
                    onTextEdited: panel.backend.setOperand(operand.index, text)
                }
            }
        }
        PushButton {
            objectName: "replaceAll"
            height: Theme.controlHeight
            text: qsTr("Replace All")
            enabled: panel.backend.canReplace
            focusPolicy: Qt.TabFocus
            onClicked: {
                panel.backend.replaceAll()
                // The button is off now, and would keep the keys from Undo.
                list.forceActiveFocus()
            }
        }
        PlainText {
            objectName: "useCount"
            height: Theme.controlHeight
            leftPadding: Theme.smallGap
            text: panel.backend.summary
            color: Theme.muted
        }
    }
    RowList {
        id: list
        objectName: "usesList"
        Layout.fillWidth: true
        Layout.fillHeight: true
        title: qsTr("Uses")
        rows: panel.backend.uses
        emptyText: panel.backend.summary === "" ? qsTr("Choose what to find, or right-click a tile, terrain type, class or property.") : qsTr("Nothing uses it.")
    }
}
