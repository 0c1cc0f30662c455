pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Roomwright

Rectangle {
    id: page

    function takeFocus(): void {
        sheet.forceActiveFocus()
    }

    color: Theme.canvas

    Rectangle {
        id: bar
        width: page.width
        height: App.panels.pageButtons.count > 0 || App.tabs.pageSearches ? buttons.height + 2 * buttons.y : 0
        color: Theme.panel

        Flow {
            id: buttons
            x: Theme.gap
            y: 6
            width: bar.width - 2 * Theme.gap
            spacing: 6

            Repeater {
                model: App.panels.pageButtons

                PushButton {
                    required property int index
                    required property string label
                    required property bool dimmed
                    required property bool selected

                    objectName: "button:" + label
                    text: label
                    enabled: !dimmed
                    primary: selected
                    onClicked: App.panels.pageButtons.click(index)
                }
            }
            Field {
                objectName: "pageSearch"
                width: 180
                height: Theme.controlHeight + 2
                placeholderText: "Search"
                text: App.tabs.pageSearch
                visible: App.tabs.pageSearches
                onTextEdited: App.tabs.pageSearch = text
            }
        }
    }
    Flickable {
        id: view
        anchors.fill: parent
        anchors.topMargin: bar.height
        contentWidth: sheet.contentSize.width
        contentHeight: sheet.contentSize.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        onContentHeightChanged: returnToBounds()
        T.ScrollBar.vertical: ThinScrollBar {}
        T.ScrollBar.horizontal: ThinScrollBar {}

        SheetItem {
            id: sheet
            objectName: "sheet"
            Accessible.role: Accessible.Canvas
            Accessible.name: "Page"
            Accessible.description: App.hint
            x: view.contentX
            y: view.contentY
            width: view.width
            height: view.height
            app: App
            scroll: Qt.point(view.contentX, view.contentY)
            font: Theme.font
            textColor: Theme.text
            mutedColor: Theme.muted
            cardColor: Theme.panel
            borderColor: Theme.border
            accentColor: Theme.accent
            dangerColor: Theme.danger
        }
    }
}
