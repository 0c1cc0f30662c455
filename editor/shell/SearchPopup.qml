import QtQuick
import QtQuick.Templates as T
import Roomwright.Shell
import Roomwright.Ui

T.Popup {
    id: popup

    function refresh(): void {
        App.search.ask(query.text)
        matches.highlighted = 0
        matches.positionViewAtBeginning()
    }

    x: Math.round((parent.width - width) / 2)
    y: 24
    width: 620
    height: 400
    padding: Theme.gap
    modal: true
    dim: false
    focus: true
    background: Card {}

    Item {
        anchors.fill: parent

        Field {
            id: query
            objectName: "searchField"
            width: parent.width
            height: 32
            placeholderText: App.search.invitation
            onTextEdited: popup.refresh()
            onAccepted: {
                popup.close()
                App.search.rows.click(matches.highlighted)
            }
            Keys.onUpPressed: matches.step(-1)
            Keys.onDownPressed: matches.step(1)
        }
        RowList {
            id: matches
            objectName: "searchList"
            title: qsTr("Matches")
            takesFocus: false
            anchors.fill: parent
            anchors.topMargin: query.height + Theme.smallGap
            rows: App.search.rows
            emptyText: qsTr("Nothing matches. Try fewer letters.")
            onRowUsed: popup.close()
        }
        Connections {
            target: App.search
            function onWanted(): void {
                query.clear()
                popup.refresh()
                popup.open()
                query.forceActiveFocus()
            }
        }
    }
}
