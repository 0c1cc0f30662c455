#include "core/edit/art_edits.h"
#include "core/edit/layer_edits.h"
#include "core/edit/project_layers.h"
#include "core/edit/wall_edits.h"
#include "editor/actions/standard_actions.h"
#include "editor/pages/pages.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

void add(Workspace& app, const Project& project, Layer layer, Id above)
{
    const Id id = layer.id = IdSource::random().next();
    const std::string step = fmt::format("Add layer {}", layer.name);
    if (app.document.apply(step, addLayer(project, app.view.selected()->room, std::move(layer), above)))
        app.view.setLayer(id);
}

/// With the first rule set that the room does not use yet, or a new one.
void addRuleLayer(Workspace& app)
{
    Project project = app.document.committed();
    const Room& room = *app.view.selectedRoom();
    Id above = room.terrainLayer().id;
    ByName<RuleSet> unused = project.ruleSets;
    for (const Shared<Layer>& layer : room.layers) {
        if (const auto* tiles = layer->as<TileLayer>(); tiles && !tiles->rules.empty()) {
            unused = unused.without(tiles->rules);
            above = layer->id;
        }
    }
    const std::string name = unused.empty() ? unusedArtName(project, ArtKind::RuleSet, "rules") : unused.entry(0).first;
    if (unused.empty())
        project = project.with(RuleSet{.id = IdSource::random().next(), .name = name});
    add(app, project, {.name = name, .content = TileLayer{.rules = name}}, above);
    if (const RuleSet* rules = app.document.project().ruleSet(name); rules && rules->rules.empty())
        app.tabs.showPage(makeRulesPage(app, rules->id));
}

} // namespace

void addLayerActions(Workspace& app)
{
    const auto hasRoom = [&app] { return app.isDesigning() && app.view.selectedRoom(); };
    const auto adding = [&app](const Layer& layer) {
        return [&app, layer] { add(app, app.document.committed(), layer, app.view.layer()->id); };
    };
    app.actions.addGroup({
        {"layer.add.tiles", "Add Tile Layer", "plus", {}, adding({.name = "Tiles", .content = TileLayer{}}), hasRoom},
        {"layer.add.rules", "Add Rule Layer", "", {}, [&app] { addRuleLayer(app); }, hasRoom},
        {"layer.add.objects",
         "Add Object Layer",
         "",
         {},
         adding({.name = "Objects", .content = ObjectLayer{}}),
         hasRoom},
        {"layer.add.image", "Add Image Layer", "", {}, adding({.name = "Image", .content = ImageLayer{}}), hasRoom},
        {"layer.add.group", "Add Group", "", {}, adding({.name = "Group", .content = GroupLayer{}}), hasRoom},
    });
    const auto editing = [&app](const char* verb, auto edit) {
        return [&app, verb, edit] {
            const Layer& layer = *app.view.layer();
            app.document.apply(fmt::format("{} {}", verb, layer.name),
                               edit(app.document.committed(), app.view.selected()->room, layer.id));
        };
    };
    const auto moving = [](int direction) {
        return [direction](const Project& project, const std::string& room, Id layer) {
            return moveLayer(project, room, layer, direction);
        };
    };
    const auto copy = [](const Project& project, const std::string& room, Id layer) {
        return duplicateLayer(project, room, layer, IdSource::random().next());
    };
    app.actions.addGroup({
        {"layer.raise", "Move Layer Up", "up", {"Ctrl+Shift+Up"}, editing("Raise", moving(1)), hasRoom},
        {"layer.lower", "Move Layer Down", "down", {"Ctrl+Shift+Down"}, editing("Lower", moving(-1)), hasRoom},
        {"layer.duplicate", "Duplicate Layer", "", {"Ctrl+Shift+D"}, editing("Duplicate", copy), hasRoom},
        {"layer.remove",
         "Delete Layer",
         "trash",
         {},
         editing("Delete", removeLayer),
         [&app, hasRoom] { return hasRoom() && !app.view.layer()->as<TerrainLayer>(); }},
    });
    app.actions.addGroup({
        {"layer.above", "Select Layer Above", "", {"Ctrl+PgUp"}, [&app] { app.view.stepLayer(1); }, hasRoom},
        {"layer.below", "Select Layer Below", "", {"Ctrl+PgDown"}, [&app] { app.view.stepLayer(-1); }, hasRoom},
        switchAction(app, "layer.highlight", "Highlight the Current Layer", "highlight", {"H"},
                     Preferences::Switch::Highlight),
    });
    const auto adopt = [&app] {
        if (app.document.apply("Set the layers of new rooms",
                               shareAllLayers(app.document.committed(), app.view.selected()->room)))
            app.messages.inform("New rooms will start with these layers");
    };
    app.actions.addGroup({
        {"layer.walls",
         "Take the Walls from This Layer",
         "",
         {},
         editing("Take the walls from", takeWallsFrom),
         [&app, hasRoom] { return hasRoom() && canGiveWalls(*app.view.selectedRoom(), *app.view.layer()); }},
        {"layer.spread", "Add This Layer to Every Room", "", {}, editing("Give every room", shareLayer), hasRoom},
        {"layer.adopt", "Use These Layers for New Rooms", "", {}, adopt, hasRoom},
    });
}

} // namespace rw::editor
