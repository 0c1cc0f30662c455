import QtQuick
import Roomwright.Scripts
import Roomwright.Ui

Rectangle {
    id: tab

    required property EventPage page

    color: Theme.panel

    FormView {
        objectName: "eventForm"
        width: Math.min(640, tab.width)
        height: tab.height
        rows: tab.page.fields
    }
}
