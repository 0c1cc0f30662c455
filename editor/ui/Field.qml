import QtQuick
import QtQuick.Templates as T

T.TextField {
    id: field

    property bool invalid

    implicitWidth: 120
    implicitHeight: Theme.controlHeight
    leftPadding: 6
    rightPadding: 6
    maximumLength: 1 << 30
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.text
    font: Theme.font
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    selectByMouse: true
    // Long text shows its beginning, until it is being edited.
    autoScroll: activeFocus
    activeFocusOnTab: true
    Accessible.name: placeholderText

    background: Rectangle {
        radius: Theme.radius
        color: Theme.field
        border.color: field.invalid ? Theme.danger : field.activeFocus ? Theme.accent : Theme.border
    }

    PlainText {
        anchors.fill: parent
        leftPadding: field.leftPadding
        text: field.placeholderText
        color: Theme.faint
        visible: field.length === 0
    }
}
