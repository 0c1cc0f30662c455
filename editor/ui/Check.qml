import QtQuick
import QtQuick.Templates as T

// It only shows `on`; whoever hears the click changes that.
T.AbstractButton {
    id: check

    property bool on
    property bool mixed

    implicitWidth: Theme.iconSize
    implicitHeight: Theme.iconSize
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.CheckBox
    Accessible.name: text
    Accessible.checked: on
    background: Rectangle {
        radius: 3
        color: check.on ? Theme.accent : Theme.field
        border.color: check.visualFocus ? Theme.text : check.on ? Theme.accent : check.hovered ? Theme.muted : Theme.faint
    }

    Icon {
        name: check.mixed ? "minus" : check.on ? "check" : ""
        color: check.on ? Theme.accentText : Theme.muted
    }
}
