import QtQuick
import Roomwright.Shell
import Roomwright.Ui

FormView {
    required property RowModel backend

    objectName: "inspectorList"
    rows: backend
    emptyText: qsTr("What you select is edited here.")
    onFinished: App.focusWanted()
}
