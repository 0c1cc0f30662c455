import QtQuick
import Roomwright

// Edits the table's current cell in place. A wrong value stays, with the reason under it.
Field {
    id: editor

    property bool editing
    property string refusal

    // The steps from this cell to the next one to be current.
    signal finished(int rows, int columns)

    function begin(initial: string, selected: bool): void {
        if (App.table.size === 0)
            return
        text = initial
        refusal = ""
        editing = true
        forceActiveFocus()
        if (selected)
            selectAll()
    }
    function finish(rows: int, columns: int): void {
        refusal = App.table.commit(text)
        if (refusal === "")
            leave(rows, columns)
    }
    function leave(rows: int, columns: int): void {
        editing = false
        finished(rows, columns)
    }

    objectName: "cellEditor"
    visible: editing
    invalid: refusal !== ""
    onTextEdited: refusal = ""
    onActiveFocusChanged: {
        if (activeFocus || !editing)
            return
        editing = false
        App.table.commitOrReport(text)
    }
    Keys.onReturnPressed: finish(1, 0)
    Keys.onEnterPressed: finish(1, 0)
    Keys.onDownPressed: finish(1, 0)
    Keys.onUpPressed: finish(-1, 0)
    Keys.onTabPressed: finish(0, 1)
    Keys.onBacktabPressed: finish(0, -1)
    Keys.onEscapePressed: leave(0, 0)

    Tip {
        objectName: "cellRefusal"
        text: editor.refusal
        delay: 0
        visible: editor.editing && editor.invalid
    }
}
