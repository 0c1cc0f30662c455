pragma ComponentBehavior: Bound
import QtQuick
import Roomwright.Play
import Roomwright.Ui

Item {
    id: view

    required property Hud backend
    readonly property Hud hud: backend
    readonly property real reach: visible ? Math.max(status.y + status.height, quests.visible ? quests.y + quests.height : 0) : 0

    component Plate: Rectangle {
        radius: 6
        color: Theme.plate
    }
    component Words: PlainText {
        color: Theme.accentText
    }
    component Line: Words {
        width: parent.width
        wrapMode: Text.Wrap
        maximumLineCount: 8
        font.family: Theme.font.family
        font.pixelSize: 15
        visible: text !== ""
    }

    component Gauge: Rectangle {
        id: gauge

        property real share
        property color fill

        width: 180
        visible: share >= 0
        radius: 2
        color: Theme.scrim

        Rectangle {
            width: gauge.width * gauge.share
            height: gauge.height
            radius: 2
            color: gauge.fill
        }
    }

    visible: hud.play.playing
    onReachChanged: hud.cover(reach)

    Rectangle {
        anchors.fill: parent
        color: "transparent"
        border.color: view.hud.play.paused ? Theme.warning : Theme.accent
        border.width: 2
        visible: view.hud.play.paused || !view.hud.play.alone
    }
    Plate {
        id: status

        objectName: "hudPlate"
        x: view.hud.screen.x + 12
        y: view.hud.screen.y + 12
        width: vitals.width + 20
        height: vitals.height + 16
        visible: view.hud.status !== "" || view.hud.items !== "" || view.hud.own.count > 0

        Column {
            id: vitals
            x: 10
            y: 8
            spacing: 4

            Gauge {
                height: 10
                share: view.hud.health
                fill: Theme.danger
            }
            Gauge {
                height: 3
                share: view.hud.experience
                fill: Theme.link
            }
            Words {
                objectName: "hudStatus"
                text: view.hud.status
                visible: text !== ""
            }
            Words {
                objectName: "hudItems"
                width: 180
                wrapMode: Text.Wrap
                text: view.hud.items
                font: Theme.smallFont
                visible: text !== ""
            }

            Repeater {
                model: view.hud.own

                Column {
                    id: item

                    required property string label
                    required property string control
                    required property color swatch
                    required property real share

                    spacing: 2

                    Words {
                        objectName: "hudText"
                        width: Math.min(implicitWidth, 260)
                        text: item.label
                        color: item.control === "" ? item.swatch : Theme.accentText
                        visible: text !== ""
                    }

                    Gauge {
                        height: 8
                        share: item.control === "" ? -1 : item.share
                        fill: item.swatch
                    }
                }
            }
        }
    }
    Plate {
        id: quests

        x: view.width - view.hud.screen.x - width - 12
        y: x < status.x + status.width ? status.y + status.height + 6 : status.y
        width: quest.width + 20
        height: quest.height + 16
        visible: view.hud.quest !== ""

        Words {
            id: quest
            objectName: "hudQuest"
            anchors.centerIn: parent
            width: Math.min(implicitWidth, view.width / 3)
            wrapMode: Text.Wrap
            text: view.hud.quest
        }
    }
    Plate {
        anchors.horizontalCenter: parent.horizontalCenter
        y: view.height - view.hud.screen.y - height - 20
        width: Math.min(520, view.width - 24)
        height: speech.height + 28
        border.color: Theme.accentText
        visible: view.hud.dialogue !== "" || view.hud.choices !== ""

        Column {
            id: speech

            anchors.centerIn: parent
            width: parent.width - 32
            spacing: 6

            Words {
                objectName: "hudSpeaker"
                text: view.hud.speaker
                color: Theme.link
                font: Theme.strongFont
                visible: text !== ""
            }

            Line {
                objectName: "hudDialogue"
                text: view.hud.dialogue
            }

            Line {
                objectName: "hudChoices"
                text: view.hud.choices
            }
        }
    }
    Plate {
        anchors.horizontalCenter: parent.horizontalCenter
        y: view.height / 5
        width: advice.width + 48
        height: 84
        visible: view.hud.ending !== "" && !view.hud.play.paused

        Words {
            objectName: "hudEnding"
            anchors.horizontalCenter: parent.horizontalCenter
            y: 12
            text: view.hud.ending
            font.family: Theme.font.family
            font.pixelSize: 28
            font.weight: Font.DemiBold
        }
        Words {
            id: advice
            anchors.horizontalCenter: parent.horizontalCenter
            y: 54
            text: view.hud.advice
        }
    }
}
