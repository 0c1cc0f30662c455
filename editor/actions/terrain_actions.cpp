#include "core/edit/biome_edits.h"
#include "core/model/names.h"
#include "core/render/qt_types.h"
#include "editor/actions/standard_actions.h"
#include "editor/pages/pages.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

void addBiomeActions(Workspace& app)
{
    const auto open = [&app] { return app.document.hasProject() && !app.play.isRunning(); };
    const auto grown = [&app] {
        return app.isDesigning() && app.view.selectedRoom()
               && findBiome(app.document.project(), app.view.selectedRoom()->biome);
    };
    const auto add = [&app] {
        const std::string name = unusedName(
            "meadow", [&](const std::string& id) { return findBiome(app.document.project(), id).has_value(); });
        app.messages.prompt("New biome, named:", toQt(name), [&app](const std::string& id) {
            IdSource ids = IdSource::random();
            if (app.document.apply("New biome " + id, newBiome(app.document.committed(), id, ids)))
                app.tabs.showPage(makeBiomePage(app, id));
        });
    };
    const auto reroll = [&app] {
        const std::string room = app.view.selectedRoom()->name;
        if (app.view.selectedRoom()->noise == Noise::Classic && !app.view.selectedRoom()->biome.empty())
            return app.messages.refuse({"classic noise has no seed: it goes only by the length of the room's name"});
        app.document.apply(
            "Re-roll " + room,
            rerollRoom(app.document.committed(), room, static_cast<int>(IdSource::random().next().value % 1'000'000)));
    };
    const auto bake = [&app] {
        app.document.apply("Bake the biome of " + app.view.selectedRoom()->name,
                           bakeBiome(app.document.committed(), *app.document.resolver().ground(*app.view.selected())));
    };
    app.actions.addGroup({
        {"terrain.newBiome", "New Biome…", "biome", {}, add, open},
        {"terrain.reroll",
         "Re-roll the Room",
         "random",
         {"Ctrl+R"},
         reroll,
         [&app] { return app.isDesigning() && app.view.selectedRoom(); }},
        {"terrain.bake", "Bake the Room's Biome", "", {}, bake, grown},
        {"terrain.dungeon",
         "Generate a Dungeon or Maze",
         "dungeon",
         {},
         [&app] { app.tabs.showPage(makeDungeonPage(app)); },
         open},
    });
}

} // namespace

void addTerrainActions(Workspace& app)
{
    addBiomeActions(app);
    const auto previewing = [&app](const char* name, const char* text, EdgeMode mode) {
        const auto isOn = [&app, mode] { return app.navigation.options().edges == mode; };
        const auto toggle = [&app, mode, isOn] {
            app.navigation.change(
                [&](NavigationView::Options& options) { options.edges = isOn() ? std::nullopt : std::optional(mode); });
            if (!app.preferences.isOn(Preferences::Switch::Navmask))
                app.tools.choose("navmask");
        };
        return EditorAction::Definition{name, text, "", {}, toggle, [&app] { return app.isDesigning(); }, isOn};
    };
    app.actions.addGroup({previewing("terrain.asOpen", "Show the Navmask as if All Edges Were Open", EdgeMode::Open),
                          previewing("terrain.asClamped", "Show the Navmask as if All Were Clamped", EdgeMode::Clamp)});
}

} // namespace rw::editor
