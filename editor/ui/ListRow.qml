pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Roomwright.Ui

T.AbstractButton {
    id: row

    required property int index
    required property string label
    required property string detail
    required property string iconName
    required property color swatch
    required property int indent
    required property bool heading
    required property bool selected
    required property bool dimmed
    required property list<string> buttons
    required property list<string> tips
    required property bool draggable
    required property bool movable
    required property bool pictured
    required property RowModel rows
    required property bool captioned
    property bool lit
    property bool outlined
    property bool cutShort

    signal buttonPressed(int button)
    signal menuWanted(point where)
    signal carried(point where, int modifiers, bool dropped)

    objectName: "row:" + label
    text: label
    height: Theme.rowHeight
    leftPadding: (heading ? 6 : 12) + 14 * indent
    rightPadding: 12
    hoverEnabled: true
    focusPolicy: Qt.ClickFocus
    Accessible.role: Accessible.ListItem
    Accessible.name: label
    Accessible.description: detail
    Accessible.selected: selected

    background: Rectangle {
        x: Theme.smallGap
        width: row.width - 2 * Theme.smallGap
        radius: Theme.radius
        color: row.lit ? Theme.selection : row.hovered ? Theme.hover : "transparent"
        border.color: Theme.accent
        border.width: row.outlined ? 1 : 0
    }
    contentItem: RowLayout {
        spacing: row.heading ? 2 : 6

        Icon {
            Layout.preferredWidth: Theme.iconSize
            name: row.iconName
            color: name === "error" ? Theme.danger : name === "warning" ? Theme.warning : row.lit ? Theme.text : Theme.muted
            visible: !row.pictured && row.swatch.a === 0 && (row.iconName !== "" || row.detail !== "")
        }
        Repeater {
            model: row.pictured ? 1 : 0

            Picture {
                Layout.preferredWidth: 20
                Layout.preferredHeight: 20
                rows: row.rows
                rowIndex: row.index
            }
        }
        Rectangle {
            implicitWidth: Theme.iconSize
            implicitHeight: Theme.iconSize
            radius: 3
            color: row.swatch
            visible: row.swatch.a > 0
        }
        PlainText {
            Layout.fillWidth: true
            text: row.label
            onTruncatedChanged: row.cutShort = truncated
            font: row.heading ? Theme.headingFont : Theme.font
            color: row.dimmed ? Theme.faint : row.heading ? Theme.muted : Theme.text
        }
        PlainText {
            Layout.maximumWidth: row.width * 0.4
            text: row.detail
            font: Theme.smallFont
            color: row.lit ? Theme.text : Theme.muted
            elide: Text.ElideLeft
        }
        Repeater {
            model: row.buttons.length

            IconButton {
                required property int index

                objectName: "button:" + (row.captioned ? text : iconName)
                implicitWidth: row.captioned ? captionWidth : 18
                implicitHeight: 20
                captioned: row.captioned
                enabled: iconName !== ""
                iconName: row.buttons[index] ?? ""
                text: row.tips[index] ?? ""
                opacity: (iconName === "unlocked" || iconName === "pencil") && !row.hovered ? 0 : 1
                onClicked: row.buttonPressed(index)
            }
        }
    }

    RightClick {
        onUsed: where => row.menuWanted(where)
    }
    Carrier {
        enabled: row.draggable || row.movable
        yAxis.enabled: row.movable
        onCarried: (where, modifiers, dropped) => row.carried(where, modifiers, dropped)
    }
    Tip {
        text: row.label
        visible: row.hovered && row.cutShort
    }
}
