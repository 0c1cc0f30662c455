pragma ComponentBehavior: Bound

import QtQuick
import Roomwright.Ui

// The usual frame of a tab: its page's buttons along the top, and its content below.
FocusScope {
    id: frame

    required property RowModel buttons
    // Controls that follow the buttons.
    property alias extras: extraRow.data
    default property alias content: body.data

    focus: true
    data: [
        Rectangle {
            anchors.fill: parent
            color: Theme.canvas
        },
        Rectangle {
            id: bar

            width: frame.width
            height: frame.buttons.count > 0 || extraRow.children.length > 0 ? flow.height + 2 * flow.y : 0
            color: Theme.panel

            Flow {
                id: flow

                x: Theme.gap
                y: 6
                width: bar.width - 2 * Theme.gap
                spacing: 6

                Repeater {
                    model: frame.buttons

                    PushButton {
                        required property int index
                        required property string label
                        required property bool dimmed
                        required property bool selected

                        objectName: "button:" + label
                        text: label
                        enabled: !dimmed
                        primary: selected
                        onClicked: frame.buttons.click(index)
                    }
                }
                Row {
                    id: extraRow

                    spacing: 6
                }
            }
        },
        Item {
            id: body

            anchors.fill: parent
            anchors.topMargin: bar.height
            clip: true
        }
    ]
}
