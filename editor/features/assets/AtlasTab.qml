import QtQuick
import Roomwright.Api
import Roomwright.Assets
import Roomwright.Ui

TabFrame {
    id: tab

    required property AtlasTabPage page

    buttons: page.buttons

    ScrollPage {
        id: scroll

        anchors.fill: parent

        Note {
            objectName: "atlasSummary"
            text: tab.page.summary
        }
        Figures {
            rows: tab.page.sheets
            figureHeight: scroll.height - 80
        }
    }
}
