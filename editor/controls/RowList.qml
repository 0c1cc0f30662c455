pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Roomwright

ListView {
    id: list

    required property RowModel rows
    required property string title
    property string emptyText
    property int highlighted: -1
    property bool takesFocus: true
    readonly property int selectedIndex: rows.selectedIndex

    signal rowUsed(int row)
    // A row is being dragged, to a point of the window.
    signal carried(int row, point where, int modifiers, bool dropped)

    function step(by: int): void {
        highlighted = Math.max(0, Math.min(count - 1, highlighted + by))
        positionViewAtIndex(highlighted, ListView.Contain)
    }
    function use(row: int): void {
        rowUsed(row)
        rows.click(row)
    }

    model: rows
    clip: true
    topMargin: Theme.smallGap
    bottomMargin: Theme.smallGap
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    currentIndex: -1
    Accessible.role: Accessible.List
    Accessible.name: title
    onSelectedIndexChanged: reveal.start()
    T.ScrollBar.vertical: ThinScrollBar {}

    delegate: ListRow {
        width: list.width
        focusPolicy: list.takesFocus ? Qt.ClickFocus : Qt.NoFocus
        lit: selected || (index === list.highlighted && !list.takesFocus)
        outlined: keyboard.activeFocus && index === list.highlighted
        onClicked: list.use(index)
        onMenuWanted: where => App.panels.offerMenu(list.rows, index, where)
        onCarried: (where, modifiers, dropped) => list.carried(index, where, modifiers, dropped)
        onDoubleClicked: list.rows.doubleClick(index)
        onButtonPressed: button => list.rows.pressButton(index, button)
    }

    // Tab reaches the list as a whole. A click does not, so that the arrow keys go on nudging what is on the canvas.
    Item {
        id: keyboard

        readonly property list<int> ownKeys: [Qt.Key_Up, Qt.Key_Down, Qt.Key_PageUp, Qt.Key_PageDown, Qt.Key_Home, Qt.Key_Return]

        objectName: "keyboard"
        parent: list
        activeFocusOnTab: activeFocus || (list.takesFocus && list.count > 0)
        Accessible.role: Accessible.List
        Accessible.name: list.title
        onActiveFocusChanged: {
            list.highlighted = activeFocus ? list.selectedIndex : -1
            if (activeFocus)
                list.step(0)
        }
        Keys.onShortcutOverride: event => event.accepted = event.modifiers === Qt.NoModifier && ownKeys.indexOf(event.key) >= 0
        Keys.onUpPressed: list.step(-1)
        Keys.onDownPressed: list.step(1)
        Keys.onReturnPressed: list.use(list.highlighted)
        Keys.onSpacePressed: list.use(list.highlighted)
        Keys.onMenuPressed: App.panels.offerMenu(list.rows, list.highlighted, list.mapToItem(null, 40, (list.highlighted + 1) * Theme.rowHeight - list.contentY))
        Keys.onPressed: event => {
            const page = Math.floor(list.height / Theme.rowHeight)
            const by = event.key === Qt.Key_PageUp ? -page : event.key === Qt.Key_PageDown ? page
                     : event.key === Qt.Key_Home ? -list.count : event.key === Qt.Key_End ? list.count : 0
            if (by !== 0)
                list.step(by)
        }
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
