import QtQuick
import Roomwright.Assets
import Roomwright.Ui

MouseArea {
    id: view

    required property PictureEditor editor
    required property string title

    hoverEnabled: true
    preventStealing: true
    cursorShape: Qt.CrossCursor
    Accessible.role: Accessible.Canvas
    Accessible.name: title
    onWidthChanged: editor.setSize(Qt.size(width, height))
    onHeightChanged: editor.setSize(Qt.size(width, height))
    onPressed: mouse => {
        forceActiveFocus()
        editor.press(Qt.point(mouse.x, mouse.y))
    }
    onPositionChanged: mouse => editor.moveTo(Qt.point(mouse.x, mouse.y))
    onReleased: editor.release()
    onCanceled: editor.cancel()
    onDoubleClicked: editor.finish()
    Keys.onReturnPressed: editor.finish()
    Keys.onDeletePressed: editor.remove()
    Keys.onEscapePressed: editor.cancel()

    Picture {
        anchors.fill: parent
        rows: view.editor.picture
    }
}
