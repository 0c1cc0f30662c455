#include "core/render/qt_types.h"
#include "editor/features/view3d/view3d_parts.h"
#include "editor/ui/tr.h"
#include "editor/viewport/overlay_painter.h"

namespace rw::editor {
namespace {

// In screen pixels.
constexpr double coneLength = 44;
constexpr double grabReach = 9;

Vec towards(double degrees)
{
    return {std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees))};
}

class CameraGesture : public Tool {
public:
    CameraGesture(View3d& view, bool turns) : Tool(view.editor().viewport.tools.context()), m_view(view), m_turns(turns)
    {
    }

    bool press(const PointerEvent& pointer) override
    {
        m_offset = m_view.rig().place() - pointer.scene;
        return true;
    }

    void drag(const PointerEvent& pointer) override
    {
        const Vec way = pointer.scene - m_view.rig().place();
        const double step = pointer.modifiers.testFlag(Qt::ShiftModifier) ? 45 : 1;
        m_view.steer([&](CameraRig& rig, const CameraRig::Ground&) {
            m_turns ? rig.face(std::round(glm::degrees(std::atan2(way.y, way.x)) / step) * step)
                    : rig.moveTo(pointer.scene + m_offset);
        });
    }

    void release() override { m_view.steer(&CameraRig::leaveWall); }

    QString hint() const override
    {
        return m_turns ? Tr::tr("Turning the 3D camera  ·  Shift snaps") : Tr::tr("Moving the 3D camera");
    }

private:
    View3d& m_view;
    bool m_turns;
    Vec m_offset{};
};

bool isOnTheMap(const View3d& view)
{
    return view.tab() && view.tab()->isShown() && view.note().isEmpty() && !view.followsPlayer();
}

void drawCamera(const OverlayPainter& overlay, const View3d& view)
{
    const Vec place = overlay.camera.toScreen(view.rig().place());
    const double facing = view.rig().facing();
    const Camera3d& camera = view.frame().camera;
    const double half = glm::degrees(
        std::atan(std::tan(glm::radians(camera.lens) / 2) * std::max(camera.viewport.x / camera.viewport.y, 1.0)));
    QPolygonF cone{toQt(place)};
    for (int piece = -6; piece <= 6; ++piece)
        cone.append(toQt(place + towards(facing + half * piece / 6) * coneLength));
    overlay.painter.save();
    overlay.painter.setRenderHint(QPainter::Antialiasing);
    overlay.painter.setPen(QPen(Qt::white, 1.5));
    overlay.painter.setBrush(QColor(255, 255, 255, 70));
    overlay.painter.drawPolygon(cone);
    overlay.painter.restore();
    overlay.dot(place, 7);
    overlay.dot(place + towards(facing) * coneLength, 4);
}

} // namespace

void addCameraOverlay(Registrar& add, View3d& view)
{
    Viewport& viewport = view.editor().viewport;
    QObject::connect(&view, &View3d::rigChanged, &viewport, &Viewport::changed);
    QObject::connect(&view.editor().tabs, &Tabs::changed, &viewport, &Viewport::changed);
    add.overlay({.id = "camera3d",
                 .order = 130,
                 .kind = Overlay::Kind::Live,
                 .paint =
                     [&view](const OverlayPainter& overlay) {
                         if (isOnTheMap(view))
                             drawCamera(overlay, view);
                     },
                 .grab = [&view, &viewport](const PointerEvent& pointer) -> std::unique_ptr<Tool> {
                     const Vec from = pointer.screen - viewport.camera.toScreen(view.rig().place());
                     const bool turns = glm::distance(from, towards(view.rig().facing()) * coneLength) < grabReach;
                     return isOnTheMap(view) && (turns || glm::length(from) < grabReach)
                                ? std::make_unique<CameraGesture>(view, turns)
                                : nullptr;
                 }});
}

} // namespace rw::editor
