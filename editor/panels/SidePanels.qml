pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Templates as T
import Roomwright

Splitter {
    id: side

    orientation: Qt.Vertical

    Panel {
        // With Layers it always takes the same share, so that the palette stays under the mouse.
        T.SplitView.preferredHeight: side.height * (App.editingRoom ? 0.4 : 0.48)
        T.SplitView.fillHeight: App.inspectorAlone && !App.tabs.pageUsesPalette
        T.SplitView.minimumHeight: Theme.barHeight
        title: "Inspector"

        ListView {
            objectName: "inspectorList"
            anchors.fill: parent
            model: App.panels.inspector
            delegate: InspectorRow {
                id: row
                width: ListView.view.width
                onColorWanted: {
                    picker.row = row.index
                    picker.selectedColor = row.swatch.a > 0 ? row.swatch : "white"
                    picker.open()
                }
            }
            topMargin: Theme.smallGap
            bottomMargin: Theme.smallGap
            cacheBuffer: 2000
            boundsBehavior: Flickable.StopAtBounds
            keyNavigationEnabled: false
            currentIndex: -1
            T.ScrollBar.vertical: ThinScrollBar {}
        }
        Item {
            ColorDialog {
                id: picker

                property int row

                onAccepted: App.panels.inspector.commit(row, "#" + selectedColor.toString().slice(-6))
            }
        }
    }
    Panel {
        T.SplitView.preferredHeight: side.height * (App.editingRoom ? 0.22 : 0.14)
        T.SplitView.minimumHeight: Theme.barHeight
        title: "Layers"
        visible: !App.inspectorAlone
        header: [
            IconButton {
                objectName: "addLayer"
                implicitHeight: Theme.rowHeight
                iconName: "plus"
                iconColor: Theme.text
                text: "Add a layer"
                enabled: App.actions.named("layer.add.tiles").enabled
                onClicked: addMenu.open()

                ActionMenu {
                    id: addMenu
                    y: Theme.rowHeight
                    implicitWidth: 180
                    prefix: "layer.add."
                }
            },
            Repeater {
                model: ["layer.raise", "layer.lower", "layer.remove", "layer.highlight"]

                ActionButton {
                    required property string modelData
                    name: modelData
                    implicitHeight: Theme.rowHeight
                }
            }
        ]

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
        visible: !App.inspectorAlone || App.tabs.pageUsesPalette
    }
}
