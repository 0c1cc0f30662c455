pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Roomwright.Api
import Roomwright.Assets
import Roomwright.Ui

TabFrame {
    id: tab

    required property TilesetPage page

    buttons: page.buttons

    Rectangle {
        id: collision
        anchors.right: parent.right
        width: Math.min(Math.max(tab.width * 0.3, 212), 320)
        height: parent.height
        color: Theme.panel

        ColumnLayout {
            x: Theme.gap
            width: collision.width - 2 * x
            spacing: Theme.smallGap

            Heading {
                text: qsTr("Collision")
            }
            Row {
                visible: shapes.visible

                Repeater {
                    model: tab.page.shapeTools

                    IconButton {
                        required property int index
                        required property string label
                        required property bool selected
                        required iconName

                        objectName: "shapeTool:" + iconName
                        text: label
                        lit: selected
                        onClicked: tab.page.shapeTools.click(index)
                    }
                }
            }
            PictureEditorView {
                id: shapes
                objectName: "collisionEditor"
                Layout.fillWidth: true
                Layout.preferredHeight: Math.min(collision.width, collision.height - 110)
                title: qsTr("Collision shapes")
                editor: tab.page.collision
                visible: editor.picture.count > 0
            }
            Note {
                font: Theme.smallFont
                text: tab.page.collisionNote
            }
        }
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.rightMargin: collision.width
        spacing: 0

        CellPickerView {
            title: qsTr("Tiles")
            picker: tab.page.sheet
            visible: !tab.page.isCollection
            onOpened: tab.page.draw()
        }
        CardGrid {
            Layout.fillWidth: true
            Layout.fillHeight: true
            title: qsTr("Images")
            rows: tab.page.images
            cardSize: Qt.size(96, 114)
            emptyText: qsTr("This collection has no images yet. Add one in the inspector.")
            visible: tab.page.isCollection
        }
        ScrollPage {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(contentHeight, tab.height / 3)
            visible: tab.page.animations.count > 0

            Heading {
                text: qsTr("Animations")
            }
            CardFlow {
                objectName: "animations"
                title: qsTr("Animations")
                rows: tab.page.animations
                cardSize: Qt.size(64, 64)
                wordless: true
            }
        }
    }
}
