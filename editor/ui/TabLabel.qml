import QtQuick
import QtQuick.Templates as T

// A panel's title, which can be one of several to choose from.
T.AbstractButton {
    id: tab

    property bool current: true
    property bool underlined: current
    property string badge
    // An icon to show in place of the words.
    property string glyph

    implicitWidth: glyph === "" ? words.implicitWidth + 16 : Theme.barHeight
    implicitHeight: Theme.barHeight
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.PageTab
    Accessible.name: text
    Accessible.description: badge
    Accessible.selected: current
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        radius: Theme.radius
        color: "transparent"
        border.color: Theme.accent
        visible: tab.visualFocus
    }

    Row {
        id: words

        anchors.centerIn: parent
        spacing: 5
        visible: tab.glyph === ""

        PlainText {
            height: 16
            text: tab.text
            font: Theme.strongFont
            color: tab.current || tab.hovered ? Theme.text : Theme.muted
        }
        Rectangle {
            width: count.implicitWidth + 10
            height: 16
            radius: 8
            color: Theme.border
            visible: tab.badge !== ""

            PlainText {
                id: count

                objectName: "badge"
                anchors.centerIn: parent
                text: tab.badge
                font: Theme.smallFont
            }
        }
    }
    Icon {
        anchors.centerIn: parent
        name: tab.glyph
        color: tab.hovered ? Theme.text : Theme.muted
    }
    Rectangle {
        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        width: words.width
        height: 2
        color: Theme.accent
        visible: tab.underlined
    }
    Tip {
        text: tab.text
        visible: tab.hovered && tab.glyph !== ""
    }
}
