import QtQuick
import Roomwright.Api
import Roomwright.Objects
import Roomwright.Ui

TabFrame {
    id: tab

    required property ClassesPage page

    buttons: page.buttons

    ScrollPage {
        anchors.fill: parent

        Heading {
            text: qsTr("This project's")
        }
        Note {
            text: tab.page.own.count > 0 ? "" : qsTr("None yet. A class gives its objects a colour, a sprite, a size and typed fields.")
        }
        CardFlow {
            title: qsTr("This project's classes")
            rows: tab.page.own
            cardSize: Qt.size(200, 48)
            wide: true
        }
        Heading {
            text: qsTr("Built in")
        }
        CardFlow {
            title: qsTr("Built-in classes")
            rows: tab.page.builtIn
            cardSize: Qt.size(200, 48)
            wide: true
        }
    }
}
