pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Roomwright.Ui

// The rows of a model as pictures across a page, each under its label.
Repeater {
    id: figures

    required property RowModel rows
    required property real figureHeight
    property bool captioned: true

    model: rows

    ColumnLayout {
        id: figure

        required property int index
        required property string label
        required property string detail

        spacing: Theme.gap

        Heading {
            text: figure.label
            visible: figures.captioned
        }
        Picture {
            objectName: "figure:" + figure.label
            Layout.fillWidth: true
            Layout.preferredHeight: Math.max(140, figures.figureHeight)
            Accessible.role: Accessible.Graphic
            Accessible.name: figure.label
            Accessible.description: figure.detail
            rows: figures.rows
            rowIndex: figure.index
        }
    }
}
