pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Roomwright.Scripts
import Roomwright.Ui

FocusScope {
    id: tab

    required property ScriptPage page
    readonly property font codeFont: Qt.font({ family: "DejaVu Sans Mono", pixelSize: 13 })
    readonly property bool light: Theme.light

    function findFrom(position: int, backwards: bool): void {
        search.invalid = !page.find(search.text, position, backwards) && search.text !== ""
    }

    function keepInView(area: rect): void {
        const margin = 2 * area.height
        scroll.contentX = area.x + margin < scroll.width ? 0 : Math.max(0, Math.min(scroll.contentX, area.x - margin), area.x + margin - scroll.width)
        scroll.contentY = Math.max(0, Math.min(scroll.contentY, area.y - margin), area.y + margin - scroll.height)
    }

    // True if the key was for the list of completions.
    function steerCompletions(key: int): bool {
        if (!offers.visible)
            return false
        if (key === Qt.Key_Up || key === Qt.Key_Down)
            offered.step(key === Qt.Key_Up ? -1 : 1)
        else if (key === Qt.Key_Tab || (key === Qt.Key_Return && help.text !== ""))
            offered.use(offered.highlighted)
        else if (key === Qt.Key_Escape)
            page.complete(-1)
        else
            return false
        return true
    }

    function offerCompletions(): void {
        page.complete(code.cursorPosition)
        offered.highlighted = -1
        offered.highlighted = 0
    }

    focus: true
    onLightChanged: page.setLight(light)
    Component.onCompleted: {
        page.attach(code.textDocument)
        page.setLight(light)
    }

    Connections {
        target: tab.page

        function onSelectionWanted(from: int, to: int): void {
            code.select(from, to)
        }
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.field
    }

    Rectangle {
        id: bar

        width: tab.width
        height: Theme.barHeight + 8
        color: Theme.panel

        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: Theme.gap
            anchors.rightMargin: Theme.gap
            spacing: Theme.smallGap

            Field {
                id: search

                objectName: "scriptSearch"
                Layout.fillWidth: true
                Layout.maximumWidth: 220
                placeholderText: qsTr("Find")
                onTextEdited: tab.findFrom(code.selectionStart, false)
                onAccepted: tab.findFrom(code.selectionEnd, false)
                Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape || event.key === Qt.Key_Return
                Keys.onEscapePressed: code.forceActiveFocus()
            }

            IconButton {
                iconName: "up"
                text: qsTr("Previous match")
                onClicked: tab.findFrom(code.selectionStart, true)
            }

            IconButton {
                iconName: "down"
                text: qsTr("Next match")
                onClicked: tab.findFrom(code.selectionEnd, false)
            }

            Field {
                id: replacement

                objectName: "scriptReplacement"
                Layout.fillWidth: true
                Layout.maximumWidth: 220
                placeholderText: qsTr("Replace with")
            }

            PushButton {
                objectName: "button:Replace All"
                text: qsTr("Replace All")
                enabled: search.text !== ""
                onClicked: tab.page.replaceAll(search.text, replacement.text)
            }

            Item {
                Layout.fillWidth: true
            }

            Repeater {
                model: tab.page.buttons

                PushButton {
                    required property int index
                    required property string label

                    objectName: "button:" + label
                    text: label
                    primary: true
                    onClicked: tab.page.buttons.click(index)
                }
            }
        }
    }

    Item {
        id: sheet

        anchors.top: bar.bottom
        anchors.bottom: fault.top
        width: tab.width
        clip: true

        Rectangle {
            objectName: "scriptFaultLine"
            y: code.lineCount > 0 ? code.positionToRectangle(tab.page.positionOfLine(tab.page.faultLine)).y - scroll.contentY : 0
            width: sheet.width
            height: code.cursorRectangle.height
            color: Theme.danger
            opacity: 0.25
            visible: tab.page.faultLine > 0
        }

        Text {
            id: gutter

            y: -scroll.contentY
            width: 44
            topPadding: code.topPadding
            horizontalAlignment: Text.AlignRight
            textFormat: Text.PlainText
            text: tab.page.lineNumbers
            font: tab.codeFont
            color: Theme.faint
        }

        Flickable {
            id: scroll

            anchors.fill: parent
            anchors.leftMargin: gutter.width + Theme.gap
            contentWidth: code.width
            contentHeight: code.height
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            T.ScrollBar.vertical: ThinScrollBar {}
            T.ScrollBar.horizontal: ThinScrollBar {}

            TextEdit {
                id: code

                objectName: "scriptText"
                width: Math.max(scroll.width, implicitWidth)
                height: Math.max(scroll.height, implicitHeight)
                padding: Theme.gap
                focus: true
                readOnly: tab.page.readOnly
                textFormat: TextEdit.PlainText
                font: tab.codeFont
                tabStopDistance: 31
                color: Theme.text
                selectionColor: Theme.selection
                selectedTextColor: Theme.text
                selectByMouse: true
                persistentSelection: true
                Accessible.role: Accessible.EditableText
                Accessible.name: tab.page.title
                onCursorRectangleChanged: tab.keepInView(cursorRectangle)
                onCursorPositionChanged: tab.page.complete(-1)
                onActiveFocusChanged: tab.page.commit()
                Keys.onShortcutOverride: event => event.accepted = (event.key === Qt.Key_Escape && offers.visible)
                    || (event.modifiers === Qt.ControlModifier && (event.key === Qt.Key_F || event.key === Qt.Key_Space))
                Keys.onPressed: event => {
                    event.accepted = true
                    if (tab.steerCompletions(event.key))
                        return
                    if (event.modifiers === Qt.ControlModifier && event.key === Qt.Key_F) {
                        search.forceActiveFocus()
                        search.selectAll()
                    } else if (event.modifiers === Qt.ControlModifier && event.key === Qt.Key_Space) {
                        tab.offerCompletions()
                    } else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter) {
                        tab.page.newLine(selectionStart, selectionEnd)
                    } else if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab) {
                        tab.page.indent(selectionStart, selectionEnd, event.key === Qt.Key_Backtab)
                    } else {
                        event.accepted = false
                        if (/^[\w.:]$/.test(event.text))
                            afterKey.start()
                    }
                }
            }
        }
    }

    // After the field has taken the key.
    Timer {
        id: afterKey

        interval: 0
        onTriggered: tab.offerCompletions()
    }

    Rectangle {
        id: fault

        anchors.bottom: parent.bottom
        width: tab.width
        height: tab.page.fault === "" ? 0 : cause.height + 2 * Theme.gap
        color: Theme.panel

        PlainText {
            id: cause

            objectName: "scriptFault"
            x: Theme.gap
            y: Theme.gap
            width: fault.width - 2 * x
            wrapMode: Text.Wrap
            maximumLineCount: 4
            text: tab.page.fault
            color: Theme.danger
        }

        TapHandler {
            onTapped: code.cursorPosition = tab.page.positionOfLine(tab.page.faultLine)
        }
    }

    Card {
        id: offers

        readonly property real lineTop: sheet.y + code.cursorRectangle.y - scroll.contentY

        x: Math.max(0, Math.min(scroll.x + code.cursorRectangle.x - scroll.contentX, tab.width - width))
        y: lineTop + code.cursorRectangle.height + height < tab.height ? lineTop + code.cursorRectangle.height : lineTop - height
        width: 340
        height: offered.height + (help.text === "" ? 0 : help.height + Theme.gap)
        color: Theme.raised
        visible: tab.page.completions.count > 0 && code.activeFocus

        RowList {
            id: offered

            objectName: "scriptCompletions"
            width: offers.width
            height: Math.min(count, 7) * Theme.rowHeight + 2 * Theme.smallGap
            title: qsTr("Completions")
            takesFocus: false
            rows: tab.page.completions
        }

        PlainText {
            id: help

            x: Theme.gap
            y: offered.height
            width: offers.width - 2 * x
            wrapMode: Text.Wrap
            text: offers.visible ? tab.page.helpOf(offered.highlighted) : ""
            color: Theme.muted
        }
    }
}
