pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Roomwright.Api
import Roomwright.Terrain
import Roomwright.Ui

TabFrame {
    id: tab

    required property BiomePage page
    readonly property BiomePreview preview: page.preview

    buttons: page.buttons

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 12
        spacing: Theme.gap

        Picture {
            id: picture

            readonly property size wanted: Qt.size(width, height)

            objectName: "biomePreview"
            Layout.fillWidth: true
            Layout.fillHeight: true
            activeFocusOnTab: true
            focus: true
            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Preview")
            Accessible.description: tab.preview.pointed
            rows: tab.preview.picture
            onWantedChanged: tab.preview.resize(wanted)
            Keys.onLeftPressed: tab.preview.panBy(Qt.point(32, 0))
            Keys.onRightPressed: tab.preview.panBy(Qt.point(-32, 0))
            Keys.onUpPressed: tab.preview.panBy(Qt.point(0, 32))
            Keys.onDownPressed: tab.preview.panBy(Qt.point(0, -32))

            MouseArea {
                id: mouse

                property point last

                anchors.fill: parent
                hoverEnabled: true
                onPressed: last = Qt.point(mouseX, mouseY)
                onPositionChanged: {
                    if (pressed)
                        tab.preview.panBy(Qt.point(mouseX - last.x, mouseY - last.y))
                    last = Qt.point(mouseX, mouseY)
                    tab.preview.pointAt(last, 0)
                }
                onWheel: wheel => tab.preview.pointAt(Qt.point(wheel.x, wheel.y), Math.trunc(wheel.angleDelta.y / 120))
            }
        }
        Note {
            text: tab.preview.pointed
        }
        GridLayout {
            flow: GridLayout.TopToBottom
            rows: 4
            rowSpacing: 2
            columnSpacing: 24

            Repeater {
                model: tab.preview.shares

                RowLayout {
                    id: bar

                    required property string label
                    required property string detail
                    required property color swatch
                    required property real share

                    Accessible.role: Accessible.ProgressBar
                    Accessible.name: label
                    Accessible.description: detail

                    PlainText {
                        Layout.preferredWidth: 84
                        text: bar.label
                    }
                    Rectangle {
                        Layout.fillWidth: true
                        implicitHeight: 10
                        color: Theme.panel

                        Rectangle {
                            width: Math.ceil(parent.width * bar.share)
                            height: parent.height
                            color: bar.swatch
                        }
                    }
                    PlainText {
                        Layout.preferredWidth: 48
                        text: bar.detail
                        color: Theme.muted
                        horizontalAlignment: Text.AlignRight
                    }
                }
            }
        }
        RowList {
            objectName: "biomeFaults"
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(count, 3) * Theme.rowHeight + 2 * Theme.smallGap
            title: qsTr("Faults")
            rows: tab.page.faults
            visible: tab.page.faults.count > 0
        }
        Note {
            text: tab.page.note
        }
    }
}
