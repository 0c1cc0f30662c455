import QtQuick
import Roomwright.Api
import Roomwright.Assets
import Roomwright.Ui

TabFrame {
    id: tab

    required property AssetsPage page

    buttons: page.buttons
    extras: Field {
        objectName: "pageSearch"
        width: 180
        height: Theme.controlHeight + 2
        placeholderText: qsTr("Search")
        text: tab.page.search
        onTextEdited: tab.page.search = text
    }

    CardGrid {
        anchors.fill: parent
        focus: true
        title: qsTr("Assets")
        rows: tab.page.cards
        cardSize: Qt.size(128, 132)
        emptyText: tab.page.search === "" ? qsTr("There are no assets yet. Drop an image on the window, and then make it a tileset or a sprite.")
                                          : qsTr("Nothing matches. Try fewer letters.")
    }
}
