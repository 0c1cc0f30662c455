pragma ComponentBehavior: Bound
import QtQml
import QtQuick
import QtQuick.Controls
import Roomwright

ApplicationWindow {
    id: window

    function keepSize(): void {
        App.layout.maximized = visibility === Window.Maximized
        if (visibility !== Window.Windowed)
            return
        App.layout.windowWidth = width
        App.layout.windowHeight = height
    }

    minimumWidth: 960
    minimumHeight: 600
    title: App.document.title
    color: Theme.chrome
    font: Theme.font
    palette {
        window: Theme.panel
        windowText: Theme.text
        base: Theme.field
        alternateBase: Theme.panel
        text: Theme.text
        placeholderText: Theme.faint
        button: Theme.raised
        buttonText: Theme.text
        highlight: Theme.accent
        highlightedText: Theme.accentText
        light: Theme.raised
        mid: Theme.border
        dark: Theme.border
    }
    Component.onCompleted: {
        width = Math.max(minimumWidth, Math.min(App.layout.windowWidth, Screen.width - 40))
        height = Math.max(minimumHeight, Math.min(App.layout.windowHeight, Screen.height - 80))
        const cramped = Screen.width >= minimumWidth && (width < App.layout.windowWidth || height < App.layout.windowHeight)
        App.layout.maximized || cramped ? showMaximized() : show()
    }
    onClosing: close => {
        keepSize()
        workbench.takeFocus()
        close.accepted = App.files.mayQuit()
    }

    header: TopBar {}
    footer: StatusBar {
        visible: App.document.isOpen
    }

    StartPage {
        anchors.fill: parent
        visible: !App.document.isOpen
    }
    Workbench {
        id: workbench
        anchors.fill: parent
        visible: App.document.isOpen
    }
    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            if (!App.assetFiles.add(drop.urls))
                App.files.drop(drop.urls)
        }
    }
    Toast {}
    FileDialogs {}
    MessageDialogs {}
    SearchPopup {}
    KeysDialog {}
    RowMenu {}

    Instantiator {
        model: App.actions.names
        delegate: Shortcut {
            required property string modelData
            readonly property EditorAction command: App.actions.named(modelData)

            sequences: command.keys
            enabled: command.enabled
            autoRepeat: command.repeats
            onActivated: command.trigger()
        }
    }
    Connections {
        target: App.actions
        // Moving the focus commits a field that is being typed in, so that Save and Play see its value.
        function onAboutToRun(): void {
            workbench.takeFocus()
        }
    }
    Connections {
        target: App
        function onQuitWanted(): void {
            window.close()
        }
    }
    Connections {
        target: App.files
        function onQuitReady(): void {
            window.close()
        }
    }
}
