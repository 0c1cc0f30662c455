import QtQuick
import Roomwright

IconButton {
    required property string name
    readonly property EditorAction command: App.actions.named(name)

    objectName: name
    text: command.keyText === "" ? command.text : command.text + "  (" + command.keyText + ")"
    iconName: command.icon
    iconColor: Theme.text
    enabled: command.enabled
    lit: command.checked
    onClicked: command.trigger()
}
