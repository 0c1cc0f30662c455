pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Roomwright.Issues
import Roomwright.Ui

ColumnLayout {
    id: panel

    required property IssueBoard backend

    component Filter: Choice {
        Layout.fillWidth: true
        Layout.preferredWidth: 104
        Layout.maximumWidth: 104
        implicitHeight: Theme.rowHeight - 2
        focusPolicy: Qt.TabFocus
    }

    spacing: 0

    RowLayout {
        Layout.margins: Theme.smallGap
        Layout.bottomMargin: 0
        Layout.maximumWidth: panel.width - 2 * Theme.smallGap
        spacing: Theme.smallGap

        Field {
            objectName: "issueSearch"
            Layout.fillWidth: true
            Layout.preferredWidth: 160
            Layout.maximumWidth: 240
            implicitHeight: Theme.rowHeight - 2
            placeholderText: qsTr("Search")
            text: panel.backend.words
            onTextEdited: panel.backend.words = text
        }
        Filter {
            objectName: "issueStatus"
            Accessible.name: qsTr("Status")
            Layout.maximumWidth: 76
            model: [qsTr("Open"), qsTr("Closed"), qsTr("All")]
            currentIndex: panel.backend.among
            onActivated: chosen => panel.backend.among = chosen
        }
        Filter {
            Accessible.name: qsTr("Type")
            model: panel.backend.types
            displayText: panel.backend.types[panel.backend.type] ?? ""
            onActivated: chosen => panel.backend.type = chosen
        }
        Filter {
            Accessible.name: qsTr("Severity")
            model: [qsTr("Any severity"), qsTr("2 and over"), qsTr("3 and over"), qsTr("4 and over"), "5"]
            currentIndex: panel.backend.severity
            onActivated: chosen => panel.backend.severity = chosen
        }
        Filter {
            objectName: "issueAssignee"
            Accessible.name: qsTr("Assignee")
            model: [qsTr("Anyone's"), qsTr("Mine")]
            currentIndex: panel.backend.whose
            onActivated: chosen => panel.backend.whose = chosen
        }
        Filter {
            Accessible.name: qsTr("Order")
            model: [qsTr("Newest first"), qsTr("Oldest first"), qsTr("Worst first"), qsTr("By title")]
            currentIndex: panel.backend.order
            onActivated: chosen => panel.backend.order = chosen
        }
    }
    RowList {
        objectName: "issuesList"
        Layout.fillWidth: true
        Layout.fillHeight: true
        title: qsTr("Issues")
        rows: panel.backend.rows
        emptyText: panel.backend.emptyText
    }
}
