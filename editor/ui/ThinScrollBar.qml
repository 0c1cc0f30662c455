import QtQuick
import QtQuick.Templates as T

T.ScrollBar {
    id: bar

    implicitWidth: 10
    implicitHeight: 10
    padding: 2
    minimumSize: 0.06
    hoverEnabled: true
    visible: size > 0 && size < 1

    background: Rectangle {
        color: Theme.panel
        opacity: 0.85
    }
    contentItem: Rectangle {
        radius: 3
        color: bar.hovered || bar.pressed ? Theme.muted : Theme.faint
        opacity: 0.8
    }
}
