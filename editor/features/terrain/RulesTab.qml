pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Roomwright.Api
import Roomwright.Terrain
import Roomwright.Ui

TabFrame {
    id: tab

    required property RulesPage page

    buttons: page.buttons

    ScrollPage {
        id: scroll

        anchors.fill: parent

        Heading {
            text: tab.page.showsWizard ? qsTr("Make the rules from a block of tiles") : qsTr("Where the terrain is like this")
        }
        Note {
            text: tab.page.showsWizard ? tab.page.wizardNote : ""
        }
        CardFlow {
            title: qsTr("Layouts")
            rows: tab.page.layouts
            cardSize: Qt.size(240, 304)
        }
        Flow {
            Layout.fillWidth: true
            spacing: 16
            visible: !tab.page.showsWizard

            Item {
                id: pattern

                readonly property list<point> places: tab.page.patternPlaces

                width: tab.page.patternSize.width * 30
                height: tab.page.patternSize.height * 30
                Accessible.role: Accessible.Table
                Accessible.name: qsTr("Pattern")

                Repeater {
                    id: cells

                    function focusOn(index: int): void {
                        itemAt(Math.max(0, Math.min(count - 1, index))).forceActiveFocus(Qt.TabFocusReason)
                    }

                    model: tab.page.pattern

                    T.AbstractButton {
                        id: cell

                        required property int index
                        required property string label
                        required property string detail
                        required property bool selected

                        readonly property point place: pattern.places[index] ?? Qt.point(-1, -1)

                        objectName: "pattern:" + label
                        x: place.x * 30
                        y: place.y * 30
                        visible: place.x >= 0
                        width: 29
                        height: 29
                        focusPolicy: selected ? Qt.StrongFocus : Qt.ClickFocus
                        Accessible.role: Accessible.Button
                        Accessible.name: label
                        Accessible.description: detail
                        onClicked: tab.page.pattern.click(index)
                        onDoubleClicked: clicked()
                        Keys.onLeftPressed: cells.focusOn(index - 1)
                        Keys.onRightPressed: cells.focusOn(index + 1)
                        Keys.onUpPressed: cells.focusOn(index - tab.page.patternSide)
                        Keys.onDownPressed: cells.focusOn(index + tab.page.patternSide)
                        Keys.onPressed: event => {
                            event.accepted = event.key === Qt.Key_N
                            if (event.accepted)
                                tab.page.pattern.pressButton(index, 0)
                        }
                        background: Rectangle {
                            color: Theme.border
                        }

                        Picture {
                            anchors.fill: parent
                            rows: tab.page.pattern
                            rowIndex: cell.index
                        }
                        Rectangle {
                            anchors.fill: parent
                            color: "transparent"
                            border.color: cell.visualFocus ? Theme.accent : Theme.text
                            border.width: 2
                            visible: cell.selected || cell.visualFocus
                        }
                        RightClick {
                            onUsed: tab.page.pattern.pressButton(cell.index, 0)
                        }
                    }
                }
            }
            Picture {
                width: scroll.innerWidth >= 700 ? 448 : 224
                height: width * 9 / 14
                rows: tab.page.sample
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("The rules at work")
            }
        }
        Heading {
            text: qsTr("Put one of these")
            visible: !tab.page.showsWizard
        }
        CardFlow {
            title: qsTr("Outcomes")
            rows: tab.page.outcomes
            cardSize: Qt.size(64, 64)
            wordless: true
        }
        CardFlow {
            title: qsTr("Add an outcome")
            rows: tab.page.adders
            cardSize: Qt.size(190, 32)
            wide: true
        }
        Heading {
            text: qsTr("Rules: a cell takes its tile from the first that matches")
            visible: tab.page.rules.count > 0
        }
        CardFlow {
            title: qsTr("Rules")
            rows: tab.page.rules
            cardSize: Qt.size(92, 52)
            wordless: true
        }
    }
}
