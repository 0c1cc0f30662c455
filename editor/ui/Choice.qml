pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T

T.ComboBox {
    id: choice

    // Wide enough to tell long names apart, since the list may hang over its neighbours.
    property real listWidth: width

    function measureList(): void {
        let widest = 0
        for (let index = 0; index < Math.min(count, 200); ++index)
            widest = Math.max(widest, metrics.advanceWidth(textAt(index)))
        listWidth = Math.max(width, Math.min(widest + 32, 420))
    }

    implicitWidth: 120
    implicitHeight: Theme.controlHeight
    leftPadding: 6
    rightPadding: 22
    hoverEnabled: true
    Accessible.description: displayText

    contentItem: PlainText {
        text: choice.displayText
    }
    indicator: Icon {
        x: choice.width - width - Theme.smallGap
        y: (choice.height - height) / 2
        name: "down"
    }
    background: Rectangle {
        radius: Theme.radius
        color: Theme.raised
        border.color: choice.visualFocus ? Theme.accent : choice.hovered ? Theme.faint : Theme.border
    }
    delegate: T.ItemDelegate {
        id: option

        required property string modelData
        required property int index

        objectName: "option:" + modelData
        text: modelData
        Accessible.role: Accessible.ListItem
        Accessible.name: modelData
        width: choice.listWidth - 2 * Theme.smallGap
        height: Theme.rowHeight
        leftPadding: 6
        hoverEnabled: true
        contentItem: PlainText {
            text: option.modelData
        }
        background: Rectangle {
            radius: Theme.radius
            color: choice.highlightedIndex === option.index ? Theme.selection : "transparent"
        }
    }
    popup: T.Popup {
        y: choice.height + 2
        width: choice.listWidth
        height: Math.min(choice.count * Theme.rowHeight, 360) + 2 * padding
        padding: Theme.smallGap
        margins: Theme.smallGap
        modal: true
        dim: false
        onAboutToShow: {
            choice.measureList()
            // So that the arrows, Enter and Escape work in the list.
            choice.forceActiveFocus()
        }
        contentItem: ListView {
            clip: true
            model: choice.delegateModel
            currentIndex: choice.highlightedIndex
            highlightMoveDuration: 0
            boundsBehavior: Flickable.StopAtBounds
            T.ScrollBar.vertical: ThinScrollBar {}
        }
        background: Card {}
    }

    FontMetrics {
        id: metrics
        font: Theme.font
    }
}
