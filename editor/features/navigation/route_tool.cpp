#include "core/render/qt_types.h"
#include "editor/features/navigation/navigation_parts.h"
#include "editor/ui/form.h"
#include "editor/ui/tr.h"
#include "editor/viewport/layer_grid.h"

namespace rw::editor {
namespace {

void drawHeat(const OverlayPainter& overlay, const NavigationView& navigation, const SceneView& view)
{
    const Scene& scene = view.scene();
    for (const SceneRoom* placed : scene.within(overlay.camera.visible())) {
        const std::size_t index = placed - scene.rooms.data();
        const NavGrid::Room& room = navigation.ways().rooms()[index];
        if (room.closed || view.isGhosted(*placed))
            continue;
        const LayerGrid grid = gridOf(*placed, *room.content->room);
        const Rect near = Rect::at(grid.cellAt(*navigation.from()), Size(1))
                              .grown(static_cast<int>(NavigationView::heatReach) * (room.isRagged() ? 2 : 1));
        tintCells(overlay, grid, near.intersected(grid.cells), [&](Point cell) {
            // From yellow through red to blue, past no green that grass could be taken for.
            const std::optional<double> distance = navigation.distances().distanceTo(navigation.ways(), {index, cell});
            return distance ? QColor::fromHsv(static_cast<int>(420 - 200 * *distance / (*distance + 20)) % 360, 220,
                                              255, 190)
                                  .rgba()
                            : 0;
        });
    }
}

class RouteTool : public Tool {
public:
    RouteTool(const ToolContext& context, NavigationView& navigation) : Tool(context), m_navigation(navigation) {}

    bool press(const PointerEvent& pointer) override
    {
        m_movesEnd = navigation().from() && !navigation().to();
        if (!navigation().spotAt(pointer.scene))
            return false;
        drag(pointer);
        return true;
    }

    void drag(const PointerEvent& pointer) override
    {
        if (navigation().spotAt(pointer.scene))
            navigation().setEnds(m_movesEnd ? navigation().from() : pointer.scene,
                                 m_movesEnd ? std::optional(pointer.scene) : std::nullopt);
    }

    QString hint() const override
    {
        return !navigation().from() ? Tr::tr("Click where a path should start")
               : !navigation().to() ? Tr::tr("Click where it should end")
                                    : Tr::tr("The path: %1  ·  Click to start another").with(lengthText());
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        const NavGrid& ways = navigation().ways();
        if (navigation().options().heat && navigation().from())
            drawHeat(overlay, navigation(), m_context.view);
        if (const std::optional<NavCell> eye =
                navigation().options().sight ? navigation().spotAt(hovered) : std::nullopt)
            drawSight(overlay, ways, m_context.view.scene().rooms[eye->room], *eye, *hovered,
                      100.0 * ways.rooms()[eye->room].tile().x, QColor(255, 244, 180));
        std::vector<Vec> points;
        for (const NavCell& spot : navigation().route() ? navigation().route()->spots : std::vector<NavCell>())
            points.push_back(centreOf(spot));
        drawTrack(overlay, points, overlay.colors.link, 3);
        for (const std::optional<NavCell>& end :
             {navigation().spotAt(navigation().from()), navigation().spotAt(navigation().to())}) {
            if (end)
                overlay.dot(overlay.camera.toScreen(centreOf(*end)), 5);
        }
        if (const std::optional<NavCell> end = navigation().spotAt(navigation().to()))
            overlay.label(toQt(overlay.camera.toScreen(centreOf(*end)) + 8.0), lengthText(),
                          points.empty() ? overlay.colors.danger : overlay.colors.label);
    }

    void addFields(Form& form) const override
    {
        using Options = NavigationView::Options;
        form.heading(Tr::tr("Path"));
        for (const auto& [label, member] : {std::pair(Tr::tr("8 moves"), &Options::diagonals),
                                            {Tr::tr("Heat map"), &Options::heat},
                                            {Tr::tr("Line of sight"), &Options::sight}})
            form.option(label, navigation().options().*member, [&view = navigation(), which = member](bool on) {
                view.change([&](Options& options) { options.*which = on; });
            });
        if (navigation().options().heat)
            form.fact(Tr::tr("Heat"), Tr::tr("yellow is near, blue far"));
        form.fact(Tr::tr("Length"), navigation().to() ? lengthText() : Tr::tr("click two cells"));
    }

private:
    NavigationView& navigation() const { return m_navigation; }
    Vec centreOf(const NavCell& spot) const
    {
        return gridOf(m_context.view.scene().rooms[spot.room], *navigation().ways().rooms()[spot.room].content->room)
            .centreOf(spot.cell);
    }
    QString lengthText() const
    {
        return navigation().route() ? Tr::tr("%1 cells").with(fmt::format("{:.2f}", navigation().route()->length))
                                    : Tr::tr("no way there");
    }

    NavigationView& m_navigation;
    bool m_movesEnd = false;
};

} // namespace

std::unique_ptr<Tool> makeRouteTool(const ToolContext& context, NavigationView& navigation)
{
    return std::make_unique<RouteTool>(context, navigation);
}

} // namespace rw::editor
