import QtQuick
import QtQuick.Templates as T
import Roomwright.Api
import Roomwright.Ui

// A large button of the start page, with its words at `wordsAt`.
T.AbstractButton {
    id: card

    required property string name
    required property string explanation
    required property point wordsAt
    readonly property EditorAction command: Actions.named(name)

    objectName: "start:" + name
    text: command.text
    hoverEnabled: true
    focusPolicy: Qt.StrongFocus
    Accessible.name: text
    Accessible.description: explanation
    onClicked: command.trigger()
    Keys.onReturnPressed: clicked()
    background: Card {
        color: card.hovered ? Theme.raised : Theme.panel
        border.color: card.hovered || card.visualFocus ? Theme.accent : Theme.border
    }

    Column {
        x: card.wordsAt.x
        y: card.wordsAt.y
        spacing: 3

        PlainText {
            text: card.text
            font: Theme.strongFont
        }
        PlainText {
            text: card.explanation
            color: Theme.muted
        }
    }
}
