#pragma once

#include "editor/viewport/overlay.h"
#include "editor/viewport/palette.h"
#include "editor/viewport/simulation.h"
#include "editor/viewport/tool_box.h"

#include "editor/viewport/tile_animator.h"
#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

class QQuickItem;

namespace rw::editor {

/// What the designer is doing on the canvas. Each has its own tools, and its own layout of panels.
enum class Mode { Arrange, Paint, Play };

/// The canvas apart from its Qt Quick items: where it looks, what it draws, and what the mouse does on it.
class Viewport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")

public:
    Viewport(Document& document, SceneView& view, Selection& selection, ImageLibrary& images, Messages& messages,
             const Preferences& preferences);

    Camera camera;
    ChunkCache chunks;
    Palette palette;
    ToolBox tools;
    const SceneView& view() const { return tools.context().view; }
    const Selection& selection() const { return tools.context().selection; }

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// Null in an editor that cannot play.
    Simulation* simulation() const { return m_simulation; }
    void setSimulation(Simulation& simulation);
    /// Whether the canvas shows a game, running or paused.
    bool isPlaying() const { return m_simulation && m_simulation->isPlaying(); }
    bool isRunning() const { return m_simulation && m_simulation->isRunning(); }

    bool hidesMap() const { return isPlaying() && m_simulation->hidesMap(); }

    void addOverlay(Overlay overlay);
    bool shows(const QString& overlay) const;
    /// True if an overlay has taken the press.
    bool pressOverlays(const PointerEvent& pointer) const;
    /// True if one has begun a drag.
    bool grabOverlays(const PointerEvent& pointer);

    /// Whether the view is so far out that it may hold a great many rooms, and is drawn as one Backdrop.
    bool isDistant() const { return camera.zoom() < 0.5 && !isPlaying(); }
    Frame compose(const Rect& area, double pixelRatio);
    void paintOverlays(OverlayPainter overlay, Overlay::Kind kind, const Rect& area) const;

    /// Null while the canvas is not in the window.
    QPointer<QQuickItem> item;
    /// A PNG of it; empty while it cannot be seen.
    std::string screenshot() const;
    /// Nothing for a point of the window that is not on it.
    std::optional<PointerEvent> pointerAt(QPointF inWindow, Qt::KeyboardModifiers modifiers) const;
    std::optional<Vec> menuPoint; ///< Where its menu was opened, until a command runs or the view moves.
    bool playsAlone = false;      ///< The window has only the game, and no editor.
    double coveredTop = 0;        ///< How much of its top is under a game's own display, which labels keep clear of.

signals:
    /// It must be drawn again.
    void changed();
    /// Likewise, and for another reason than that the camera has moved or time has passed.
    void lookChanged();
    /// The same for one part of the scene.
    void areaChanged(const rw::Rect& area);
    /// The mode has changed, or the game has started, stopped or paused.
    void modeChanged();

private:
    bool isOn(const Overlay& overlay) const;
    void animateTiles(std::vector<ShownRoom>& rooms);
    Mode modeOfTool() const { return tools.current().isInsideRoom() ? Mode::Paint : Mode::Arrange; }

    Mode m_mode = Mode::Arrange;
    Simulation* m_simulation = nullptr;

    std::vector<Overlay> m_overlays;
    TileAnimator m_animator;
    QElapsedTimer m_clock;
    QTimer m_nextTileFrame;
};

} // namespace rw::editor
