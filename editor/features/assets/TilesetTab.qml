import QtQuick
import QtQuick.Layouts
import Roomwright.Api
import Roomwright.Assets
import Roomwright.Ui

TabFrame {
    id: tab

    required property TilesetPage page

    buttons: page.buttons

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        CellPickerView {
            title: qsTr("Tiles")
            picker: tab.page.sheet
            visible: !tab.page.isCollection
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
