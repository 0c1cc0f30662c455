import QtQuick
import QtQuick.Layouts
import Roomwright.Api
import Roomwright.Assets
import Roomwright.Ui

TabFrame {
    id: tab

    required property SpritePage page

    buttons: page.buttons

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        CellPickerView {
            Layout.fillHeight: false
            Layout.preferredHeight: Math.max(80, Math.min(contentHeight, tab.height / 2))
            title: qsTr("Frames")
            picker: tab.page.frames
        }
        ScrollPage {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Heading {
                text: qsTr("Animations")
            }
            CardFlow {
                title: qsTr("Animations")
                rows: tab.page.animations
                cardSize: Qt.size(144, 164)
            }
            Note {
                text: qsTr("The cross is the origin and the red box the hitbox. An actor, terrain type or class of this sprite's name is drawn by it.")
            }
        }
    }
}
