pragma ComponentBehavior: Bound

import QtQuick
import Roomwright.Shell

// What features have put at one place of the window.
Repeater {
    id: decorations

    enum Place {
        StartPage,
        OverCanvas,
        UnderCanvas
    }

    required property int place

    model: App.decorations(place)

    Part {
        required property var modelData

        width: parent?.width ?? 0
        height: decorations.place === Decorations.UnderCanvas ? implicitHeight : parent?.height ?? 0
        file: modelData.source
        key: "backend"
        value: modelData.backend
    }
}
