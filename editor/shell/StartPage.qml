pragma ComponentBehavior: Bound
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
        implicitHeight: 58
        hoverEnabled: true
        focusPolicy: Qt.StrongFocus
        Accessible.name: text
        Accessible.description: explanation
        onClicked: command.trigger()
        Keys.onReturnPressed: clicked()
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

    component Sample: T.AbstractButton {
        id: sample

        required property string name
        required property string picture
        required property string explanation

        objectName: "start:" + name
        implicitWidth: 380
        implicitHeight: 214
        hoverEnabled: true
        focusPolicy: Qt.StrongFocus
        Accessible.name: text
        Accessible.description: explanation
        onClicked: App.actions.named(name).trigger()
        Keys.onReturnPressed: clicked()
        background: Card {
            color: sample.hovered ? Theme.raised : Theme.panel
            border.color: sample.hovered || sample.visualFocus ? Theme.accent : Theme.border
        }

        Image {
            x: 6
            y: 6
            width: 368
            height: 152
            source: "qrc:/samples/" + sample.picture + ".png"
            smooth: false
        }
        Column {
            x: 12
            y: 168
            spacing: 3

            PlainText {
                text: sample.text
                font: Theme.strongFont
            }
            PlainText {
                text: sample.explanation
                color: Theme.muted
            }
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
