import QtQuick
import Roomwright.Api
import Roomwright.Ui
import Roomwright.View3d

TabFrame {
    id: tab

    required property View3dPage page

    buttons: page.buttons
    extras: [
        ActionButton {
            objectName: "view3dFit"
            name: "view3d.fit"
        },
        ActionButton {
            objectName: "view3dLights"
            name: "view3d.lights"
        }
    ]

    View3dItem {
        id: view

        objectName: "view3d"
        anchors.fill: parent
        page: tab.page
        accentColor: Theme.accent
        focus: true
        activeFocusOnTab: true
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("3D view")
        Accessible.description: tab.page.keysHint

        EmptyNote {
            objectName: "view3dNote"
            text: view.note
            visible: text !== ""
        }
    }
    Rectangle {
        x: Theme.gap
        y: view.height - height - Theme.gap
        width: hint.width + 2 * Theme.gap
        height: hint.height + 2 * Theme.smallGap
        radius: 4
        color: Theme.plate
        visible: view.note === "" && width < view.width - 2 * Theme.gap

        PlainText {
            id: hint

            anchors.centerIn: parent
            text: tab.page.keysHint
            color: Theme.accentText
            font: Theme.smallFont
        }
    }
}
