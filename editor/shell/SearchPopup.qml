import QtQuick
import QtQuick.Templates as T
import Roomwright

T.Popup {
    id: popup

    function step(rows: int): void {
        matches.highlighted = Math.max(0, Math.min(matches.count - 1, matches.highlighted + rows))
        matches.positionViewAtIndex(matches.highlighted, ListView.Contain)
    }
    function refresh(): void {
        App.panels.search(query.text)
        matches.highlighted = 0
        matches.positionViewAtBeginning()
    }

    x: Math.round((parent.width - width) / 2)
    y: 24
    width: 520
    height: 360
    padding: Theme.gap
    modal: true
    dim: false
    focus: true
    background: Card {}

    Item {
        anchors.fill: parent

        Field {
            id: query
            width: parent.width
            height: 32
            placeholderText: "Type a command, a room or a registry"
            onTextEdited: popup.refresh()
            onAccepted: {
                popup.close()
                App.panels.matches.click(matches.highlighted)
            }
            Keys.onUpPressed: popup.step(-1)
            Keys.onDownPressed: popup.step(1)
        }
        RowList {
            id: matches
            anchors.fill: parent
            anchors.topMargin: query.height + Theme.smallGap
            rows: App.panels.matches
            emptyText: "Nothing matches. Try fewer letters."
            onRowUsed: popup.close()
        }
        Connections {
            target: App.panels
            function onSearchWanted(): void {
                query.clear()
                popup.refresh()
                popup.open()
                query.forceActiveFocus()
            }
        }
    }
}
