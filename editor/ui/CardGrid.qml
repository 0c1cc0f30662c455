pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Roomwright.Ui

// Any number of cards, of which only those in view exist. The arrow keys move among them.
GridView {
    id: grid

    required property RowModel rows
    required property string title
    required property size cardSize
    property string emptyText
    property bool wide
    readonly property int selectedIndex: rows.selectedIndex

    model: rows
    cellWidth: cardSize.width + Theme.gap
    cellHeight: cardSize.height + Theme.gap
    leftMargin: 12
    topMargin: 12
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    Accessible.role: Accessible.List
    Accessible.name: title
    T.ScrollBar.vertical: ThinScrollBar {}
    onSelectedIndexChanged: if (selectedIndex >= 0) currentIndex = selectedIndex
    delegate: CardButton {
        id: card

        width: grid.cardSize.width
        height: grid.cardSize.height
        rows: grid.rows
        wide: grid.wide

        RightClick {
            onUsed: where => menu.offer(card.index, where)
        }
    }

    RowMenu {
        id: menu

        parent: grid
        rows: grid.rows
    }
    EmptyNote {
        parent: grid
        text: grid.emptyText
        visible: grid.count === 0
    }
}
