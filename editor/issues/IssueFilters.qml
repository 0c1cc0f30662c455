pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Roomwright

// What the list of issues shows, and the questions that moving issues in and out asks.
RowLayout {
    id: filters

    function ask(): void {
        App.issues.ask(search.text, type.currentText, among.currentIndex, severity.currentIndex, order.currentIndex)
    }

    component Filter: Choice {
        Layout.fillWidth: true
        Layout.preferredWidth: 104
        Layout.maximumWidth: 104
        implicitHeight: Theme.rowHeight - 2
    }

    spacing: Theme.smallGap

    Field {
        id: search
        objectName: "issueSearch"
        Layout.fillWidth: true
        Layout.preferredWidth: 100
        Layout.minimumWidth: 60
        Layout.maximumWidth: 180
        implicitHeight: Theme.rowHeight - 2
        placeholderText: "Search"
        onTextEdited: filters.ask()
    }
    Filter {
        id: among
        Accessible.name: "Status"
        objectName: "issueStatus"
        Layout.preferredWidth: 76
        Layout.maximumWidth: 76
        model: ["Open", "Closed", "All"]
        onActivated: filters.ask()
    }
    Filter {
        id: type
        Accessible.name: "Type"
        model: App.issues.types
        onCurrentTextChanged: filters.ask()
    }
    Filter {
        id: severity
        Accessible.name: "Severity"
        model: ["Any severity", "2 and over", "3 and over", "4 and over", "5"]
        onActivated: filters.ask()
    }
    Filter {
        id: order
        Accessible.name: "Order"
        model: ["Newest first", "Oldest first", "Worst first", "By title"]
        onActivated: filters.ask()
    }
    ActionButton {
        name: "issues.progress"
        implicitHeight: Theme.rowHeight
    }
    Connections {
        target: App.issueTransfers

        function onAskForImport(): void { importDialog.open() }
        function onAskForExport(): void { exportDialog.open() }
        function onAskForScan(): void { scanDialog.open() }
    }
    FileDialog {
        id: importDialog
        title: "Import an export's JSON, or a folder of Lua files by any one of them"
        nameFilters: ["Issues (*.json *.lua)"]
        onAccepted: App.issueTransfers.importFrom(selectedFile)
    }
    FileDialog {
        id: exportDialog
        title: "Export issues as .json, .csv or .md"
        fileMode: FileDialog.SaveFile
        defaultSuffix: "json"
        nameFilters: ["JSON, CSV or Markdown (*.json *.csv *.md)"]
        onAccepted: App.issueTransfers.exportTo(selectedFile)
    }
    FolderDialog {
        id: scanDialog
        title: "Choose the folder of the game's source code"
        onAccepted: App.issueTransfers.scan(selectedFolder)
    }
}
