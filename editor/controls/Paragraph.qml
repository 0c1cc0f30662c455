import QtQuick
import QtQuick.Templates as T
import Roomwright

// A field of several lines, which grows with its text.
T.TextArea {
    id: area

    required property real leastHeight

    implicitHeight: Math.max(leastHeight, contentHeight + 2 * padding)
    padding: 6
    color: Theme.text
    font: Theme.font
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    selectByMouse: true
    background: Rectangle {
        radius: Theme.radius
        color: Theme.field
        border.color: area.activeFocus ? Theme.accent : Theme.border
    }
}
