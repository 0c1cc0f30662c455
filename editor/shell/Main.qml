pragma ComponentBehavior: Bound

import QtQml
import QtQuick
import QtQuick.Controls
import Roomwright.Api
import Roomwright.Shell
import Roomwright.Ui

ApplicationWindow {
    id: window

    readonly property bool typing: activeFocusItem instanceof TextInput || activeFocusItem instanceof TextEdit

    function keepSize(): void {
        App.remember("maximized", visibility === Window.Maximized ? 1 : 0)
        if (visibility !== Window.Windowed)
            return
        App.remember("windowWidth", width)
        App.remember("windowHeight", height)
    }

    // Moving the focus commits a field that is being typed in, so that Save and Play see its value.
    function focusTab(): void {
        if (typing)
            topBar.forceActiveFocus()
        workbench.takeFocus()
    }

    minimumWidth: 960
    minimumHeight: 600
    title: App.title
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
        const wanted = Qt.size(App.remembered("windowWidth", 1440), App.remembered("windowHeight", 900))
        width = Math.max(minimumWidth, Math.min(wanted.width, Screen.width - 40))
        height = Math.max(minimumHeight, Math.min(wanted.height, Screen.height - 80))
        const cramped = Screen.width >= minimumWidth && (width < wanted.width || height < wanted.height)
        App.remembered("maximized", 0) > 0 || cramped ? showMaximized() : show()
    }
    onClosing: close => {
        keepSize()
        focusTab()
        close.accepted = App.mayQuit()
    }

    FocusScope {
        anchors.fill: parent
        focus: true
        Keys.onPressed: event => {
            if (!event.isAutoRepeat)
                App.offerKey(event.key, event.modifiers, window.typing)
        }

        TopBar {
            id: topBar

            width: parent.width
        }
        Workbench {
            id: workbench

            y: topBar.height
            width: parent.width
            height: statusBar.y - y
        }
        StatusBar {
            id: statusBar

            y: parent.height - (visible ? height : 0)
            width: parent.width
            visible: App.isOpen
        }
    }
    DropArea {
        anchors.fill: parent
        onDropped: drop => App.drop(drop.urls)
    }

    MessageDialogs {}
    PromptDialog {}
    FileDialog {
        id: fileDialog
    }
    SearchPopup {}
    KeysDialog {}

    // An Instantiator would keep the old shortcuts when the commands change, and each key would then have two meanings.
    Repeater {
        model: Actions.commands

        Item {
            id: holder

            required property string modelData
            readonly property EditorAction command: Actions.named(modelData)

            Shortcut {
                sequences: holder.command.keys
                enabled: holder.command.obstacle === ""
                autoRepeat: holder.command.repeats
                onActivated: holder.command.trigger()
            }
        }
    }
    Binding {
        target: Theme
        property: "light"
        value: App.lightTheme
    }
    Connections {
        target: App

        function onFocusWanted(): void {
            window.focusTab()
        }
        function onQuitWanted(): void {
            window.close()
        }
    }
    Connections {
        target: App.files

        function onWanted(): void {
            fileDialog.ask()
        }
    }
}
