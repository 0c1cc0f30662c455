pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Roomwright.Ui

Item {
    id: row

    required property int index
    required property string label
    required property string detail
    required property bool heading
    required property bool editable
    required property bool dimmed
    required property int indent
    required property color swatch
    required property list<string> choices
    required property list<string> buttons
    required property list<string> tips
    required property string control
    required property real share
    required property bool selected
    required property RowModel rows
    readonly property string title: label === "" && control !== "picture" ? detail : label
    readonly property bool wraps: control === "fault" || control === "note"

    signal menuWanted(point where)
    signal colorWanted
    // The designer is done with the field, and the keys can go back to where they were.
    signal finished

    function commit(value: string): void {
        row.rows.commit(row.index, value)
    }

    objectName: "inspector:" + title
    height: wraps ? fault.height + Theme.gap
        : control === "paragraph" ? paragraph.y + paragraph.height + Theme.smallGap
        : control === "drawing" ? 80
          : control === "picture" ? picture.height + Theme.gap : Theme.controlHeight

    // A value that cannot be edited may still lead somewhere.
    TapHandler {
        enabled: row.control === "" && !row.editable && !row.heading
        onTapped: point => {
            if (point.position.x < icons.x)
                row.rows.click(row.index)
        }
    }
    PlainText {
        id: name
        x: 10 + 10 * row.indent
        width: row.heading ? icons.x - x : value.x - x - Theme.smallGap
        height: Theme.controlHeight
        text: row.label
        visible: !row.wraps && row.control !== "drawing"
        font: row.heading ? Theme.headingFont : Theme.font
        color: row.selected ? Theme.warning : row.heading ? Theme.text : Theme.muted

        HoverHandler {
            id: overName
        }
        RightClick {
            onUsed: where => row.menuWanted(where)
        }
        Tip {
            text: row.label
            visible: overName.hovered && name.truncated
        }
    }
    PlainText {
        id: fault
        x: 10
        y: Theme.smallGap
        width: row.width - 46
        text: row.wraps ? row.label : ""
        wrapMode: Text.Wrap
        elide: Text.ElideNone
        color: row.control === "fault" ? Theme.danger : Theme.text
    }
    Paragraph {
        id: paragraph
        objectName: "paragraph:" + row.label
        Accessible.name: row.label
        x: 10
        y: Theme.controlHeight
        width: row.width - 22
        text: visible ? row.detail : ""
        visible: row.control === "paragraph"
        brief: row.buttons.length > 0
        onEditingFinished: row.commit(text)
    }
    Image {
        id: picture
        x: 10
        y: Theme.smallGap
        width: row.width - 46
        fillMode: Image.PreserveAspectFit
        mipmap: true
        source: row.control === "picture" && row.detail.startsWith("data:image/png;base64,iVBOR") ? row.detail : ""
    }
    Repeater {
        model: row.control === "drawing" ? 1 : 0

        Picture {
            x: 10
            y: Theme.smallGap
            width: row.width - 22
            height: row.height - Theme.gap
            objectName: "chart:" + row.label
            Accessible.role: Accessible.Chart
            Accessible.name: row.label
            Accessible.description: row.detail
            rows: row.rows
            rowIndex: row.index
        }
    }
    Row {
        id: icons
        anchors.right: parent.right
        anchors.rightMargin: 12
        y: Math.round(((paragraph.visible ? Theme.controlHeight : row.height) - height) / 2)

        Repeater {
            model: row.buttons.length

            IconButton {
                required property int index

                objectName: "button:" + iconName
                implicitWidth: 20
                implicitHeight: 20
                iconName: row.buttons[index] ?? ""
                text: row.tips[index] ?? ""
                onClicked: row.rows.pressButton(row.index, index)
            }
        }
    }
    Item {
        id: value
        x: Math.round(row.width * 0.38)
        y: 2
        width: row.width - x - 12 - 20 * row.buttons.length
        height: row.height - 4
        visible: row.control !== "paragraph" && row.control !== "picture" && row.control !== "drawing"

        PlainText {
            id: fact
            anchors.fill: parent
            leftPadding: 6
            text: value.visible ? row.detail : ""
            maximumLineCount: 1
            visible: !row.editable && row.control === ""

            HoverHandler {
                id: hover
            }
            Tip {
                text: row.detail
                visible: hover.hovered && fact.truncated
            }
        }
        Field {
            function showValue(): void {
                text = Qt.binding(() => row.detail)
            }

            objectName: "field:" + row.label
            Accessible.name: row.label
            anchors.fill: parent
            anchors.leftMargin: well.visible ? well.width + Theme.smallGap : slider.visible ? slider.width + Theme.smallGap : 0
            text: row.detail
            placeholderText: row.dimmed ? qsTr("(mixed)") : row.control === "null" ? "null" : ""
            visible: row.editable && row.choices.length === 0 && row.control !== "check"
            onActiveFocusChanged: if (activeFocus) selectAll()
            onTextChanged: if (!activeFocus) cursorPosition = 0
            onEditingFinished: {
                row.commit(text)
                showValue()
                if (activeFocus)
                    row.finished()
            }
            Keys.onShortcutOverride: event => event.accepted = [Qt.Key_Escape, Qt.Key_Return, Qt.Key_Enter].includes(event.key)
            Keys.onEscapePressed: {
                showValue()
                row.finished()
            }
        }
        T.AbstractButton {
            id: well
            Accessible.name: qsTr("Choose the %1").arg(row.label)
            width: parent.height
            height: parent.height
            visible: row.control === "color"
            onClicked: row.colorWanted()
            background: Rectangle {
                radius: Theme.radius
                color: row.swatch
                border.color: Theme.faint
            }
        }
        Slide {
            id: slider
            objectName: "slider:" + row.label
            Accessible.name: row.label
            width: parent.width - 52
            height: parent.height
            share: row.share
            visible: row.control === "slider"
            onSlid: (share, done) => row.rows.slide(row.index, share, done)
        }
        Check {
            objectName: "check:" + row.label
            text: row.label
            anchors.verticalCenter: parent.verticalCenter
            on: row.detail === "true"
            mixed: row.dimmed
            visible: row.control === "check"
            onClicked: row.commit(on ? "false" : "true")
        }
        PushButton {
            objectName: "button:" + row.title
            anchors.fill: parent
            text: row.detail
            visible: row.control === "button"
            focusPolicy: Qt.TabFocus
            onClicked: row.rows.click(row.index)
        }
        Choice {
            objectName: "choice:" + row.title
            Accessible.name: row.title
            anchors.fill: parent
            model: row.choices
            displayText: row.dimmed ? qsTr("(mixed)") : row.detail
            visible: row.choices.length > 0
            onPressedChanged: currentIndex = find(row.detail)
            focusPolicy: Qt.TabFocus
            onActivated: chosen => row.commit(textAt(chosen))
        }
    }
}
