import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Roomwright.Assets
import Roomwright.Ui

Flickable {
    id: view

    required property CellPicker picker
    required property string title
    readonly property int margin: 12

    signal opened

    function step(by: point, modifiers: int): void {
        picker.step(by, (modifiers & Qt.ShiftModifier) !== 0)
        const cell = picker.lastChosen
        contentX = Math.min(cell.x, Math.max(contentX, cell.right + 2 * margin - width))
        contentY = Math.min(cell.y, Math.max(contentY, cell.bottom + 2 * margin - height))
    }

    Layout.fillWidth: true
    Layout.fillHeight: true
    contentWidth: picker.size.width + 2 * margin
    contentHeight: picker.size.height + 2 * margin
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    focus: true
    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: title
    Accessible.description: picker.description
    T.ScrollBar.vertical: ThinScrollBar {}
    T.ScrollBar.horizontal: ThinScrollBar {}
    onWidthChanged: picker.setWidth(width - 2 * margin)
    Keys.onLeftPressed: event => step(Qt.point(-1, 0), event.modifiers)
    Keys.onRightPressed: event => step(Qt.point(1, 0), event.modifiers)
    Keys.onUpPressed: event => step(Qt.point(0, -1), event.modifiers)
    Keys.onDownPressed: event => step(Qt.point(0, 1), event.modifiers)

    Picture {
        x: view.contentX
        y: view.contentY
        width: view.width
        height: view.height
        rows: view.picker.picture
        content: Qt.rect(view.margin - Math.round(x), view.margin - Math.round(y), view.picker.size.width, view.picker.size.height)
        visible: view.picker.size.width > 0
    }
    MouseArea {
        objectName: "cellPicker"
        x: view.margin
        y: view.margin
        width: view.picker.size.width
        height: view.picker.size.height
        preventStealing: true
        onPressed: mouse => {
            view.forceActiveFocus()
            view.picker.press(Qt.point(mouse.x, mouse.y), (mouse.modifiers & (Qt.ControlModifier | Qt.ShiftModifier)) !== 0)
        }
        onPositionChanged: mouse => view.picker.dragTo(Qt.point(mouse.x, mouse.y))
        onReleased: view.picker.release()
        onDoubleClicked: view.opened()
    }
    EmptyNote {
        parent: view
        text: qsTr("Its image is missing or damaged. Choose another in the inspector, or relink it in the asset browser.")
        visible: view.picker.size.width === 0
    }
}
