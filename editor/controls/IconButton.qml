import QtQuick
import QtQuick.Templates as T
import Roomwright

T.AbstractButton {
    id: button

    property string iconName
    property bool lit
    property color iconColor: Theme.muted

    implicitWidth: Theme.controlHeight + 2
    implicitHeight: Theme.controlHeight + 2
    hoverEnabled: true
    focusPolicy: Qt.NoFocus

    background: Rectangle {
        radius: Theme.radius
        color: button.lit ? Theme.selection : button.hovered && button.enabled ? Theme.hover : "transparent"
    }

    Icon {
        anchors.centerIn: parent
        name: button.iconName
        color: !button.enabled ? Theme.faint : button.lit || button.hovered ? Theme.text : button.iconColor
    }

    Tip {
        text: button.text
        visible: button.hovered && button.text !== "" && !button.pressed
    }
}
