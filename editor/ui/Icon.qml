import QtQuick

Image {
    property string name
    property color color: Theme.muted
    property int size: Theme.iconSize

    source: name === "" ? "" : "image://icon/" + name + "/" + color.toString().slice(-6)
    sourceSize.width: size
    sourceSize.height: size
}
