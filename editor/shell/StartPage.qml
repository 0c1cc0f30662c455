pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Roomwright

Rectangle {
    component Offer: StartCard {
        id: offer
        Layout.fillWidth: true
        implicitHeight: 58
        wordsAt: Qt.point(58, 12)

        Icon {
            x: 18
            anchors.verticalCenter: parent.verticalCenter
            name: offer.command.icon
            size: 24
            color: Theme.accent
        }
    }
    component Sample: StartCard {
        id: sample

        required property string picture

        implicitWidth: 380
        implicitHeight: 214
        wordsAt: Qt.point(12, 168)

        Image {
            x: 6
            y: 6
            width: 368
            height: 152
            source: "qrc:/samples/" + sample.picture + ".png"
            smooth: false
        }
    }

    color: Theme.canvas

    GridLayout {
        anchors.centerIn: parent
        columns: 2
        columnSpacing: 16
        rowSpacing: 16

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
        Sample { name: "file.topDown"; picture: "top-down"; text: "Emberwood"; explanation: "Open your own copy of a top-down adventure" }
        Sample { name: "file.platformer"; picture: "platformer"; text: "Skylark Peak"; explanation: "Open your own copy of a platformer" }
        ColumnLayout {
            Layout.preferredWidth: 380
            spacing: Theme.gap

            Offer { name: "file.new"; explanation: "Blank or from a sample, in a folder that you choose" }
            Offer { name: "file.open"; explanation: "A project, a Tiled or LDtk file, or a BEJSON table" }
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
                title: "Recent"
                anchors.fill: parent
                anchors.margins: 1
                anchors.topMargin: Theme.barHeight
                rows: App.panels.recent
                emptyText: "Projects that you open or save will be listed here."
            }
        }
    }
}
