import QtQuick
import QtQuick.Layouts
import Roomwright

Panel {
    id: panel

    readonly property string tab: App.layout.bottomTab

    header: [
        TabLabel {
            text: App.panels.problems.count > 0 ? "Problems  " + App.panels.problems.count : "Problems"
            current: panel.tab === "problems"
            onClicked: App.layout.bottomTab = "problems"
        },
        TabLabel {
            objectName: "issuesTab"
            text: App.issues.openCount > 0 ? "Issues  " + App.issues.openCount : "Issues"
            current: panel.tab === "issues"
            visible: App.document.hasProject
            onClicked: App.layout.bottomTab = "issues"
        },
        TabLabel {
            objectName: "playtestsTab"
            text: App.panels.failedPlaytests > 0 ? "Playtests  " + App.panels.failedPlaytests + " failing" : "Playtests"
            current: panel.tab === "playtests"
            onClicked: App.layout.bottomTab = "playtests"
        },
        TabLabel {
            objectName: "gameTab"
            text: "Game"
            current: panel.tab === "game"
            onClicked: App.layout.bottomTab = "game"
        },
        TabLabel {
            objectName: "historyTab"
            text: "History"
            current: panel.tab === "history"
            onClicked: App.layout.bottomTab = "history"
        },
        TabLabel {
            text: "Uses  " + App.panels.uses.count
            current: panel.tab === "uses"
            visible: current || App.panels.uses.count > 0
            onClicked: App.layout.bottomTab = "uses"
        },
        Item {
            Layout.fillWidth: true
        },
        IssueFilters {
            Layout.maximumWidth: panel.width - 360
            visible: panel.tab === "issues"
        }
    ]

    RowList {
        objectName: "problemList"
        title: "Problems"
        anchors.fill: parent
        rows: App.panels.problems
        emptyText: "No problems. Overlapping rooms and anything missing will be listed here as you work."
        visible: panel.tab === "problems"
    }
    RowList {
        objectName: "issueList"
        title: "Issues"
        anchors.fill: parent
        rows: App.panels.issues
        emptyText: App.issues.emptyText
        visible: panel.tab === "issues"
    }
    RowList {
        objectName: "playtestList"
        title: "Playtests"
        anchors.fill: parent
        rows: App.panels.playtests
        emptyText: "Play, then choose Save the Run as a Playtest. Playtests are run again after every edit."
        visible: panel.tab === "playtests"
    }
    RowLayout {
        anchors.fill: parent
        spacing: 0
        visible: panel.tab === "game"

        RowList {
            objectName: "eventList"
            title: "Events"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 2
            rows: App.panels.events
            emptyText: "What happens in play is listed here."
        }
        RowList {
            objectName: "flagList"
            title: "Flags"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1
            rows: App.panels.flags
            emptyText: "No flags, keys or quests."
        }
        RowList {
            objectName: "systemList"
            title: "Systems"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1
            rows: App.panels.systems
        }
    }
    RowList {
        objectName: "historyList"
        title: "History"
        anchors.fill: parent
        rows: App.panels.history
        visible: panel.tab === "history"
    }
    RowList {
        objectName: "useList"
        title: "Uses"
        anchors.fill: parent
        rows: App.panels.uses
        emptyText: "Nothing uses that row."
        visible: panel.tab === "uses"
    }
}
