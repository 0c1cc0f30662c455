import QtQuick
import QtQuick.Templates as T
import Roomwright.Api
import Roomwright.Tables
import Roomwright.Ui

// Edits the table's current cell in place. A wrong value stays, with the reason under it.
Field {
    id: editor

    required property RegistryModel registry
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
    function commit(fills: bool): bool {
        refusal = registry.commit(picker.highlighted >= 0 ? registry.suggestionAt(picker.highlighted) : text, fills)
        return refusal === ""
    }

    function finish(rows: int, columns: int): void {
        // After a sum the selection stays, so that another can follow.
        const stays = registry.isSum(text)
        if (commit(false))
            stays ? leave(0, 0) : leave(rows, columns)
    }
    function suggest(words: string): void {
        editor.registry.suggest(words)
        picker.highlighted = words !== "" && editor.registry.suggestions.count > 0 ? 0 : -1
    }
    function step(rows: int): void {
        if (editor.registry.suggestions.count === 0)
            finish(rows, 0)
        else
            picker.highlighted = Math.max(0, Math.min(editor.registry.suggestions.count - 1, picker.highlighted + rows))
        picker.positionViewAtIndex(picker.highlighted, ListView.Contain)
    }
    function leave(rows: int, columns: int): void {
        editing = false
        finished(rows, columns)
    }

    objectName: "cellEditor"
    Accessible.name: qsTr("Cell")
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
        registry.commitOrReport(text)
        parent.focus = true
    }
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape || Actions.isKeyOf("table.key.fill", event.key, event.modifiers)
    Keys.onPressed: event => {
        const fills = Actions.isKeyOf("table.key.fill", event.key, event.modifiers)
        event.accepted = fills || event.key === Qt.Key_Return || event.key === Qt.Key_Enter
        if (!fills && event.accepted)
            finish(1, 0)
        else if (fills && commit(true))
            leave(0, 0)
    }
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
        height: Math.min(editor.registry.suggestions.count, 10) * Theme.rowHeight + 2 * Theme.smallGap
        margins: Theme.smallGap
        visible: editor.editing && !editor.invalid && editor.registry.suggestions.count > 0
        closePolicy: T.Popup.NoAutoClose
        background: Card {}

        RowList {
            id: picker
            objectName: "suggestions"
            title: qsTr("Suggestions")
            anchors.fill: parent
            rows: editor.registry.suggestions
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
