import QtQuick
import QtQuick.Layouts
import Roomwright.Api
import Roomwright.Play
import Roomwright.Ui

ColumnLayout {
    id: panel

    required property GamePanel backend

    property var entered: []
    property int recalled

    function recall(step: int): void {
        recalled = Math.max(0, Math.min(recalled + step, entered.length))
        field.text = entered[recalled] ?? ""
    }

    spacing: 0

    Field {
        id: field

objectName: "consoleField"
        Layout.fillWidth: true
        Layout.margins: Theme.smallGap
        placeholderText: panel.backend.prompt
        Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Return || event.key === Qt.Key_Enter
        onAccepted: {
            panel.entered = panel.entered.filter(line => line !== text).concat(text)
            panel.recalled = panel.entered.length
            panel.backend.ask(text)
            text = ""
        }
        // With nothing typed, Undo is for the last line's edit.
        Keys.onPressed: event => {
            event.accepted = text === "" && event.matches(StandardKey.Undo)
            if (event.accepted)
                Actions.named("edit.undo").trigger()
        }
        Keys.onUpPressed: panel.recall(-1)
        Keys.onDownPressed: panel.recall(1)
    }

    RowList {
        objectName: "consoleList"
        title: qsTr("Console")
        Layout.fillWidth: true
        Layout.fillHeight: true
        rows: panel.backend.printed
        emptyText: qsTr("What scripts print, and where they fail, is listed here, newest first.")
    }
}
