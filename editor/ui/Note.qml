import QtQuick
import QtQuick.Layouts

PlainText {
    Layout.fillWidth: true
    color: Theme.muted
    wrapMode: Text.Wrap
    elide: Text.ElideNone
    visible: text !== ""
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
