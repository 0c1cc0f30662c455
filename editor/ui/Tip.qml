import QtQuick
import QtQuick.Templates as T

T.ToolTip {
    id: tip

    y: parent ? parent.height + Theme.smallGap : 0
    implicitWidth: Math.min(implicitContentWidth, 480) + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    margins: Theme.smallGap
    padding: 6
    delay: 500
    closePolicy: T.Popup.NoAutoClose

    contentItem: PlainText {
        text: tip.text
        wrapMode: Text.Wrap
    }
    background: Card {}
}
