import QtQuick

// All text in the window is this, so that a name with markup in it is shown as it was typed.
Text {
    textFormat: Text.PlainText
    color: Theme.text
    font: Theme.font
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
}
