pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Dialogs
import QtQuick.Templates as T
import Roomwright.Ui

// Rows that a Form has built.
ListView {
    id: form

    required property RowModel rows
    property string emptyText

    signal finished

    model: rows
    delegate: FormRow {
        id: row

        width: form.width
        rows: form.rows
        onFinished: form.finished()
        onMenuWanted: where => menu.offer(row.index, where)
        onColorWanted: {
            picker.row = row.index
            picker.selectedColor = row.swatch.a > 0 ? row.swatch : "white"
            picker.open()
        }
    }
    topMargin: Theme.smallGap
    bottomMargin: Theme.smallGap
    cacheBuffer: 2000
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    currentIndex: -1
    T.ScrollBar.vertical: ThinScrollBar {}

    RowMenu {
        id: menu

        parent: form
        rows: form.rows
    }
    EmptyNote {
        parent: form
        text: form.emptyText
        visible: form.count === 0
    }
    Item {
        ColorDialog {
            id: picker

            property int row

            onAccepted: form.rows.commit(row, "#" + selectedColor.toString().slice(-6))
        }
    }
}
