import QtQuick
import Roomwright.Api
import Roomwright.Ui

MenuLine {
    required property EditorAction command

    objectName: "menu:" + command.name
    text: command.text
    keyText: command.keyText
    ticked: command.checked
    obstacle: command.obstacle
    onTriggered: command.trigger()
}
