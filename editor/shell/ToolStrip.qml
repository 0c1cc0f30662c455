pragma ComponentBehavior: Bound
import QtQuick
import Roomwright

// The tools for what is being worked on, down the side of the canvas.
Rectangle {
    id: strip

    implicitWidth: flow.implicitWidth + 2 * Theme.smallGap
    color: Theme.panel

    Flow {
        id: flow
        x: Theme.smallGap
        y: Theme.smallGap
        height: strip.height - 2 * Theme.smallGap
        flow: Flow.TopToBottom
        spacing: 1

        Repeater {
            model: App.toolStrip

            Item {
                id: slot

                required property string modelData

                width: button.width
                height: button.y + button.height

                Rectangle {
                    x: 5
                    y: 4
                    width: slot.width - 10
                    height: 1
                    color: Theme.border
                    visible: button.y > 0
                }
                ActionButton {
                    id: button
                    y: slot.modelData === "paint.brush" || slot.modelData === "object.objects" ? 9 : 0
                    name: slot.modelData
                }
            }
        }
    }
}
