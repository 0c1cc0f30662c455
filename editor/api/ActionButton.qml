import QtQuick
import Roomwright.Api
import Roomwright.Ui

IconButton {
    required property string name
    readonly property EditorAction command: Actions.named(name)

    objectName: name
    text: command.keyText === "" ? command.text : qsTr("%1  (%2)").arg(command.text).arg(command.keyText)
    iconName: command.icon
    iconColor: Theme.text
    obstacle: command.obstacle
    lit: command.checked
    visible: command.exists
    onClicked: command.trigger()
}
