import QtQuick

// Reports a drag in the window's pixels, and moves nothing itself.
DragHandler {
    property point at
    property int held

    signal carried(point where, int modifiers, bool dropped)

    target: null
    grabPermissions: PointerHandler.CanTakeOverFromAnything
    onCentroidChanged: {
        if (!active || centroid.pressedButtons === Qt.NoButton)
            return
        at = centroid.scenePosition
        held = centroid.modifiers
        carried(at, held, false)
    }
    onActiveChanged: {
        if (active)
            at = centroid.scenePosition
        carried(at, held, !active)
    }
}
