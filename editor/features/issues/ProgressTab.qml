import QtQuick
import Roomwright.Api
import Roomwright.Issues
import Roomwright.Ui

TabFrame {
    id: tab

    required property ProgressPage page

    buttons: page.buttons

    ScrollPage {
        id: scroll

        anchors.fill: parent

        Note {
            text: tab.page.charts.count > 0 ? "" : qsTr("Report an issue, and its history is drawn here.")
        }
        Figures {
            rows: tab.page.charts
            figureHeight: scroll.height / 2 - 46
        }
    }
}
