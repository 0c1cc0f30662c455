import QtQuick
import QtQuick.Layouts
import Roomwright.Play
import Roomwright.Ui

ColumnLayout {
    id: panel

    required property GamePanel backend

    spacing: 0

    Field {
        objectName: "consoleField"
        Layout.fillWidth: true
        Layout.margins: Theme.smallGap
        placeholderText: qsTr("A Lua expression about this frame, such as self.state or game.flag(\"gate\")")
        Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Return || event.key === Qt.Key_Enter
        onAccepted: {
            panel.backend.play.evaluate(text)
            selectAll()
        }
    }

    RowList {
        objectName: "consoleList"
        title: qsTr("Console")
        Layout.fillWidth: true
        Layout.fillHeight: true
        rows: panel.backend.printed
        emptyText: qsTr("What scripts print, and where they fail, is listed here by frame.")
    }
}
