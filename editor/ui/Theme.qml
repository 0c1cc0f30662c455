pragma Singleton
import QtQuick
import Roomwright.Ui

// Every colour, size and font of the window.
QtObject {
    id: theme

    property bool light

    readonly property color chrome: light ? "#eceef2" : "#1b1d23"
    readonly property color panel: light ? "#f8f9fb" : "#22252d"
    readonly property color raised: light ? "#ffffff" : "#2c303a"
    readonly property color field: light ? "#ffffff" : "#191b20"
    readonly property color border: light ? "#d2d6de" : "#353a46"
    readonly property color hover: light ? "#12000000" : "#12ffffff"
    readonly property color selection: light ? "#d6e4ff" : "#2b4372"
    readonly property color scrim: light ? "#50202430" : "#90000000"

    readonly property color text: light ? "#1d2129" : "#dfe2e9"
    readonly property color muted: light ? "#5f6776" : "#949bab"
    readonly property color faint: light ? "#9aa1ae" : "#626a7a"
    readonly property color accent: light ? "#2b6be0" : "#3f7ff0"
    readonly property color accentText: "#ffffff"
    readonly property color danger: light ? "#d23b3b" : "#f0605d"
    readonly property color warning: light ? "#b57a00" : "#f2b84b"

    readonly property color canvas: light ? "#dcdfe6" : "#14151a"
    readonly property color roomGround: light ? "#f4f5f8" : "#262932"
    readonly property color roomOutline: light ? "#70303848" : "#50ffffff"
    readonly property color neighbourShade: light ? "#99dcdfe6" : "#9914151a"
    readonly property color link: "#ffc857"
    readonly property color portal: "#d18cff"
    readonly property color plate: "#d0181a20"

    readonly property ThemeColors colors: ThemeColors {
        text: theme.text
        muted: theme.muted
        panel: theme.panel
        raised: theme.raised
        border: theme.border
        selection: theme.selection
        accent: theme.accent
        danger: theme.danger
        warning: theme.warning
        font: theme.font
    }

    readonly property int gap: 8
    readonly property int smallGap: 4
    readonly property int radius: 4
    readonly property int iconSize: 16
    readonly property int rowHeight: 24
    readonly property int controlHeight: 26
    readonly property int barHeight: 30

    readonly property font font: Qt.font({ family: "Inter", pixelSize: 12 })
    readonly property font strongFont: Qt.font({ family: "Inter", pixelSize: 12, weight: Font.DemiBold })
    readonly property font smallFont: Qt.font({ family: "Inter", pixelSize: 11 })
    readonly property font headingFont: Qt.font({ family: "Inter", pixelSize: 11, weight: Font.DemiBold })
    readonly property font dialogTitleFont: Qt.font({ family: "Inter", pixelSize: 15, weight: Font.DemiBold })
    readonly property font titleFont: Qt.font({ family: "Inter", pixelSize: 28, weight: Font.DemiBold })
}
