import QtQuick

// A feature's QML, which is loaded when it is first seen and then kept.
Loader {
    id: part

    required property url file
    // The root's required property, and its value.
    required property string key
    required property QtObject value
    property bool wanted: visible

    function load(): void {
        if (wanted && status === Loader.Null && String(file) !== "")
            setSource(file, { [key]: value })
    }

    onWantedChanged: load()
    Component.onCompleted: load()
}
