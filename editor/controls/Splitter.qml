import QtQuick
import QtQuick.Templates as T
import Roomwright

T.SplitView {
    handle: Rectangle {
        implicitWidth: 3
        implicitHeight: 3
        color: T.SplitHandle.hovered || T.SplitHandle.pressed ? Theme.accent : Theme.chrome
    }
}
