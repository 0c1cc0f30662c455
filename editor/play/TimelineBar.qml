pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Roomwright

Rectangle {
    implicitHeight: Theme.barHeight + 4
    color: Theme.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.smallGap
        anchors.rightMargin: Theme.smallGap
        spacing: 2

        Repeater {
            model: ["play.back", "play.pause", "play.step"]

            ActionButton {
                required property string modelData
                name: modelData
            }
        }
        Slide {
            objectName: "timeline"
            Accessible.name: "Timeline"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: Theme.gap
            Layout.rightMargin: Theme.gap
            share: App.play.progress
            onSlid: share => App.play.seekTo(share)
        }
        PlainText {
            Layout.preferredWidth: 176
            text: App.play.timeText
            color: Theme.muted
        }
        ActionButton {
            name: "play.slower"
        }
        PlainText {
            Layout.preferredWidth: 44
            horizontalAlignment: Text.AlignHCenter
            text: App.play.speed + "×"
        }
        ActionButton {
            name: "play.faster"
        }
        ActionButton {
            name: "play.save"
        }
        IconButton {
            objectName: "overlays"
            iconName: "shown"
            iconColor: Theme.text
            text: "Overlays"
            onClicked: overlays.popup()

            ActionMenu {
                id: overlays
                prefix: "play.show."
            }
        }
    }
}
