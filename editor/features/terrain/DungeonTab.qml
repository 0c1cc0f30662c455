import QtQuick
import Roomwright.Api
import Roomwright.Terrain
import Roomwright.Ui

TabFrame {
    id: tab

    required property DungeonPage page

    buttons: page.buttons

    ScrollPage {
        id: scroll

        anchors.fill: parent

        Note {
            text: tab.page.fault
        }
        Figures {
            rows: tab.page.preview
            figureHeight: scroll.height - 24
            captioned: false
        }
    }
}
