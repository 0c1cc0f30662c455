pragma ComponentBehavior: Bound
import QtQuick
import Roomwright

// The actions whose names start with a prefix.
MenuCard {
    id: menu

    required property string prefix

    Repeater {
        model: App.actions.namesIn(menu.prefix)

        MenuLine {
            required property int index
            required property string modelData
            readonly property EditorAction command: App.actions.named(modelData)

            objectName: "menu:" + modelData
            text: command.text
            keyText: command.keyText
            ticked: command.checked
            startsGroup: command.startsGroup && index > 0
            enabled: command.enabled
            onTriggered: command.trigger()
        }
    }
}
