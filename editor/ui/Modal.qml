import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// A dialog: a title, some words, then whatever else is put in it, then its buttons.
T.Popup {
    id: dialog

    property string title
    property string message
    property alias body: bodyColumn.data
    property alias buttons: buttonRow.data

    anchors.centerIn: T.Overlay.overlay
    width: 480
    height: column.implicitHeight + 2 * padding
    padding: 20
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape
    background: Card {}
    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }

    ColumnLayout {
        id: column
        width: dialog.availableWidth
        spacing: 12
        Accessible.role: Accessible.Dialog
        Accessible.name: dialog.title
        Accessible.description: dialog.message

        PlainText {
            Layout.fillWidth: true
            text: dialog.title
            font: Theme.dialogTitleFont
        }
        PlainText {
            objectName: "dialogMessage"
            Layout.fillWidth: true
            text: dialog.message
            color: Theme.muted
            wrapMode: Text.Wrap
            maximumLineCount: 16
            lineHeight: 1.2
            visible: dialog.message !== ""
        }
        ColumnLayout {
            id: bodyColumn
            spacing: Theme.gap
            visible: children.length > 0
        }
        RowLayout {
            id: buttonRow
            Layout.alignment: Qt.AlignRight
            Layout.topMargin: Theme.smallGap
            spacing: Theme.gap
        }
    }
}
