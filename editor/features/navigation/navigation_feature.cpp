#include "editor/features/navigation/navigation_feature.h"

#include "editor/api/registrar.h"
#include "editor/features/navigation/navigation_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {

void registerNavigation(Registrar& add, EditorContext& editor)
{
    static constexpr Switch navmaskSwitch{"view/navmask"};
    auto& navigation = add.own<NavigationView>(editor.document, editor.view);
    QObject::connect(&navigation, &NavigationView::changed, &editor, &EditorContext::refresh);
    QObject::connect(&navigation, &NavigationView::changed, &editor.contributions, &Contributions::inspectorChanged);

    add.tools(
        {Menu::World, 10},
        {{.id = "terrain.navmask",
          .title = Tr::tr("Navmask and Seams"),
          .icon = "navmask",
          .keys = {"M"},
          .group = ToolGroup::Navigation,
          .make = [&](const ToolContext& context) { return makeNavmaskTool(context, navigation, editor.navigator); },
          .overlay = "navmask",
          .help = "navigation.md"},
         {.id = "terrain.route",
          .title = Tr::tr("Find a Path"),
          .icon = "route",
          .keys = {"Shift+M"},
          .group = ToolGroup::Navigation,
          .cursor = Qt::CrossCursor,
          .make = [&navigation](const ToolContext& context) { return makeRouteTool(context, navigation); },
          .help = "navigation.md"}});

    const auto paint = [&](const OverlayPainter& overlay) {
        drawNavmask(overlay, editor.view, editor.document.resolver(), overlay.area,
                    editor.viewport.isRunning() ? std::nullopt : navigation.options().edges);
    };
    add.overlay(
        {.id = "navmask", .order = 80, .paint = paint, .inPlay = true},
        Toggle{
            {Menu::View, 22}, "view.show.navmask", Tr::tr("Show the Navmask"), "navmask", {"Ctrl+M"}, navmaskSwitch});
    add.toggle({{Menu::Play, 40, Tr::tr("Overlays")},
                "play.show.navmask",
                Tr::tr("Show the Navmask in Play"),
                "navmask",
                {},
                navmaskSwitch});

    const auto previewing = [&](const char* id, const QString& text, EdgeMode mode) {
        const auto isOn = [&navigation, mode] { return navigation.options().edges == mode; };
        const auto toggle = [&editor, &navigation, mode, isOn] {
            navigation.change(
                [&](NavigationView::Options& options) { options.edges = isOn() ? std::nullopt : std::optional(mode); });
            if (!editor.preferences.isOn(navmaskSwitch))
                editor.viewport.tools.choose("terrain.navmask");
        };
        return ActionDefinition{id, text, "", {}, toggle, Needs(editor).designing, isOn};
    };
    add.actions({Menu::World, 11},
                {previewing("terrain.asOpen", Tr::tr("Show the Navmask as if All Edges Were Open"), EdgeMode::Open),
                 previewing("terrain.asClamped", Tr::tr("Show the Navmask as if All Were Clamped"), EdgeMode::Clamp)});
}

} // namespace rw::editor
