import QtQuick
import Roomwright

Item {
    id: row

    required property int index
    required property string label
    required property string detail
    required property bool heading
    required property bool editable
    required property list<string> choices
    required property string control

    height: Theme.controlHeight

    PlainText {
        x: 10
        width: row.heading ? row.width - 20 : value.x - x - Theme.smallGap
        height: row.height
        text: row.label
        font: row.heading ? Theme.headingFont : Theme.font
        color: row.heading ? Theme.text : Theme.muted
    }
    Item {
        id: value
        anchors.fill: parent
        anchors.leftMargin: Math.round(row.width * 0.4)
        anchors.rightMargin: 12
        anchors.topMargin: 2
        anchors.bottomMargin: 2

        PlainText {
            anchors.fill: parent
            leftPadding: 6
            text: row.detail
            maximumLineCount: 1
            visible: !row.editable && row.control === ""
        }
        Field {
            function showValue(): void {
                text = Qt.binding(() => row.detail)
            }

            objectName: "field:" + row.label
            anchors.fill: parent
            text: row.detail
            visible: row.editable && row.choices.length === 0
            onActiveFocusChanged: if (activeFocus) selectAll()
            onEditingFinished: {
                App.panels.inspector.commit(row.index, text)
                showValue()
                focus = false
            }
            Keys.onShortcutOverride: event => event.accepted = [Qt.Key_Escape, Qt.Key_Return].includes(event.key)
            Keys.onEscapePressed: {
                showValue()
                focus = false
            }
        }
        PushButton {
            objectName: "button:" + (row.label === "" ? row.detail : row.label)
            anchors.fill: parent
            text: row.detail
            visible: row.control === "button"
            onClicked: App.panels.inspector.click(row.index)
        }
        Choice {
            objectName: "choice:" + row.label
            anchors.fill: parent
            model: row.choices
            displayText: row.detail
            visible: row.choices.length > 0
            onPressedChanged: currentIndex = find(row.detail)
            onActivated: chosen => App.panels.inspector.commit(row.index, textAt(chosen))
        }
    }
}
