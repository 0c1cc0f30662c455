import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Roomwright

Panel {
    header: [
        TabLabel {
            objectName: "tilesTab"
            text: "Tiles"
            current: !App.palette.showsTerrain
            onClicked: App.palette.showTerrain(false)
        },
        TabLabel {
            objectName: "terrainTab"
            text: "Terrain"
            current: App.palette.showsTerrain
            onClicked: App.palette.showTerrain(true)
        },
        Item {
            Layout.fillWidth: true
            implicitHeight: Theme.rowHeight - 2

            Choice {
                anchors.fill: parent
                anchors.leftMargin: Theme.gap
                focusPolicy: Qt.NoFocus
                model: App.palette.tilesets
                displayText: App.palette.tilesetName
                visible: !App.palette.showsTerrain && count > 0
                onActivated: index => App.palette.showTileset(textAt(index))
            }
        }
    ]

    RowList {
        objectName: "terrainList"
        anchors.fill: parent
        rows: App.panels.terrain
        visible: App.palette.showsTerrain
    }
    Flickable {
        id: sheet
        anchors.fill: parent
        contentWidth: tiles.contentSize.width
        contentHeight: tiles.contentSize.height
        boundsBehavior: Flickable.StopAtBounds
        visible: !App.palette.showsTerrain
        T.ScrollBar.vertical: ThinScrollBar {}
        T.ScrollBar.horizontal: ThinScrollBar {}

        TilesetItem {
            id: tiles
            objectName: "tileset"
            x: sheet.contentX
            y: sheet.contentY
            width: sheet.width
            height: sheet.height
            app: App
            scroll: Qt.point(sheet.contentX, sheet.contentY)
            accentColor: Theme.accent
            onScrollWanted: wanted => {
                sheet.contentX = wanted.x
                sheet.contentY = wanted.y
            }
        }
    }
    EmptyNote {
        text: "There are no tilesets yet. Import a Tiled map or tileset with Ctrl+I, or paint with terrain, which needs no art."
        visible: !App.palette.showsTerrain && App.palette.tilesetName === ""
    }
}
