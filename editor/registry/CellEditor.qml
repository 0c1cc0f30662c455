import QtQuick
import QtQuick.Templates as T
import Roomwright

// Edits the table's current cell in place. A wrong value stays, with the reason under it.
Field {
    id: editor

    property bool editing
    property string refusal
    // Begun by typing rather than with F2 or Enter, so that the arrows leave the cell.
    property bool entering

    // The steps from this cell to the next one to be current.
    signal finished(int rows, int columns)

    function begin(initial: string, selected: bool): void {
        text = initial
        refusal = ""
        editing = true
        entering = !selected
        suggest(selected ? "" : initial)
        forceActiveFocus()
        if (selected)
            selectAll()
    }
    function finish(rows: int, columns: int): void {
        refusal = App.table.commit(picker.highlighted >= 0 ? App.table.suggestionAt(picker.highlighted) : text)
        if (refusal === "")
            leave(rows, columns)
    }
    function suggest(words: string): void {
        App.table.suggest(words)
        picker.highlighted = words !== "" && App.table.suggestions.count > 0 ? 0 : -1
    }
    function step(rows: int): void {
        if (App.table.suggestions.count === 0)
            finish(rows, 0)
        else
            picker.highlighted = Math.max(0, Math.min(App.table.suggestions.count - 1, picker.highlighted + rows))
        picker.positionViewAtIndex(picker.highlighted, ListView.Contain)
    }
    function leave(rows: int, columns: int): void {
        editing = false
        finished(rows, columns)
    }

    objectName: "cellEditor"
    Accessible.name: "Cell"
    visible: editing
    invalid: refusal !== ""
    onTextEdited: {
        refusal = ""
        suggest(text)
    }
    onActiveFocusChanged: {
        if (activeFocus || !editing)
            return
        editing = false
        App.table.commitOrReport(text)
    }
    Keys.onReturnPressed: finish(1, 0)
    Keys.onEnterPressed: finish(1, 0)
    Keys.onDownPressed: step(1)
    Keys.onUpPressed: step(-1)
    Keys.onLeftPressed: event => {
        event.accepted = entering
        if (entering)
            finish(0, -1)
    }
    Keys.onRightPressed: event => {
        event.accepted = entering
        if (entering)
            finish(0, 1)
    }
    Keys.onTabPressed: finish(0, 1)
    Keys.onBacktabPressed: finish(0, -1)
    Keys.onEscapePressed: leave(0, 0)

    T.Popup {
        y: editor.height + 2
        width: Math.max(editor.width, 300)
        height: Math.min(App.table.suggestions.count, 10) * Theme.rowHeight + 2 * Theme.smallGap
        margins: Theme.smallGap
        visible: editor.editing && !editor.invalid && App.table.suggestions.count > 0
        closePolicy: T.Popup.NoAutoClose
        background: Card {}

        RowList {
            id: picker
            objectName: "suggestions"
            title: "Suggestions"
            anchors.fill: parent
            rows: App.table.suggestions
            takesFocus: false
            onRowUsed: row => {
                highlighted = row
                editor.finish(0, 0)
            }
        }
    }
    Tip {
        objectName: "cellRefusal"
        text: editor.refusal
        delay: 0
        visible: editor.editing && editor.invalid
    }
}
