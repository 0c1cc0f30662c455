pragma ComponentBehavior: Bound
import QtQuick
import Roomwright.Api
import Roomwright.Pixels
import Roomwright.Ui

TabFrame {
    id: tab

    required property ImagePage page

    buttons: page.buttons

    Rectangle {
        id: options
        width: parent.width
        height: optionRow.height + 2 * optionRow.y
        color: Theme.panel

        Flow {
            id: optionRow
            x: Theme.smallGap
            y: Theme.smallGap
            width: options.width - 2 * x
            spacing: 2

            ActionButton {
                name: "pixels.smaller"
            }
            PlainText {
                width: 40
                height: Theme.controlHeight + 2
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("%1 px").arg(tab.page.session.size)
            }
            Repeater {
                model: ["pixels.larger", ...Actions.idsIn("pixels.option."), ...Actions.idsIn("pixels.turn."), "pixels.fit"]

                ActionButton {
                    required property string modelData

                    name: modelData
                }
            }
        }
    }
    Rectangle {
        id: tools
        y: options.height
        width: toolColumn.width + 2 * Theme.smallGap
        height: parent.height - y
        color: Theme.panel

        Column {
            id: toolColumn
            x: Theme.smallGap
            spacing: 2

            Repeater {
                model: Actions.idsIn("pixels.tool.")

                ActionButton {
                    required property string modelData

                    name: modelData
                }
            }
        }
    }
    ImageItem {
        id: image
        objectName: "imageCanvas"
        anchors.fill: parent
        anchors.topMargin: options.height
        anchors.leftMargin: tools.width
        anchors.rightMargin: preview.visible ? preview.width : 0
        page: tab.page
        // Middling greys, on which both dark and light outlines show.
        colors: ThemeColors {
            panel: "#6b6e76"
            border: "#7d8088"
        }
        focus: true
        activeFocusOnTab: true
        Accessible.role: Accessible.Canvas
        Accessible.name: tab.page.title

        EmptyNote {
            text: tab.page.fault
            visible: text !== ""
        }
    }
    Rectangle {
        id: preview
        anchors.right: parent.right
        y: options.height
        width: tab.width > 640 ? 208 : 112
        height: parent.height - y
        color: Theme.panel
        visible: tab.width > 300

        Picture {
            id: repeated
            objectName: "imagePreview"
            x: Theme.gap
            width: preview.width - 2 * x
            height: width
            rows: tab.page.preview
        }
        Note {
            x: Theme.gap
            y: repeated.height + Theme.gap
            width: repeated.width
            font: Theme.smallFont
            text: tab.page.position
        }
    }
}
