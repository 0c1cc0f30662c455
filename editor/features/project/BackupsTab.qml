import QtQuick
import Roomwright.Api
import Roomwright.Project
import Roomwright.Ui

TabFrame {
    id: tab

    required property BackupsPage page

    buttons: page.buttons

    ScrollPage {
        id: scroll

        anchors.fill: parent

        Heading {
            text: qsTr("Go back to before a save")
        }
        Note {
            text: tab.page.backups.count === 0 ? qsTr("Each save keeps a backup of the files that it changes. There are none yet.")
                                               : qsTr("Every file that this save or a later one changed goes back to how it was.")
        }
        CardFlow {
            objectName: "backups"
            title: qsTr("Backups")
            rows: tab.page.backups
            cardSize: Qt.size(scroll.innerWidth, 46)
            wide: true
        }
    }
}
