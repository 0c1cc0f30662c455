import QtQuick
import QtQuick.Dialogs
import QtQuick.Templates as T
import Roomwright

// The questions that opening, saving, importing and exporting ask.
Item {
    anchors.fill: parent

    Connections {
        target: App.files
        function onAskForFileToOpen(): void { openDialog.open() }
        function onAskForFilesToImport(): void { importDialog.open() }
        function onAskForNewFolder(suggestion: string): void { newPrompt.ask(suggestion) }
        function onAskForSaveFolder(suggestion: string): void { savePrompt.ask(suggestion) }
        function onAskAboutUnsaved(): void { unsaved.open() }
    }
    Connections {
        target: App.exports
        function onAskForExportFolder(suggestion: string, canRemember: bool): void {
            exportPrompt.option = canRemember ? "Keep as an export target, for Export and the command line" : ""
            exportPrompt.ask(suggestion)
        }
    }
    Connections {
        target: App.assetFiles
        function onAskForFiles(): void { assetDialog.open() }
        function onAskForReplacement(): void { relinkDialog.open() }
    }

    FileDialog {
        id: assetDialog
        title: "Add assets (Ctrl+L to type a path)"
        fileMode: FileDialog.OpenFiles
        nameFilters: ["Images, sounds and JSON (*.png *.jpg *.jpeg *.gif *.bmp *.webp *.svg *.wav *.ogg *.mp3 *.flac *.opus *.json)"]
        onAccepted: App.assetFiles.add(selectedFiles)
    }
    FileDialog {
        id: relinkDialog
        title: "Choose the file to use (Ctrl+L to type a path)"
        onAccepted: App.assetFiles.relink(selectedFile)
    }
    FileDialog {
        id: openDialog
        objectName: "openDialog"
        title: "Open (Ctrl+L to type a path)"
        nameFilters: ["Known files (*.roomwright *.bejson *.zip *.json *.world *.tmx *.tmj *.ldtk)", "All files (*)"]
        onAccepted: App.files.open(App.files.pathOf(selectedFile))
    }
    FileDialog {
        id: importDialog
        title: "Import (Ctrl+L to type a path)"
        fileMode: FileDialog.OpenFiles
        nameFilters: ["Tiled, LDtk, MFDB and CSV (*.world *.tmx *.tsx *.tmj *.tsj *.json *.ldtk *.bejson *.zip *.csv *.tsv)", "All files (*)"]
        onAccepted: App.files.importUrls(selectedFiles)
    }
    FolderPrompt {
        id: newPrompt
        title: "New project"
        message: "A project is a folder of text files, ready for git. It takes the folder's name."
        verb: "Create"
        choiceName: "Template"
        choices: App.files.templates
        onAccepted: (folder, choice) => App.files.create(folder, choice)
    }
    FolderPrompt {
        id: savePrompt
        title: "Save the project"
        message: "Choose a folder for it. Its images are copied there, and the files that you imported stay as they are."
        verb: "Save"
        onAccepted: folder => App.files.saveInto(folder)
        onRejected: App.files.stay()
    }
    FolderPrompt {
        id: exportPrompt
        title: "Export"
        message: "Writes the whole project, unsaved edits included. Files of the same names in the folder are replaced."
        verb: "Export"
        makesProject: false
        choiceName: "Format"
        choices: App.exports.formats
        onAccepted: (folder, choice) => App.exports.exportInto(folder, choice, exportPrompt.optionOn)
    }
    Modal {
        id: unsaved

        property bool answered

        function answer(): void {
            answered = true
            close()
        }

        title: "Save your changes?"
        message: "They will be lost otherwise."
        onAboutToShow: answered = false
        onOpened: saveButton.forceActiveFocus()
        onAboutToHide: if (!answered) App.files.stay()
        buttons: [
            PushButton {
                objectName: "discardButton"
                text: "Discard"
                onClicked: {
                    unsaved.answer()
                    App.files.discardAndGoOn()
                }
            },
            PushButton {
                objectName: "stayButton"
                text: "Cancel"
                onClicked: unsaved.close()
            },
            PushButton {
                id: saveButton
                objectName: "saveButton"
                text: "Save"
                primary: true
                onClicked: {
                    unsaved.answer()
                    App.files.saveAndGoOn()
                }
            }
        ]
    }
    // It holds off the mouse and keys from the start, but is seen only if the work takes more than a moment.
    Modal {
        title: App.task.title
        message: App.task.detail === "" ? "Working…" : App.task.detail
        visible: App.task.running
        opacity: moment.running ? 0 : 1
        dim: false
        closePolicy: T.Popup.NoAutoClose
        onAboutToShow: moment.restart()
        buttons: PushButton {
            text: "Cancel"
            enabled: App.task.cancellable && !moment.running
            onClicked: App.task.cancel()
        }
    }
    Timer {
        id: moment
        interval: 250
    }
}
