import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

T.MenuItem {
    id: line

    property string keyText
    property bool ticked
    property bool startsGroup
    // Why it cannot be used now. It still takes the mouse, so that it can say so.
    property string obstacle
    readonly property color ink: obstacle === "" ? Theme.text : Theme.faint

    topInset: startsGroup ? 9 : 0
    topPadding: topInset
    leftPadding: 6
    rightPadding: Theme.gap
    implicitHeight: Theme.rowHeight + topInset
    hoverEnabled: true
    Accessible.role: Accessible.MenuItem
    Accessible.name: text
    Accessible.description: obstacle
    Accessible.checked: ticked

    background: Rectangle {
        radius: Theme.radius
        color: line.highlighted ? Theme.selection : "transparent"
    }
    contentItem: RowLayout {
        spacing: 6

        Icon {
            Layout.preferredWidth: Theme.iconSize
            name: line.ticked ? "check" : ""
            color: line.ink
        }
        PlainText {
            Layout.fillWidth: true
            text: line.text
            color: line.ink
        }
        PlainText {
            text: line.keyText
            color: line.obstacle === "" ? Theme.muted : Theme.faint
        }
        Icon {
            name: "right"
            visible: line.subMenu !== null
        }
    }

    Tip {
        x: line.width + Theme.gap
        y: line.topInset
        text: line.obstacle
        visible: line.highlighted && line.obstacle !== ""
    }
    Rectangle {
        y: 4
        width: line.width
        height: 1
        color: Theme.border
        visible: line.startsGroup
    }
}
