import QtQuick
import Roomwright.Api
import Roomwright.Play
import Roomwright.Ui

TabFrame {
    id: tab

    required property PlaytestPage page

    buttons: page.buttons

    ScrollPage {
        id: scroll

        anchors.fill: parent

        Heading {
            objectName: "playtestOutcome"
            text: tab.page.outcome
        }
        Note {
            text: tab.page.note
        }
        CardFlow {
            title: qsTr("Steps")
            rows: tab.page.steps
            cardSize: Qt.size(scroll.innerWidth, 32)
            wide: true
        }
    }
}
