import QtQuick
import QtQuick.Layouts
import Roomwright

Panel {
    id: panel

    property string tab: "problems"

    header: [
        TabLabel {
            text: App.panels.problems.count > 0 ? "Problems  " + App.panels.problems.count : "Problems"
            current: panel.tab === "problems"
            onClicked: panel.tab = "problems"
        },
        TabLabel {
            objectName: "historyTab"
            text: "History"
            current: panel.tab === "history"
            onClicked: panel.tab = "history"
        },
        TabLabel {
            text: "Uses  " + App.panels.uses.count
            current: panel.tab === "uses"
            visible: current || App.panels.uses.count > 0
            onClicked: panel.tab = "uses"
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
        visible: panel.tab === "problems"
    }
    RowList {
        objectName: "historyList"
        anchors.fill: parent
        rows: App.panels.history
        visible: panel.tab === "history"
    }
    RowList {
        objectName: "useList"
        anchors.fill: parent
        rows: App.panels.uses
        emptyText: "Nothing uses that row."
        visible: panel.tab === "uses"

        Connections {
            target: App.panels
            function onUsesFound(): void {
                panel.tab = "uses"
            }
        }
    }
}
