#include "core/base/text.h"
#include "core/edit/room_edits.h"
#include "core/navigation/seam_faults.h"
#include "core/render/qt_types.h"
#include "editor/features/navigation/navigation_parts.h"
#include "editor/ui/form.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

/// A label on the canvas that can be clicked.
struct Badge {
    Box screen;
    QString text;
    QColor OverlayColors::* color;
    QString step;
    std::function<Result<Project>(const Project&)> edit;
};

class NavmaskTool : public Tool {
public:
    NavmaskTool(const ToolContext& context, NavigationView& navigation, Navigator& navigator)
        : Tool(context), m_navigation(navigation), m_navigator(navigator)
    {
    }

    bool press(const PointerEvent& pointer) override
    {
        m_pressed = badgeAt(pointer.screen);
        const SceneRoom* room = m_context.view.roomAt(pointer.scene);
        if (!m_pressed)
            m_context.selection.select(room ? std::optional(room->key) : std::nullopt);
        return m_pressed.has_value();
    }

    void release() override { m_context.document.apply(m_pressed->step, m_pressed->edit(committed())); }

    std::optional<Qt::CursorShape> cursorAt(Vec scene) const override
    {
        return badgeAt(m_context.camera.toScreen(scene)) ? std::optional(Qt::PointingHandCursor) : std::nullopt;
    }

    QString hint() const override
    {
        return Tr::tr("Click a room, then the badge on an edge to change what is read beyond it  ·  Click a red one to "
                      "fix that seam");
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& /*hovered*/) const override
    {
        for (const SeamFault& fault : faultsIn(m_context.camera.visible())) {
            if (!fault.room->grid.style.isOrthogonal()) {
                overlay.line(fault.room->toScene(fault.area.origin()), fault.room->toScene(fault.area.end()),
                             overlay.colors.danger, 6);
                continue;
            }
            const QRectF screen = overlay.camera.toScreen(toBox(fault.area));
            const QPointF half =
                axisAcross(fault.side) == 0 ? QPointF(3, screen.height() / 2) : QPointF(screen.width() / 2, 3);
            overlay.painter.fillRect(QRectF(screen.center() - half, screen.center() + half), overlay.colors.danger);
        }
        for (const Badge& badge : badges()) {
            overlay.painter.save();
            overlay.painter.setRenderHint(QPainter::Antialiasing);
            overlay.painter.setPen(Qt::NoPen);
            overlay.painter.setBrush(overlay.colors.*badge.color);
            overlay.painter.drawRoundedRect(toQt(badge.screen), 9, 9);
            overlay.painter.setPen(overlay.colors.labelText);
            overlay.painter.drawText(toQt(badge.screen), Qt::AlignCenter, badge.text);
            overlay.painter.restore();
        }
    }

    void addFields(Form& form) const override
    {
        constexpr std::size_t most = 30;
        NavigationView& navigation = m_navigation;
        const std::optional<EdgeMode> edges = navigation.options().edges;
        form.heading(Tr::tr("Navmask"));
        form.pick(Tr::tr("Show as if"), {Tr::tr("as set"), Tr::tr("all open"), Tr::tr("all clamp")},
                  edges ? static_cast<int>(*edges) : 0, [&navigation](int chosen) {
                      navigation.change([&](auto& options) {
                          options.edges = chosen == 0 ? std::nullopt : std::optional(static_cast<EdgeMode>(chosen));
                      });
                  });
        const std::vector<SeamFault> faults = faultsIn(m_context.view.scene().bounds);
        form.fact(Tr::tr("Seams"), faults.empty() ? Tr::tr("no faults") : toQt(countOf(faults.size(), "fault")));
        for (const SeamFault& fault : std::span(faults).first(std::min(faults.size(), most))) {
            form.fault(fault.message);
            form.addIcon("right", [&navigator = m_navigator,
                                   place = RoomLocation{fault.room->room,
                                                        fault.room->toScene(fault.area.centre())
                                                            - Vec(fault.room->bounds.origin()),
                                                        {},
                                                        fault.room->key}] { navigator.reveal(place); });
            if (fault.fix)
                form.button("",
                            fault.kind == SeamFault::Kind::NoOpening ? toQt(fault.remedy)
                                                                     : Tr::tr("Set the edge to neighbor"),
                            form.applying(toQt(fault.remedy), fault.fix));
        }
    }

private:
    std::vector<SeamFault> faultsIn(const Rect& area) const
    {
        std::vector<SeamFault> faults =
            seamFaults(m_context.document.resolver(), m_context.view.scene(), area, m_navigation.options().edges);
        std::erase_if(faults, [this](const SeamFault& fault) { return m_context.view.isGhosted(*fault.room); });
        return faults;
    }

