import QtQuick
import Roomwright.Shell
import Roomwright.Ui

// A passing note, low on the canvas and clear of the timeline and a game's dialogue.
Card {
    id: toast

    property bool refusal

    
    width: words.width + 48
    height: words.implicitHeight + 18
    visible: timer.running
    Accessible.role: Accessible.AlertMessage
    Accessible.name: words.text

    Icon {
        x: 12
        anchors.verticalCenter: parent.verticalCenter
        name: toast.refusal ? "warning" : "note"
        color: toast.refusal ? Theme.warning : Theme.accent
    }
    PlainText {
        id: words
        objectName: "toast"
        x: 36
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(implicitWidth, 560)
        wrapMode: Text.Wrap
    }
    Timer {
        id: timer
        interval: 1500 + 45 * words.text.length
    }
    Connections {
        target: App.dialogs
        function onNoted(text: string, refusal: bool): void {
            words.text = text
            toast.refusal = refusal
            timer.restart()
        }
    }
}
