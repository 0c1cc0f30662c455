import QtQuick
import QtQuick.Layouts
import Roomwright

Panel {
    id: panel

    property bool showsHistory

    header: [
        TabLabel {
            text: App.panels.problems.count > 0 ? "Problems  " + App.panels.problems.count : "Problems"
            current: !panel.showsHistory
            onClicked: panel.showsHistory = false
        },
        TabLabel {
            objectName: "historyTab"
            text: "History"
            current: panel.showsHistory
            onClicked: panel.showsHistory = true
        },
        Item {
            Layout.fillWidth: true
        }
    ]

    RowList {
        objectName: "problemList"
        anchors.fill: parent
        rows: App.panels.problems
        emptyText: "No problems. Overlapping rooms and anything missing will be listed here as you work."
        visible: !panel.showsHistory
    }
    RowList {
        objectName: "historyList"
        anchors.fill: parent
        rows: App.panels.history
        visible: panel.showsHistory
    }
}
