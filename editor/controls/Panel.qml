import QtQuick
import QtQuick.Layouts
import Roomwright

// A strip of titles and buttons over some content.
Rectangle {
    id: panel

    property string title
    property alias header: strip.data
    default property alias content: body.data

    color: Theme.panel
    Accessible.role: Accessible.Pane
    Accessible.name: title
    data: [
        RowLayout {
            id: strip
            width: panel.width - Theme.smallGap
            height: Theme.barHeight
            spacing: 0

            PlainText {
                Layout.fillWidth: true
                leftPadding: 10
                text: panel.title
                font: Theme.strongFont
                visible: panel.title !== ""
            }
        },
        Rectangle {
            y: Theme.barHeight
            width: panel.width
            height: 1
            color: Theme.chrome
        },
        Item {
            id: body
            anchors.fill: parent
            anchors.topMargin: Theme.barHeight + 1
            clip: true
        }
    ]
}
