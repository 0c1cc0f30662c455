import QtQuick

// The ground of whatever floats over the window.
Rectangle {
    color: Theme.raised
    border.color: Theme.border
    radius: Theme.radius + 2
}
