pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Roomwright.Ui

// An animation's frames in order, each with its time. They are dragged to reorder.
ListView {
    id: timeline

    required property RowModel rows
    readonly property int pitch: 72 + spacing
    // Where the frame that is being dragged would go, or -1.
    property int target: -1

    implicitHeight: 112
    orientation: ListView.Horizontal
    spacing: Theme.smallGap
    model: rows
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Timeline")
    T.ScrollBar.horizontal: ThinScrollBar {}

    delegate: Item {
        id: frame

        required property int index
        required property string label
        required property string detail
        required property bool selected

        width: timeline.pitch - timeline.spacing
        height: timeline.height

        CardButton {
            id: card
            width: frame.width
            height: width
            index: frame.index
            label: frame.label
            detail: ""
            iconName: ""
            selected: timeline.target < 0 ? frame.selected : timeline.target === frame.index
            dimmed: carrier.active
            pictured: true
            wordless: true
            rows: timeline.rows
            Keys.onDeletePressed: timeline.rows.pressButton(frame.index, 0)
            Keys.onLeftPressed: timeline.rows.move(frame.index, frame.index - 1, 1)
            Keys.onRightPressed: timeline.rows.move(frame.index, frame.index + 1, 1)

            RightClick {
                onUsed: where => menu.offer(frame.index, where)
            }
            Carrier {
                id: carrier
                onCarried: (where, modifiers, dropped) => {
                    const along = timeline.contentItem.mapFromItem(null, where.x, where.y).x
                    const onto = Math.max(0, Math.min(timeline.count - 1, Math.floor(along / timeline.pitch)))
                    timeline.target = dropped ? -1 : onto
                    if (dropped)
                        timeline.rows.move(frame.index, onto, 1)
                }
            }
        }
        Field {
            id: time
            objectName: "time:" + (frame.index + 1)
            y: card.height + Theme.smallGap
            width: frame.width
            rightPadding: 24
            horizontalAlignment: TextInput.AlignRight
            text: frame.detail
            Accessible.name: qsTr("%1, in milliseconds").arg(frame.label)
            onEditingFinished: {
                const typed = text
                text = Qt.binding(() => frame.detail)
                if (typed !== frame.detail)
                    timeline.rows.commit(frame.index, typed)
            }

            PlainText {
                x: time.width - 21
                height: time.height
                text: qsTr("ms")
                font: Theme.smallFont
                color: Theme.muted
            }
        }
    }

    RowMenu {
        id: menu
        parent: timeline
        rows: timeline.rows
    }
}
