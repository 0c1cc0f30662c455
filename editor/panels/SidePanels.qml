import QtQuick
import QtQuick.Templates as T
import Roomwright

Splitter {
    id: side

    orientation: Qt.Vertical

    Panel {
        T.SplitView.preferredHeight: side.height * 0.42
        T.SplitView.minimumHeight: Theme.barHeight
        title: "Inspector"

        ListView {
            anchors.fill: parent
            model: App.panels.inspector
            delegate: InspectorRow {
                width: ListView.view.width
            }
            topMargin: Theme.smallGap
            bottomMargin: Theme.smallGap
            cacheBuffer: 2000
            boundsBehavior: Flickable.StopAtBounds
            keyNavigationEnabled: false
            currentIndex: -1
            T.ScrollBar.vertical: ThinScrollBar {}
        }
    }
    Panel {
        T.SplitView.preferredHeight: side.height * 0.24
        T.SplitView.minimumHeight: Theme.barHeight
        title: "Layers"
        header: ActionButton {
            name: "room.addLayer"
            implicitHeight: Theme.rowHeight
        }

        RowList {
            objectName: "layerList"
            anchors.fill: parent
            rows: App.panels.layers
            emptyText: "Select a room to see its layers."
        }
    }
    PalettePanel {
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: Theme.barHeight
    }
}
