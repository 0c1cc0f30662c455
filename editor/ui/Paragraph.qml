import QtQuick
import QtQuick.Templates as T

// A field of several lines, which grows with its text.
T.TextArea {
    id: area

    // Enter then ends the edit, and Shift+Enter the line.
    required property bool brief

    implicitHeight: Math.max(brief ? 0 : 64, contentHeight + 2 * padding)
    padding: 6
    color: Theme.text
    font: Theme.font
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    selectByMouse: true
    activeFocusOnTab: true
    Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
    Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
    Keys.onReturnPressed: event => {
        event.accepted = brief && !(event.modifiers & Qt.ShiftModifier)
        if (event.accepted)
            focus = false
    }
    background: Rectangle {
        radius: Theme.radius
        color: Theme.field
        border.color: area.activeFocus ? Theme.accent : Theme.border
    }
}
