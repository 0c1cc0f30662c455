import QtQuick
import QtQuick.Templates as T
import Roomwright.Ui

// A row of a model as a card: its picture, and its words below or beside that.
T.AbstractButton {
    id: card

    required property int index
    required property string label
    required property string detail
    required property string iconName
    required property bool selected
    required property bool dimmed
    required property bool pictured
    required property RowModel rows
    // Its words are beside its picture.
    property bool wide
    // It is known by its picture alone, and its words are for tips and screen readers.
    property bool wordless

    objectName: "card:" + label
    text: label
    padding: Theme.gap
    hoverEnabled: true
    focusPolicy: Qt.StrongFocus
    Accessible.role: Accessible.Button
    Accessible.name: label
    Accessible.description: detail
    Accessible.selected: selected
    onClicked: rows.click(index)
    onDoubleClicked: rows.doubleClick(index)
    Keys.onReturnPressed: {
        rows.click(index)
        rows.doubleClick(index)
    }

    background: Rectangle {
        radius: Theme.radius + 1
        color: card.hovered ? Theme.raised : Theme.panel
        border.color: card.visualFocus ? Theme.text : card.selected ? Theme.accent : Theme.border
        border.width: card.selected || card.visualFocus ? 2 : 1
    }
    Item {
        anchors.fill: parent
        anchors.margins: card.padding
        opacity: card.dimmed ? 0.35 : 1

        Item {
            id: art

            width: card.wide ? (visible ? height : 0) : parent.width
            height: card.wide || card.wordless ? parent.height : parent.height - words.height - Theme.smallGap
            visible: card.pictured || card.iconName !== ""

            Picture {
                anchors.fill: parent
                rows: card.rows
                rowIndex: card.index
                visible: card.pictured
            }
            Icon {
                anchors.centerIn: parent
                name: card.iconName
                size: art.height >= 64 ? 32 : Theme.iconSize
                color: name === "error" ? Theme.danger : Theme.muted
            }
        }
        Column {
            id: words

            x: card.wide && art.visible ? art.width + Theme.gap : 0
            y: card.wide || !art.visible ? Math.round((parent.height - height) / 2) : parent.height - height
            width: parent.width - x
            spacing: 2
            visible: !card.wordless

            PlainText {
                id: title

                width: words.width
                text: card.label
                color: card.iconName === "error" ? Theme.danger : Theme.text
                horizontalAlignment: card.wide ? Text.AlignLeft : Text.AlignHCenter
            }
            PlainText {
                width: words.width
                text: card.detail
                font: Theme.smallFont
                color: Theme.muted
                horizontalAlignment: title.horizontalAlignment
                visible: text !== ""
            }
        }
    }

    Tip {
        text: card.label
        visible: card.hovered && (card.wordless || title.truncated)
    }
}
