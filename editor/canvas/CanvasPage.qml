import QtQuick
import Roomwright

Rectangle {
    function takeFocus(): void {
        canvas.forceActiveFocus()
    }

    color: Theme.canvas
    clip: true

    CanvasItem {
        id: canvas
        objectName: "canvas"
        anchors.fill: parent
        app: App
        groundColor: Theme.roomGround
        onMenuWanted: roomMenu.popup()
    }
    CanvasOverlay {
        anchors.fill: parent
        app: App
        visible: !App.play.playing
        font: Theme.smallFont
        accentColor: Theme.accent
        linkColor: Theme.link
        dangerColor: Theme.danger
        outlineColor: Theme.roomOutline
        shadeColor: Theme.neighbourShade
        labelColor: Theme.plate
        labelTextColor: Theme.accentText
    }
    Rectangle {
        anchors.fill: parent
        color: "transparent"
        border.color: Theme.accent
        border.width: 2
        visible: App.play.playing
    }
    EmptyNote {
        text: "There are no rooms here yet.\nPress N and drag to draw one, or import maps from Tiled with Ctrl+I."
        lineHeight: 1.5
        visible: App.sceneIsEmpty
    }
    ActionMenu {
        id: roomMenu
        prefix: "room."
    }
}
