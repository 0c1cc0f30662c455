import QtQuick
import QtQuick.Layouts
import Roomwright.Shell
import Roomwright.Ui

Rectangle {
    implicitHeight: Theme.controlHeight
    color: Theme.chrome

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 10
        anchors.rightMargin: 10
        spacing: 24

        PlainText {
            Layout.fillWidth: true
            text: App.hint
            font: Theme.smallFont
            color: Theme.muted
        }
        PlainText {
            objectName: "place"
            text: App.place
            font: Theme.smallFont
        }
    }
}
