import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// A column of headings, notes and cards, which scrolls to keep the focused one in view.
Flickable {
    id: page

    default property alias parts: column.data
    readonly property real innerWidth: column.width
    readonly property Item focused: Window.activeFocusItem

    contentHeight: column.height + 2 * column.y
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    T.ScrollBar.vertical: ThinScrollBar {}
    onContentHeightChanged: returnToBounds()
    onFocusedChanged: {
        const control = focused as T.Control
        if (!activeFocus || !control || !control.visualFocus)
            return
        const top = control.mapToItem(contentItem, 0, 0).y
        contentY = Math.max(0, Math.min(top - Theme.gap, Math.max(contentY, top + control.height + Theme.gap - height)))
    }

    flickableData: ColumnLayout {
        id: column

        x: 12
        y: 12
        width: page.width - 24
        spacing: Theme.gap
    }
}
