pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Roomwright.Help
import Roomwright.Ui

FocusScope {
    id: tab

    required property HelpPage page

    function scrollToBlock(): void {
        column.forceLayout()
        const block = blocks.itemAt(page.wantedBlock)
        scroll.contentY = page.wantedBlock === 0 || !block ? 0 : Math.max(0, Math.min(block.y + column.y, scroll.contentHeight - scroll.height))
    }

    focus: true
    Component.onCompleted: settle.start()

    Rectangle {
        anchors.fill: parent
        color: Theme.panel
    }
    ColumnLayout {
        id: side

        width: Math.min(230, tab.width / 3)
        height: tab.height
        spacing: 0

        RowLayout {
            Layout.margins: Theme.smallGap
            spacing: 2

            IconButton {
                objectName: "helpBack"
                iconName: "undo"
                text: qsTr("Back")
                enabled: tab.page.canGoBack
                focusPolicy: Qt.TabFocus
                onClicked: tab.page.goBack()
            }
            Field {
                objectName: "helpSearch"
                Layout.fillWidth: true
                focus: true
                placeholderText: qsTr("Search the manual")
                text: tab.page.search
                onTextEdited: tab.page.search = text
                onAccepted: tab.page.contents.click(0)
                Keys.onPressed: event => {
                    const pages = event.key === Qt.Key_PageDown ? 1 : event.key === Qt.Key_PageUp ? -1 : 0
                    scroll.contentY = Math.max(0, Math.min(scroll.contentY + pages * (scroll.height - 40), scroll.contentHeight - scroll.height))
                }
            }
        }
        RowList {
            objectName: "helpContents"
            Layout.fillWidth: true
            Layout.fillHeight: true
            title: qsTr("Contents")
            rows: tab.page.contents
            emptyText: qsTr("The manual does not have those words.")
        }
    }
    Rectangle {
        x: side.width
        width: 1
        height: tab.height
        color: Theme.border
    }
    Flickable {
        id: scroll

        objectName: "helpPage"
        anchors.fill: parent
        anchors.leftMargin: side.width + 1
        contentHeight: column.height + 2 * column.y
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        T.ScrollBar.vertical: ThinScrollBar {}

        Column {
            id: column

            x: 24
            y: 16
            width: Math.min(scroll.width - 48, 860)
            spacing: 16

            Repeater {
                id: blocks

                model: tab.page.blocks

                Item {
                    id: block

                    required property string label
                    required property string detail
                    required property string control

                    width: column.width
                    height: words.visible ? words.height : picture.height

                    TextEdit {
                        id: words

                        width: block.width
                        visible: block.detail === ""
                        // The text's colour is named so that it is made again for the other theme.
                        text: visible && Theme.colors.text.valid ? tab.page.richText(block.label, Theme.colors) : ""
                        textFormat: TextEdit.RichText
                        readOnly: true
                        selectByMouse: true
                        wrapMode: TextEdit.Wrap
                        color: Theme.text
                        selectionColor: Theme.accent
                        selectedTextColor: Theme.accentText
                        Accessible.name: block.control
                        onLinkActivated: link => Qt.callLater(tab.page.follow, link)

                        HoverHandler {
                            cursorShape: words.hoveredLink === "" ? Qt.IBeamCursor : Qt.PointingHandCursor
                        }
                    }
                    Image {
                        id: picture

                        width: Math.min(block.width, implicitWidth)
                        height: implicitWidth > 0 ? width * implicitHeight / implicitWidth : 0
                        source: block.detail
                        mipmap: true
                        Accessible.role: Accessible.Graphic
                        Accessible.name: block.label
                    }
                }
            }
        }
    }
    // After the text has been laid out.
    Timer {
        id: settle

        interval: 0
        onTriggered: tab.scrollToBlock()
    }
    Connections {
        target: tab.page

        function onMoved(): void {
            settle.start()
        }
    }
}
