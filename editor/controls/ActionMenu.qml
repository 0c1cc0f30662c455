pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Roomwright

// The actions whose names start with a prefix.
T.Menu {
    id: menu

    required property string prefix

    implicitWidth: 320
    implicitHeight: implicitContentHeight + 2 * padding
    padding: Theme.smallGap
    margins: 0
    background: Card {}
    contentItem: ListView {
        implicitHeight: contentHeight
        model: menu.contentModel
        currentIndex: menu.currentIndex
        interactive: false
    }

    Repeater {
        model: App.actions.namesIn(menu.prefix)

        T.MenuItem {
            id: item

            required property string modelData
            readonly property EditorAction command: App.actions.named(modelData)
            readonly property color ink: enabled ? Theme.text : Theme.faint

            objectName: "menu:" + modelData
            text: command.text
            enabled: command.enabled
            topInset: command.startsGroup ? 9 : 0
            topPadding: topInset
            leftPadding: 6
            rightPadding: Theme.gap
            implicitHeight: Theme.rowHeight + topInset
            hoverEnabled: true
            onTriggered: command.trigger()

            background: Rectangle {
                radius: Theme.radius
                color: item.highlighted ? Theme.selection : "transparent"
            }
            contentItem: RowLayout {
                spacing: 6

                Icon {
                    Layout.preferredWidth: Theme.iconSize
                    name: item.command.checked ? "check" : ""
                    color: item.ink
                }
                PlainText {
                    Layout.fillWidth: true
                    text: item.text
                    color: item.ink
                }
                PlainText {
                    text: item.command.keyText
                    color: item.enabled ? Theme.muted : Theme.faint
                }
            }

            Rectangle {
                y: 4
                width: item.width
                height: 1
                color: Theme.border
                visible: item.command.startsGroup
            }
        }
    }
}
