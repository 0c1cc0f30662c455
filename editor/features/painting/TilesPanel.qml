import QtQuick
import QtQuick.Templates as T
import Roomwright.Api
import Roomwright.Painting
import Roomwright.Ui

Item {
    id: panel

    required property TilePalette backend

    Choice {
        id: tileset

        objectName: "choice:Tileset"
        x: Theme.smallGap
        y: Theme.smallGap
        width: zoomOut.x - 2 * x
        height: Theme.rowHeight
        focusPolicy: Qt.TabFocus
        model: panel.backend.tilesets
        Accessible.name: qsTr("Tileset")
        displayText: panel.backend.tilesetName
        visible: count > 0
        onPressedChanged: currentIndex = find(displayText)
        onActivated: index => panel.backend.tilesetName = textAt(index)
    }
    IconButton {
        id: zoomOut

        x: zoomIn.x - width
        y: 2
        iconName: "minus"
        text: qsTr("Smaller tiles")
        visible: tileset.visible
        onClicked: tiles.zoomBy(-1)
    }
    IconButton {
        id: zoomIn

        objectName: "largerTiles"
        x: panel.width - width - 2
        y: 2
        iconName: "plus"
        text: qsTr("Larger tiles")
        visible: tileset.visible
        onClicked: tiles.zoomBy(1)
    }
    Flickable {
        id: sheet

        anchors.fill: parent
        anchors.topMargin: tileset.height + 2 * tileset.y
        contentWidth: tiles.contentSize.width
        contentHeight: tiles.contentSize.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        T.ScrollBar.vertical: ThinScrollBar {}
        T.ScrollBar.horizontal: ThinScrollBar {}

        TilesetItem {
            id: tiles

            objectName: "tileset"
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Tiles")
            x: sheet.contentX
            y: sheet.contentY
            width: sheet.width
            height: sheet.height
            backend: panel.backend
            scroll: Qt.point(sheet.contentX, sheet.contentY)
            accentColor: Theme.accent
            onScrollWanted: wanted => {
                sheet.contentX = wanted.x
                sheet.contentY = wanted.y
            }
            onMenuWanted: menu.popup()
        }
    }
    ActionMenu {
        id: menu

        prefix: "stamp.tile."
    }
    EmptyNote {
        text: qsTr("There are no tilesets yet. Drop an image on the window, or paint with terrain, which needs no art.")
        visible: panel.backend.tilesetName === ""
    }
}
