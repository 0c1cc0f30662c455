pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Roomwright.Api
import Roomwright.Play
import Roomwright.Ui

Rectangle {
    id: bar

    required property PlaySession backend

    implicitHeight: backend.playing ? Theme.barHeight + 4 : 0
    visible: backend.playing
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
            Accessible.name: qsTr("Timeline")
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: Theme.gap
            Layout.rightMargin: Theme.gap
            share: bar.backend.progress
            onSlid: share => bar.backend.seekTo(share)
        }
        PlainText {
            Layout.preferredWidth: 176
            visible: bar.width > 440
            text: bar.backend.timeText
            color: Theme.muted
        }
        ActionButton {
            name: "play.slower"
        }
        PlainText {
            Layout.preferredWidth: 44
            horizontalAlignment: Text.AlignHCenter
            text: bar.backend.speed + "×"
        }
        ActionButton {
            name: "play.faster"
        }
        
    }
}