    std::vector<Badge> badges() const
    {
        const Camera& camera = m_context.camera;
        std::vector<Badge> badges;
        for (const SceneRoom* placed : m_context.view.scene().within(camera.visible())) {
            const Room* room = committed().room(placed->room);
            const Box seen =
                Box::at(camera.toScreen(Vec(placed->bounds.origin())), Vec(placed->bounds.size()) * camera.zoom());
            for (const Side side : allSides) {
                if (!room || seen.width < 100 || seen.height < 60 || m_context.view.isGhosted(*placed))
                    break;
                // A third of the way along, since links and faults are marked in the middle.
                const Vec size(60, 18);
                const int across = axisAcross(side);
                const Box shown = seen.intersected(Box::at({}, camera.viewport()));
                Vec corner = shown.origin() + (shown.size() - size) * (across == 0 ? 0.3 : 0.6);
                corner[across] =
                    stepTo(side)[across] < 0 ? seen.origin()[across] + 5 : seen.end()[across] - size[across] - 5;
                if (room->grid.isIsometric())
                    corner =
                        camera.toScreen(Vec(placed->bounds.origin())
                                        + placed->grid.cornerAt(Vec(room->size) * (Vec(stepTo(side)) * 0.42 + 0.5)))
                        - size / 2.0;
                const EdgeMode mode = room->edges[static_cast<std::size_t>(side)];
                if (mode == EdgeMode::Neighbor && !m_context.selection.isSelected(*placed))
                    continue;
                const auto next = static_cast<EdgeMode>((static_cast<int>(mode) + 1) % 3);
                badges.push_back(
                    {Box::at(corner, size), toQt(edgeModeWords.of(mode)),
                     mode == EdgeMode::Neighbor ? &OverlayColors::label : &OverlayColors::accent,
                     Tr::tr("Set the %1 edge of %2 to %3").with(sideWords.of(side), room->name, edgeModeWords.of(next)),
                     [name = room->name, side, next](const Project& project) {
                         return setEdgeMode(project, name, side, next);
                     }});
            }
        }
        for (const SeamFault& fault : faultsIn(camera.visible())) {
            const QString captions[] = {Tr::tr("Fix phantom wall"), Tr::tr("Fix leak"), Tr::tr("Open a doorway")};
            const Vec size(104, 18);
            const Vec aside = Vec(stepTo(fault.side)) * -(size / 2.0 + 8.0);
            if (fault.fix && fault.room->bounds.width * camera.zoom() >= 100)
                badges.push_back(
                    {Box::at(camera.toScreen(fault.room->toScene(fault.area.centre())) + aside - size / 2.0, size),
                     captions[static_cast<int>(fault.kind)], &OverlayColors::danger, toQt(fault.remedy), fault.fix});
        }
        return badges;
    }

    std::optional<Badge> badgeAt(Vec screen) const
    {
        std::optional<Badge> found;
        for (const Badge& badge : badges())
            found = badge.screen.contains(screen) ? badge : found;
        return found;
    }

    NavigationView& m_navigation;
    Navigator& m_navigator;
    std::optional<Badge> m_pressed;
};

} // namespace

std::unique_ptr<Tool> makeNavmaskTool(const ToolContext& context, NavigationView& navigation, Navigator& navigator)
{
    return std::make_unique<NavmaskTool>(context, navigation, navigator);
}

} // namespace rw::editor
