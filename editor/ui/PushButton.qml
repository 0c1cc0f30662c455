import QtQuick
import QtQuick.Templates as T

T.Button {
    id: button

    property string iconName
    property bool primary
    readonly property color ink: !enabled ? Theme.faint : primary ? Theme.accentText : Theme.text

    implicitWidth: Math.max(76, caption.implicitWidth + (iconName === "" ? 24 : 46))
    implicitHeight: Theme.controlHeight + 2
    hoverEnabled: true
    Accessible.role: Accessible.Button
    Accessible.name: text
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        radius: Theme.radius
        color: button.primary && button.enabled ? Theme.accent : Theme.raised
        border.color: button.visualFocus ? Theme.text : button.primary && button.enabled ? Theme.accent : Theme.border

        Rectangle {
            anchors.fill: parent
            radius: Theme.radius
            color: Theme.hover
            visible: button.hovered && !button.down
        }
    }

    Row {
        anchors.centerIn: parent
        spacing: 6

        Icon {
            name: button.iconName
            color: button.ink
            visible: button.iconName !== ""
        }
        PlainText {
            id: caption
            width: Math.min(implicitWidth, button.width - 12)
            height: Theme.iconSize
            text: button.text
            color: button.ink
        }
    }
}
