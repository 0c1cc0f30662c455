import QtQuick

// It only shows `share`; whoever hears it slide changes that.
MouseArea {
    id: slide

    property real share
    readonly property int knobSize: 12

    signal slid(real share, bool done)

    function report(done: bool): void {
        slid(Math.max(0, Math.min(1, (mouseX - knobSize / 2) / (width - knobSize))), done)
    }

    preventStealing: true
    Accessible.role: Accessible.Slider
    onPressed: report(false)
    onPositionChanged: report(false)
    onReleased: report(true)
    onCanceled: slid(share, true)

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: slide.width
        height: 3
        radius: 1
        color: Theme.border

        Rectangle {
            width: knob.x
            height: parent.height
            radius: 1
            color: Theme.accent
        }
    }
    Rectangle {
        id: knob
        x: Math.round(slide.share * (slide.width - width))
        anchors.verticalCenter: parent.verticalCenter
        width: slide.knobSize
        height: width
        radius: width / 2
        color: slide.pressed ? Theme.accent : Theme.text
    }
}
