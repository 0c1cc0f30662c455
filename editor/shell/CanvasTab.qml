import QtQuick
import Roomwright.Api
import Roomwright.Shell
import Roomwright.Ui
import Roomwright.Viewport

FocusScope {
    required property TabPage page

    focus: true

    Rectangle {
        anchors.fill: canvas
        color: Theme.canvas
    }

    CanvasItem {
        id: canvas
        objectName: "canvas"
        activeFocusOnTab: true
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Canvas")
        Accessible.description: App.hint
        anchors.fill: parent
        anchors.bottomMargin: under.height
        clip: true
        focus: true
        viewport: App.viewport
        takesFocusOnHover: !App.tabs.split
        groundColor: Theme.roomGround
        onMenuWanted: forObjects => (forObjects ? editMenu : roomMenu).popup()
    }
    OverlayItem {
        anchors.fill: canvas
        viewport: App.viewport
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
    Item {
        anchors.fill: canvas

        Decorations {
            place: Decorations.OverCanvas
        }
    }
    Column {
        id: under

        anchors.bottom: parent.bottom
        width: parent.width

        Decorations {
            place: Decorations.UnderCanvas
        }
    }
    Card {
        anchors.right: canvas.right
        anchors.bottom: canvas.bottom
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
            viewport: App.viewport
            roomColor: Theme.faint
            accentColor: Theme.accent
        }
    }
    
    EmptyNote {
        objectName: "canvasNote"
        text: App.canvasNote
        lineHeight: 1.5
        visible: text !== ""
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
