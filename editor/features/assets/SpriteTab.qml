import QtQuick
import QtQuick.Layouts
import Roomwright.Api
import Roomwright.Assets
import Roomwright.Ui

TabFrame {
    id: tab

    required property SpritePage page

    buttons: page.buttons

    Rectangle {
        id: side
        anchors.right: parent.right
        width: Math.min(Math.max(tab.width * 0.3, 160), 320)
        height: parent.height
        color: Theme.panel

        PictureEditorView {
            id: stage
            objectName: "frameEditor"
            width: side.width
            height: Math.min(width, side.height - 60)
            title: qsTr("Origin and hitbox")
            editor: tab.page.stage
        }
        Note {
            x: Theme.gap
            y: stage.height
            width: side.width - 2 * x
            font: Theme.smallFont
            text: qsTr("Drag the cross, which is the origin, or drag out a hitbox. An actor, terrain type or class of this sprite's name is drawn by it.")
        }
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.rightMargin: side.width
        spacing: 0

        CellPickerView {
            Layout.fillHeight: false
            Layout.preferredHeight: Math.max(80, Math.min(contentHeight, tab.height / 3))
            title: qsTr("Frames")
            picker: tab.page.frames
            onOpened: tab.page.draw()
        }
        ScrollPage {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Heading {
                text: qsTr("Timeline")
                visible: timeline.visible
            }
            FrameTimeline {
                id: timeline
                Layout.fillWidth: true
                rows: tab.page.timeline
                visible: rows.count > 0
            }
            Heading {
                text: qsTr("Animations")
            }
            CardFlow {
                title: qsTr("Animations")
                rows: tab.page.animations
                cardSize: Qt.size(128, 132)
            }
        }
    }
}
