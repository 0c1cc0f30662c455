pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Roomwright.Ui

Rectangle {
    id: page

    // The projects that were opened last.
    required property RowModel backend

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

        implicitWidth: 182
        implicitHeight: 214
        wordsAt: Qt.point(12, 168)

        Image {
            x: 6
            y: 6
            width: 170
            height: 152
            fillMode: Image.PreserveAspectCrop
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
                    text: qsTr("Paint rooms, snap them into worlds, and play them on the spot.")
                    color: Theme.muted
                }
            }
        }
        RowLayout {
            Layout.columnSpan: 2
            spacing: 16

            Sample { name: "file.topDown"; picture: "top-down"; text: "Emberwood"; explanation: qsTr("A top-down adventure") }
            Sample { name: "file.platformer"; picture: "platformer"; text: "Skylark Peak"; explanation: qsTr("A platformer") }
            Sample { name: "file.metroidvania"; picture: "metroidvania"; text: "Lanternfall"; explanation: qsTr("A scripted metroidvania") }
            Sample { name: "file.crawler"; picture: "crawler"; text: "Hollow Keep"; explanation: qsTr("A dungeon crawler in 3D") }
        }
        ColumnLayout {
            Layout.preferredWidth: 380
            spacing: Theme.gap

            Offer { name: "file.new"; explanation: qsTr("An empty game, or a copy of a sample") }
            Offer { name: "file.open"; explanation: qsTr("A project, a Tiled or LDtk file, or a BEJSON table") }
            Offer { name: "file.import"; explanation: qsTr("Maps, tilesets or a whole world; or drop them here") }
        }
        Card {
            Layout.preferredWidth: 380
            Layout.fillHeight: true
            color: Theme.panel

            PlainText {
                x: 12
                height: Theme.barHeight + 4
                text: qsTr("Recent")
                font: Theme.strongFont
            }
            RowList {
                objectName: "recentList"
                title: qsTr("Recent")
                anchors.fill: parent
                anchors.margins: 1
                anchors.topMargin: Theme.barHeight
                rows: page.backend
                emptyText: qsTr("Projects that you open or save will be listed here.")
            }
        }
    }
}
