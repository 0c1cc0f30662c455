import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Roomwright

Panel {
    header: [
        TabLabel {
            objectName: "tilesTab"
            text: "Tiles"
            current: App.palette.tab === BrushPalette.Tiles
            onClicked: App.palette.showTab(BrushPalette.Tiles)
        },
        TabLabel {
            objectName: "terrainTab"
            text: "Terrain"
            current: App.palette.tab === BrushPalette.Terrain
            onClicked: App.palette.showTab(BrushPalette.Terrain)
        },
        TabLabel {
            objectName: "classesTab"
            text: "Objects"
            current: App.palette.tab === BrushPalette.Classes
            onClicked: App.palette.showTab(BrushPalette.Classes)
        },
        Item {
            Layout.fillWidth: true
            implicitHeight: Theme.rowHeight - 2

            Choice {
                anchors.fill: parent
                anchors.leftMargin: 2
                focusPolicy: Qt.NoFocus
                model: App.palette.tilesets
                Accessible.name: "Tileset"
                displayText: App.palette.tilesetName
                visible: App.palette.tab === BrushPalette.Tiles && count > 0
                onPressedChanged: currentIndex = find(displayText)
                onActivated: index => App.palette.showTileset(textAt(index))
            }
        }
    ]

    RowList {
        objectName: "terrainList"
        title: "Terrain types"
        anchors.fill: parent
        rows: App.panels.terrain
        visible: App.palette.tab === BrushPalette.Terrain
    }
    RowList {
        objectName: "classList"
        title: "Object classes"
        anchors.fill: parent
        rows: App.panels.classes
        visible: App.palette.tab === BrushPalette.Classes
    }
    Flickable {
        id: sheet
        anchors.fill: parent
        contentWidth: tiles.contentSize.width
        contentHeight: tiles.contentSize.height
        boundsBehavior: Flickable.StopAtBounds
        visible: App.palette.tab === BrushPalette.Tiles
        T.ScrollBar.vertical: ThinScrollBar {}
        T.ScrollBar.horizontal: ThinScrollBar {}

        TilesetItem {
            id: tiles
            objectName: "tileset"
            Accessible.role: Accessible.Canvas
            Accessible.name: "Tiles"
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
        text: "There are no tilesets yet. Drop an image on the window, or paint with terrain, which needs no art."
        visible: App.palette.tab === BrushPalette.Tiles && App.palette.tilesetName === ""
    }
}
