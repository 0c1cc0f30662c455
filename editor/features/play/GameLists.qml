import QtQuick
import QtQuick.Layouts
import Roomwright.Play
import Roomwright.Ui

RowLayout {
    id: panel

    required property GamePanel backend

    spacing: 0

    RowList {
        objectName: "eventList"
        title: qsTr("Events")
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 2
        rows: panel.backend.events
        emptyText: qsTr("What happens in play is listed here.")
    }
    RowList {
        objectName: "flagList"
        title: qsTr("Flags")
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        rows: panel.backend.flags
        emptyText: qsTr("No flags, keys or quests.")
    }
    RowList {
        objectName: "systemList"
        title: qsTr("Systems")
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        rows: panel.backend.systems
    }
}
