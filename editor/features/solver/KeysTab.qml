pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Roomwright.Api
import Roomwright.Solver
import Roomwright.Ui

TabFrame {
    id: tab

    required property KeysPage page
    readonly property size pitch: Qt.size(184, 70)

    buttons: page.buttons

    ScrollPage {
        anchors.fill: parent

        Heading {
            objectName: "verdict"
            text: tab.page.verdict
        }
        Flickable {
            Layout.fillWidth: true
            Layout.preferredHeight: arrows.height
            contentWidth: arrows.width
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            T.ScrollBar.horizontal: ThinScrollBar {}

            Picture {
                id: arrows

                width: tab.page.grid.width * tab.pitch.width
                height: tab.page.grid.height * tab.pitch.height
                rows: tab.page.arrows
            }
            Repeater {
                model: tab.page.cards

                CardButton {
                    required property int indent
                    required property real share

                    x: indent * tab.pitch.width
                    y: share * tab.pitch.height
                    width: tab.pitch.width - tab.page.gap
                    height: tab.pitch.height - tab.page.gap / 2
                    rows: tab.page.cards
                }
            }
        }
        Heading {
            text: qsTr("What is assumed")
        }
        Note {
            text: tab.page.assumptions
            lineHeight: 1.4
        }
    }
}
