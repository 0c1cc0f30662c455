pragma ComponentBehavior: Bound
import QtQuick
import Roomwright

// The tools for what is being worked on, down the side of the canvas.
Rectangle {
    id: strip

    // On a low screen the buttons close up, so that the longest strip, of 19 and two lines, stays one column.
    readonly property int fitting: Math.floor((flow.height - 18) / 19)
    readonly property int pitch: fitting >= 22 ? Math.min(fitting, Theme.controlHeight + 3) : Theme.controlHeight + 3

    implicitWidth: flow.implicitWidth + 2 * Theme.smallGap
    color: Theme.panel

    Flow {
        id: flow
        x: Theme.smallGap
        y: Theme.smallGap
        height: strip.height - 2 * Theme.smallGap
        flow: Flow.TopToBottom

        Repeater {
            model: App.toolStrip

            Item {
                id: slot

                required property string modelData

                width: button.width
                height: button.y + strip.pitch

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
                    height: strip.pitch - 1
                    name: slot.modelData
                }
            }
        }
    }
}
