pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Templates as T
import Roomwright

Splitter {
    id: side

    // Outside a room the inspector takes this much from Layers, so that the palette stays under the mouse.
    readonly property real loan: App.editingRoom ? 0 : 0.05

    orientation: Qt.Vertical
    onResizingChanged: {
        if (resizing || !layers.visible)
            return
        const shares = Qt.point(inspector.height / height - loan, layers.height / height + loan)
        App.layout.inspectorShare = shares.x
        App.layout.layersShare = shares.y
    }

    Panel {
        id: inspector
        T.SplitView.preferredHeight: side.height * (App.layout.inspectorShare + side.loan)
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
        EmptyNote {
            text: "What you select is edited here."
            visible: App.panels.inspector.count === 0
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
        id: layers
        T.SplitView.preferredHeight: side.height * (App.layout.layersShare - side.loan)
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
            title: "Layers"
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
