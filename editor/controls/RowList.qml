pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Roomwright

ListView {
    id: list

    required property RowModel rows
    property string emptyText
    property int highlighted: -1
    property bool takesFocus: true
    readonly property int selectedIndex: rows.selectedIndex

    signal rowUsed(int row)
    // A row is being dragged, to a point of the window.
    signal carried(int row, point where, int modifiers, bool dropped)

    model: rows
    clip: true
    topMargin: Theme.smallGap
    bottomMargin: Theme.smallGap
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    currentIndex: -1
    onSelectedIndexChanged: reveal.start()
    T.ScrollBar.vertical: ThinScrollBar {}

    delegate: ListRow {
        width: list.width
        focusPolicy: list.takesFocus ? Qt.ClickFocus : Qt.NoFocus
        lit: selected || index === list.highlighted
        onClicked: {
            const row = index
            list.rowUsed(row)
            list.rows.click(row)
        }
        onCarried: (where, modifiers, dropped) => list.carried(index, where, modifiers, dropped)
        onDoubleClicked: list.rows.doubleClick(index)
        onButtonPressed: button => list.rows.pressButton(index, button)
    }

    // After the layout has caught up with the rows.
    Timer {
        id: reveal
        interval: 0
        onTriggered: {
            if (list.selectedIndex >= 0 && list.height > 2 * Theme.rowHeight)
                list.positionViewAtIndex(list.selectedIndex, ListView.Contain)
        }
    }
    EmptyNote {
        parent: list
        text: list.emptyText
        visible: list.count === 0
    }
}
