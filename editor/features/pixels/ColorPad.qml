import QtQuick
import Roomwright.Ui

// A field of colour to drag a mark over. It only shows `mark`; whoever hears it move changes that.
MouseArea {
    id: pad

    // As shares of its width and height.
    required property point mark
    required property string title

    signal moved(real across, real down)

    preventStealing: true
    Accessible.role: Accessible.Slider
    Accessible.name: title
    onPressed: moved(mouseX / width, mouseY / height)
    onPositionChanged: moved(mouseX / width, mouseY / height)

    Rectangle {
        x: pad.mark.x * pad.width - width / 2
        y: pad.mark.y * pad.height - height / 2
        z: 1
        width: 10
        height: width
        radius: width / 2
        color: "transparent"
        border.color: "black"
        border.width: 2

        Rectangle {
            anchors.fill: parent
            radius: parent.radius
            color: "transparent"
            border.color: Theme.accentText
        }
    }
}
