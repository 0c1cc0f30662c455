import QtQuick
import Roomwright.Api
import Roomwright.Tools
import Roomwright.Ui

TabFrame {
    id: tab

    required property GeneratorPage page

    buttons: page.buttons

    ScrollPage {
        id: scroll

        anchors.fill: parent

        Note {
            objectName: "generatorFault"
            text: tab.page.fault
        }
        Figures {
            rows: tab.page.preview
            figureHeight: scroll.height - 24
            captioned: false
        }
    }
}
