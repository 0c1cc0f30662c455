import QtQuick
import QtQuick.Templates as T

T.AbstractButton {
    id: button

    property string iconName
    property bool lit
    // Why it cannot be used now. It still takes the mouse, so that it can say so.
    property string obstacle
    readonly property bool usable: enabled && obstacle === ""
    // It shows its text in place of its icon.
    property bool captioned
    readonly property real captionWidth: caption.implicitWidth + 16
    property color iconColor: Theme.muted

    implicitWidth: Theme.controlHeight + 2
    implicitHeight: Theme.controlHeight + 2
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.description: obstacle

    background: Rectangle {
        radius: Theme.radius
        color: button.lit ? Theme.selection : button.hovered && button.usable ? Theme.hover : "transparent"
        border.color: button.visualFocus ? Theme.accent : Theme.faint
        border.width: button.captioned || button.visualFocus ? 1 : 0
    }

    Icon {
        anchors.centerIn: parent
        name: button.captioned ? "" : button.iconName
        color: !button.usable ? Theme.faint : button.lit || button.hovered ? Theme.text : button.iconColor
    }
    PlainText {
        id: caption
        anchors.centerIn: parent
        text: button.captioned ? button.text : ""
        font: Theme.smallFont
    }
    Tip {
        text: button.obstacle === "" ? button.text : button.text + "\n" + button.obstacle
        visible: button.hovered && button.text !== "" && !button.pressed && !button.captioned
    }
}
