pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Roomwright.Ui

ListView {
    id: list

    required property RowModel rows
    required property string title
    property string emptyText
    property int highlighted: -1
    property bool takesFocus: true
    property bool opensAtSelection: false
    readonly property int selectedIndex: rows.selectedIndex
    readonly property bool canReveal: height > 2 * Theme.rowHeight

    signal rowUsed(int row)
    function carry(row: int, where: point, modifiers: int, dropped: bool): void {
        rows.drag(row, where, modifiers, dropped)
    }

    function reorder(row: int, where: point, dropped: bool): void {
        const place = Math.max(0, Math.min(count - 0.01, (contentItem.mapFromItem(null, where.x, where.y).y - originY) / Theme.rowHeight))
        marker.onto = Math.floor(place)
        marker.side = rows.dropSide(marker.onto, place - marker.onto)
        marker.visible = !dropped && marker.onto !== row
        if (dropped)
            rows.move(row, marker.onto, marker.side)
    }

    function step(by: int): void {
        highlighted = Math.max(0, Math.min(count - 1, highlighted + by))
        positionViewAtIndex(highlighted, ListView.Contain)
    }
    function use(row: int): void {
        rowUsed(row)
        rows.click(row)
    }

    model: rows
    // Qt 6.4 warns if rows go while it is making those that are out of view.
    cacheBuffer: 0
    clip: true
    topMargin: Theme.smallGap
    bottomMargin: Theme.smallGap
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    currentIndex: -1
    Accessible.role: Accessible.List
    Accessible.name: title
    onSelectedIndexChanged: reveal.start()
    onCanRevealChanged: if (opensAtSelection) reveal.start()
    T.ScrollBar.vertical: ThinScrollBar {}

    delegate: ListRow {
        width: list.width
        rows: list.rows
        focusPolicy: list.takesFocus ? Qt.ClickFocus : Qt.NoFocus
        lit: selected || (index === list.highlighted && !list.takesFocus)
        outlined: keyboard.activeFocus && index === list.highlighted
        onClicked: list.use(index)
        onMenuWanted: where => menu.offer(index, where)
        onCarried: (where, modifiers, dropped) => movable ? list.reorder(index, where, dropped) : list.carry(index, where, modifiers, dropped)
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
        Keys.onMenuPressed: menu.offer(list.highlighted, list.mapToItem(null, 40, (list.highlighted + 1) * Theme.rowHeight - list.contentY))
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
            if (list.selectedIndex < 0 || !list.canReveal)
                return
            // One that was collapsed has made no rows yet, and only guesses their height.
            list.forceLayout()
            list.positionViewAtIndex(list.selectedIndex, ListView.Contain)
        }
    }
    Rectangle {
        id: marker

        property int onto
        // 0 above the row, 1 on it and 2 below it.
        property int side

        x: Theme.smallGap
        y: list.originY + (onto + (side === 2 ? 1 : 0)) * Theme.rowHeight - (side === 1 ? 0 : 1)
        z: 2
        width: list.width - 2 * x
        height: side === 1 ? Theme.rowHeight : 2
        radius: Theme.radius
        color: "transparent"
        border.color: Theme.accent
        border.width: 2
        visible: false
    }
    RowMenu {
        id: menu

        parent: list
        rows: list.rows
    }
    EmptyNote {
        parent: list
        text: list.emptyText
        visible: list.count === 0
    }
}
