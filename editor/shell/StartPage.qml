import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Roomwright

Rectangle {
    component Offer: T.AbstractButton {
        id: offer

        required property string name
        required property string explanation
        readonly property EditorAction command: App.actions.named(name)

        objectName: "start:" + name
        text: command.text
        Layout.fillWidth: true
        implicitHeight: 64
        hoverEnabled: true
        focusPolicy: Qt.StrongFocus
        onClicked: command.trigger()
        background: Card {
            color: offer.hovered ? Theme.raised : Theme.panel
            border.color: offer.hovered || offer.visualFocus ? Theme.accent : Theme.border
        }

        Icon {
            x: 18
            anchors.verticalCenter: parent.verticalCenter
            name: offer.command.icon
            size: 24
            color: Theme.accent
        }
        Column {
            x: 58
            anchors.verticalCenter: parent.verticalCenter
            spacing: 3

            PlainText {
                text: offer.text
                font: Theme.strongFont
            }
            PlainText {
                text: offer.explanation
                color: Theme.muted
            }
        }
    }

    color: Theme.canvas

    GridLayout {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -30
        columns: 2
        columnSpacing: 16
        rowSpacing: 28

        RowLayout {
            Layout.columnSpan: 2
            spacing: 16

            Icon {
                name: "logo"
                size: 64
            }
            Column {
                spacing: 2

                PlainText {
                    text: "Roomwright"
                    font: Theme.titleFont
                }
                PlainText {
                    text: "Paint rooms, snap them into worlds, and play them on the spot."
                    color: Theme.muted
                }
            }
        }
        ColumnLayout {
            Layout.preferredWidth: 380
            spacing: Theme.gap

            Offer { name: "file.new"; explanation: "Start from two playable rooms, or from nothing" }
            Offer { name: "file.open"; explanation: "A project, or one BEJSON table" }
            Offer { name: "file.import"; explanation: "Maps, tilesets or a whole world; or drop them here" }
        }
        Card {
            Layout.preferredWidth: 380
            Layout.fillHeight: true
            color: Theme.panel

            PlainText {
                x: 12
                height: Theme.barHeight + 4
                text: "Recent"
                font: Theme.strongFont
            }
            RowList {
                objectName: "recentList"
                anchors.fill: parent
                anchors.margins: 1
                anchors.topMargin: Theme.barHeight
                rows: App.panels.recent
                emptyText: "Projects that you open or save will be listed here."
            }
        }
    }
}
