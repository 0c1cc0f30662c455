pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Roomwright

Rectangle {
    id: page

    readonly property RegistryModel registry: App.table
    readonly property int gutterWidth: 24 + 7 * String(registry.size).length
    readonly property int headerHeight: 40

    function takeFocus(): void {
        table.forceActiveFocus()
    }
    function columnWidth(column: int): int {
        return Math.max(84, Math.min(340, 36 + 7 * registry.columnLength(column)))
    }
    function columnX(column: int): int {
        let left = 0
        for (let before = 0; before < column; ++before)
            left += columnWidth(before)
        return left
    }
    function move(rows: int, columns: int): void {
        registry.moveTo(registry.currentRow + rows, registry.currentColumn + columns)
    }
    function revealCurrent(): void {
        const top = registry.currentRow * Theme.controlHeight
        table.contentY = Math.max(Math.min(table.contentY, top), top + Theme.controlHeight - table.height, 0)
        table.contentX = Math.min(Math.max(table.contentX, columnX(registry.currentColumn + 1) - table.width, 0),
                                  columnX(registry.currentColumn))
    }

    color: Theme.panel
    clip: true

    Connections {
        target: page.registry
        function onTableChanged(): void {
            if (page.visible)
                page.takeFocus()
        }
        function onCurrentChanged(): void {
            page.revealCurrent()
        }
    }

    TableView {
        id: table
        objectName: "table"
        anchors.fill: parent
        anchors.leftMargin: page.gutterWidth
        anchors.topMargin: page.headerHeight
        anchors.bottomMargin: Theme.rowHeight
        clip: true
        model: page.registry
        contentWidth: page.columnX(page.registry.columnNames.length)
        contentHeight: page.registry.size * Theme.controlHeight
        columnWidthProvider: page.columnWidth
        boundsBehavior: Flickable.StopAtBounds
        keyNavigationEnabled: false
        pointerNavigationEnabled: false
        T.ScrollBar.vertical: ThinScrollBar {}
        T.ScrollBar.horizontal: ThinScrollBar {}

        delegate: RegistryCell {
            current: row === page.registry.currentRow && column === page.registry.currentColumn
            onPressed: {
                page.takeFocus()
                page.registry.moveTo(row, column)
            }
            onDoubleClicked: editor.begin(page.registry.currentText(), true)
        }

        Keys.onLeftPressed: page.move(0, -1)
        Keys.onRightPressed: page.move(0, 1)
        Keys.onUpPressed: page.move(-1, 0)
        Keys.onDownPressed: page.move(1, 0)
        Keys.onTabPressed: page.move(0, 1)
        Keys.onBacktabPressed: page.move(0, -1)
        Keys.onDeletePressed: page.registry.clearCurrent()
        Keys.onPressed: event => {
            const pageRows = Math.floor(height / Theme.controlHeight)
            if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown)
                page.move(event.key === Qt.Key_PageUp ? -pageRows : pageRows, 0)
            else if ([Qt.Key_Return, Qt.Key_Enter, Qt.Key_F2].includes(event.key))
                editor.begin(page.registry.currentText(), true)
            else if (event.text >= " " && event.key !== Qt.Key_Delete && !(event.modifiers & Qt.ControlModifier))
                editor.begin(event.text, false)
        }
    }
    CellEditor {
        id: editor
        x: table.x + page.columnX(page.registry.currentColumn) - table.contentX
        y: table.y + page.registry.currentRow * Theme.controlHeight - table.contentY
        width: page.columnWidth(page.registry.currentColumn)
        onFinished: (rows, columns) => {
            page.takeFocus()
            page.move(rows, columns)
        }
    }

    ListView {
        y: page.headerHeight
        width: page.gutterWidth
        height: table.height
        contentY: table.contentY
        model: page.registry.size
        interactive: false
        clip: true
        delegate: PlainText {
            required property int index

            width: page.gutterWidth
            height: Theme.controlHeight
            text: index
            font: Theme.smallFont
            color: index === page.registry.currentRow ? Theme.text : Theme.faint
            horizontalAlignment: Text.AlignHCenter
        }
    }
    Rectangle {
        width: page.width
        height: page.headerHeight
        color: Theme.raised

        Item {
            anchors.fill: parent
            anchors.leftMargin: page.gutterWidth
            clip: true

            Repeater {
                model: page.registry.columnNames

                Column {
                    id: heading

                    required property int index
                    required property string modelData

                    x: page.columnX(index) - table.contentX + Theme.gap
                    y: 5
                    width: page.columnWidth(index) - 2 * Theme.gap

                    PlainText {
                        width: heading.width
                        text: heading.modelData
                        font: Theme.strongFont
                    }
                    PlainText {
                        text: page.registry.columnType(heading.index) + "  #" + heading.index
                        font: Theme.smallFont
                        color: Theme.muted
                    }
                }
            }
        }
    }
    PlainText {
        anchors.bottom: parent.bottom
        width: page.width
        height: Theme.rowHeight
        leftPadding: 10
        text: page.registry.summary
        font: Theme.smallFont
        color: Theme.muted
    }
    EmptyNote {
        text: "This registry has no rows. To add some, close the project and edit the file named below."
        visible: page.registry.size === 0
    }
}
