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
        activeFocusOnTab: true
        Accessible.role: Accessible.Canvas
        Accessible.name: "Canvas"
        Accessible.description: App.hint
        anchors.fill: parent
        app: App
        groundColor: Theme.roomGround
        onMenuWanted: forObjects => (forObjects ? editMenu : roomMenu).popup()
    }
    CanvasOverlay {
        anchors.fill: parent
        app: App
        font: Theme.smallFont
        canvasColor: Theme.canvas
        groundColor: Theme.roomGround
        accentColor: Theme.accent
        linkColor: Theme.link
        portalColor: Theme.portal
        dangerColor: Theme.danger
        outlineColor: Theme.roomOutline
        shadeColor: Theme.neighbourShade
        labelColor: Theme.plate
        labelTextColor: Theme.accentText
    }
    HudView {
        anchors.fill: parent
        visible: App.play.playing
    }
    Rectangle {
        anchors.fill: parent
        color: "transparent"
        border.color: App.play.paused ? Theme.warning : Theme.accent
        border.width: 2
        visible: App.play.playing
    }
    Card {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        width: 176
        height: 132
        color: Theme.panel
        visible: minimap.useful

        MinimapItem {
            id: minimap
            objectName: "minimap"
            anchors.fill: parent
            anchors.margins: Theme.gap
            app: App
            roomColor: Theme.faint
            accentColor: Theme.accent
        }
    }
    EmptyNote {
        text: "There are no rooms here yet.\nPress " + App.actions.named("site.room").keyOrTitle + " and drag to draw one, drag one in from the Project panel, or import maps with "
            + App.actions.named("file.import").keyOrTitle + "."
        lineHeight: 1.5
        visible: App.sceneIsEmpty
    }
    ActionMenu {
        id: roomMenu
        prefix: "room."
    }
    ActionMenu {
        id: editMenu
        prefix: "edit.selection."
    }
}
