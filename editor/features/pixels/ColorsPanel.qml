pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Roomwright.Pixels
import Roomwright.Ui

Item {
    id: panel

    required property PixelSession backend
    readonly property color ink: backend.foreground

    Row {
        id: chosen
        x: Theme.gap
        y: Theme.gap
        spacing: Theme.smallGap

        Swatch {
            width: 44
            height: Theme.controlHeight
            shown: panel.ink
            marked: true
        }
        Swatch {
            width: Theme.controlHeight
            height: Theme.controlHeight
            shown: panel.backend.background
        }
        IconButton {
            objectName: "swapColors"
            iconName: "arrows"
            text: qsTr("Swap the two colours")
            onClicked: panel.backend.swapColors()
        }
        Field {
            objectName: "colorText"
            width: Math.max(60, panel.width - x - 2 * Theme.gap)
            text: panel.backend.text
            Accessible.name: qsTr("Colour")
            onEditingFinished: {
                panel.backend.text = text
                focus = false
            }
        }
    }
    ColorPad {
        id: shades
        objectName: "shades"
        x: Theme.gap
        y: chosen.y + chosen.height + Theme.gap
        width: panel.width - 2 * x - 2 * (hues.width + Theme.gap)
        height: Math.max(48, Math.min(120, panel.height / 3))
        title: qsTr("Saturation and brightness")
        mark: Qt.point(panel.ink.hsvSaturation, 1 - panel.ink.hsvValue)
        onMoved: (across, down) => panel.backend.setHsv(panel.backend.hue, across, 1 - down, panel.ink.a || 1)

        Rectangle {
            anchors.fill: parent
            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop { position: 0; color: "white" }
                GradientStop { position: 1; color: Qt.hsva(panel.backend.hue, 1, 1, 1) }
            }
        }
        Rectangle {
            anchors.fill: parent
            gradient: Gradient {
                GradientStop { position: 0; color: "transparent" }
                GradientStop { position: 1; color: "black" }
            }
        }
    }
    ColorPad {
        id: hues
        x: shades.x + shades.width + Theme.gap
        y: shades.y
        width: 14
        height: shades.height
        title: qsTr("Hue")
        mark: Qt.point(0.5, panel.backend.hue)
        onMoved: (across, down) => panel.backend.setHsv(down, panel.ink.hsvSaturation, panel.ink.hsvValue, panel.ink.a || 1)

        Rectangle {
            anchors.fill: parent
            gradient: Gradient {
                GradientStop { position: 0; color: "#ff0000" }
                GradientStop { position: 1 / 6; color: "#ffff00" }
                GradientStop { position: 2 / 6; color: "#00ff00" }
                GradientStop { position: 3 / 6; color: "#00ffff" }
                GradientStop { position: 4 / 6; color: "#0000ff" }
                GradientStop { position: 5 / 6; color: "#ff00ff" }
                GradientStop { position: 1; color: "#ff0000" }
            }
        }
    }
    ColorPad {
        x: hues.x + hues.width + Theme.gap
        y: shades.y
        width: hues.width
        height: shades.height
        title: qsTr("Opacity")
        mark: Qt.point(0.5, 1 - panel.ink.a)
        onMoved: (across, down) => panel.backend.setHsv(panel.backend.hue, panel.ink.hsvSaturation, panel.ink.hsvValue, 1 - down)

        Rectangle {
            anchors.fill: parent
            border.color: Theme.border
            gradient: Gradient {
                GradientStop { position: 0; color: Qt.rgba(panel.ink.r, panel.ink.g, panel.ink.b, 1) }
                GradientStop { position: 1; color: "transparent" }
            }
        }
    }
    GridView {
        id: grid
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.topMargin: shades.y + shades.height + Theme.gap
        model: panel.backend.swatches
        cellWidth: 20
        cellHeight: 20
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Palette")
        T.ScrollBar.vertical: ThinScrollBar {}

        delegate: T.AbstractButton {
            id: entry

            required property int index
            required property string label
            required property color swatch
            required property bool selected

            objectName: "swatch:" + label
            width: grid.cellWidth - 1
            height: width
            hoverEnabled: true
            focusPolicy: Qt.NoFocus
            Accessible.role: Accessible.Button
            Accessible.name: label
            onClicked: panel.backend.swatches.click(index)

            background: Swatch {
                shown: entry.swatch
                marked: entry.selected
            }

            RightClick {
                onUsed: where => menu.offer(entry.index, where)
            }
            Tip {
                text: entry.label
                visible: entry.hovered
            }
        }

        RowMenu {
            id: menu
            parent: grid
            rows: panel.backend.swatches
        }
        Note {
            parent: grid
            width: grid.width
            text: grid.count === 0 ? qsTr("The colours that you draw with gather here. Or load a palette, from the menu above.") : ""
        }
    }
}
