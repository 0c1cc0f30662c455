import QtQuick

// What an empty panel says to do next.
PlainText {
    anchors.fill: parent
    padding: 16
    color: Theme.muted
    wrapMode: Text.Wrap
    horizontalAlignment: Text.AlignHCenter
}
