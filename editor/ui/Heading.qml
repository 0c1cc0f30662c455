import QtQuick
import QtQuick.Layouts

PlainText {
    Layout.fillWidth: true
    Layout.topMargin: Theme.smallGap
    font: Theme.strongFont
    Accessible.role: Accessible.Heading
    Accessible.name: text
}
