import QtQuick
import QtQuick.Templates as T
import Roomwright

// The window's layout while a document is open.
Splitter {
    id: workbench

    function takeFocus(): void {
        if (App.tabs.showsCanvas)
            canvasPage.takeFocus()
        else if (App.tabs.showsPage)
            sheetPage.takeFocus()
        else
            registryPage.takeFocus()
    }

    onResizingChanged: if (!resizing) App.layout.sideWidth = side.width

    Splitter {
        T.SplitView.fillWidth: true
        T.SplitView.minimumWidth: 500
        orientation: Qt.Vertical
        onResizingChanged: if (!resizing) App.layout.bottomHeight = bottom.height

        Splitter {
            T.SplitView.fillHeight: true
            T.SplitView.minimumHeight: 200
            onResizingChanged: if (!resizing) App.layout.projectWidth = project.width

            Panel {
                id: project
                T.SplitView.preferredWidth: App.layout.projectWidth
                T.SplitView.minimumWidth: 140
                title: "Project"

                RowList {
                    objectName: "projectList"
                    title: "Project"
                    emptyText: "The project is empty."
                    anchors.fill: parent
                    rows: App.panels.project
                    onCarried: (row, where, modifiers, dropped) => App.carry(row, canvasPage.mapFromItem(null, where.x, where.y), modifiers, dropped)
                }
            }
            Item {
                T.SplitView.fillWidth: true
                T.SplitView.minimumWidth: 300

                TabStrip {
                    id: tabs
                    width: options.x
                }
                Row {
                    id: options
                    x: parent.width - (visible ? width + Theme.smallGap : 0)
                    y: 1
                    visible: App.editingRoom

                    Repeater {
                        model: App.toolOptions

                        ActionButton {
                            required property string modelData
                            name: modelData
                        }
                    }
                }
                ToolStrip {
                    id: strip
                    y: tabs.height
                    height: parent.height - y
                    visible: App.tabs.showsCanvas
                }
                CanvasPage {
                    id: canvasPage
                    anchors.fill: parent
                    anchors.topMargin: tabs.height
                    anchors.leftMargin: strip.width
                    anchors.bottomMargin: timeline.visible ? timeline.height : 0
                    visible: App.tabs.showsCanvas
                    onVisibleChanged: if (visible) takeFocus()
                }
                TimelineBar {
                    id: timeline
                    anchors.left: canvasPage.left
                    anchors.right: parent.right
                    anchors.bottom: parent.bottom
                    visible: App.tabs.showsCanvas && App.play.playing
                }
                RegistryPage {
                    id: registryPage
                    anchors.fill: parent
                    anchors.topMargin: tabs.height
                    visible: App.tabs.showsRegistry
                    onVisibleChanged: if (visible) takeFocus()
                }
                SheetPage {
                    id: sheetPage
                    anchors.fill: registryPage
                    visible: App.tabs.showsPage
                    onVisibleChanged: if (visible) takeFocus()
                }
            }
        }
        BottomPanel {
            id: bottom
            T.SplitView.preferredHeight: App.layout.bottomHeight
            T.SplitView.minimumHeight: Theme.barHeight
        }
    }
    SidePanels {
        id: side
        T.SplitView.preferredWidth: App.layout.sideWidth
        T.SplitView.minimumWidth: 220
    }
}
