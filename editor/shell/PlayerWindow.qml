import QtQuick
import Roomwright.Api
import Roomwright.Shell
import Roomwright.Ui
import Roomwright.Viewport

// The game alone, for `roomwright play`.
Window {
    id: window

    width: Math.min(1280, Screen.width)
    height: Math.min(720, Screen.height)
    title: App.title.replace(/\*? – Roomwright$/, "")
    color: Theme.canvas
    visible: true

    CanvasItem {
        objectName: "canvas"
        anchors.fill: parent
        focus: true
        viewport: App.viewport
        groundColor: Theme.roomGround
    }
    OverlayItem {
        anchors.fill: parent
        viewport: App.viewport
        font: Theme.smallFont
    }
    Item {
        objectName: "decorations"
        anchors.fill: parent

        Decorations {
            place: Decorations.OverCanvas
        }
    }
    // The canvas would take a click for choosing an actor, and the wheel for zooming.
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        onWheel: wheel => wheel.accepted = true
    }
    Shortcut {
        sequence: "F7"
        onActivated: Actions.named("play.pause").trigger()
    }
    Shortcut {
        sequence: "F11"
        onActivated: window.visibility === Window.FullScreen ? window.showNormal() : window.showFullScreen()
    }
    Shortcut {
        sequences: ["Esc", "Ctrl+Q"]
        onActivated: window.close()
    }
}
