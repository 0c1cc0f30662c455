#include "core/edit/art_edits.h"
#include "core/edit/layer_edits.h"
#include "core/edit/project_layers.h"
#include "core/edit/wall_edits.h"
#include "core/foreign/linked.h"
#include "editor/features/layers/layer_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {

namespace {

/// In a room that has the project's layers, a new one is the project's too, unless edits are for this room only.
void addNewLayer(EditorContext& editor, const Project& project, Layer layer, Id above)
{
    const std::string room = editor.selection.placed()->room;
    const bool shares = editor.preferences.isOn(everyRoomSwitch) && followsProjectLayers(project, *project.room(room));
    const Id id = layer.id = IdSource::random().next();
    const QString step = (shares ? Tr::tr("Add layer %1 to every room") : Tr::tr("Add layer %1")).with(layer.name);
    const auto share = [&](const Project& added) { return shares ? shareLayer(added, room, id) : added; };
    if (editor.document.apply(step, addLayer(project, room, std::move(layer), above).and_then(share)))
        editor.selection.setLayer(id);
}

/// With the first rule set that the room does not use yet, or a new one.
void addRuleLayer(EditorContext& editor)
{
    Project project = editor.document.committed();
    const Room& room = *editor.selection.room();
    Id above = room.terrainLayer().id;
    const Lattice lattice = room.geometry().lattice();
    ByName<RuleSet> unused = project.ruleSets;
    for (const auto& [name, rules] : project.ruleSets)
        unused = rules->lattice == lattice ? unused : unused.without(name);
    for (const Shared<Layer>& layer : room.layers) {
        if (const auto* tiles = layer->as<TileLayer>(); tiles && !tiles->rules.empty()) {
            unused = unused.without(tiles->rules);
            above = layer->id;
        }
    }
    // A layer of LDtk's has rules of its own, which stack.
    const bool stacks = linkOf(room)["format"] == "ldtk";
    unused = stacks ? ByName<RuleSet>() : unused;
    const std::string name = unused.empty() ? unusedArtName(project, ArtKind::RuleSet, "rules") : unused.entry(0).first;
    if (unused.empty()) {
        RuleSet made{.id = IdSource::random().next(), .name = name, .stacks = stacks};
        made.lattice = lattice;
        project = project.with(std::move(made));
    }
    addNewLayer(editor, project, {.name = name, .content = TileLayer{.rules = name}}, above);
    if (const RuleSet* rules = editor.document.project().ruleSet(name); rules && rules->rules.empty())
        editor.tabs.show("rules", name);
}

void removeCurrentLayer(EditorContext& editor)
{
    const Layer& layer = *editor.selection.layer();
    const Layer* definition = definitionOf(editor.document.committed(), layer);
    if (!definition || !editor.preferences.isOn(everyRoomSwitch))
        return void(
            editor.document.apply(Tr::tr("Delete %1").with(layer.name),
                                  removeLayer(editor.document.committed(), editor.selection.placed()->room, layer.id)));
    const QString step = Tr::tr("Delete %1 from every room").with(layer.name);
    std::vector<std::string> rooms = roomsUsingLayer(editor.document.committed(), definition->id);
    // Its loss is plain to see in the room that is open, but not in others.
    if (rooms == std::vector{editor.selection.placed()->room})
        rooms.clear();
    // What rules make is in no room's cells.
    if (const auto* tiles = layer.as<TileLayer>(); rooms.empty() && tiles && !tiles->rules.empty()) {
        for (const auto& [name, room] : editor.document.committed().rooms) {
            if (followsProjectLayers(editor.document.committed(), *room) && room.get() != editor.selection.room())
                rooms.push_back(name);
        }
    }
    editor.messages.confirmIfUsed(step, rooms, Tr::tr("What those rooms have on it goes with it."),
                                  [&editor, step, id = definition->id] {
                                      editor.document.apply(step, removeProjectLayer(editor.document.committed(), id));
                                  });
}

void addSharingActions(Registrar& add, EditorContext& editor, const MenuPlace& menu)
{
    const Needs need(editor);
    Document& document = editor.document;
    const Selection& selection = editor.selection;
    const auto isShared = [&] { return definitionOf(document.project(), *selection.layer()) != nullptr; };
    const auto shareAll = [&] {
        if (document.apply(Tr::tr("Share the layers of %1").with(selection.placed()->room),
                           shareAllLayers(document.committed(), selection.placed()->room)))
            editor.messages.inform(
                Tr::tr("These are the project's layers now. Every room has them, and so will new ones"));
    };
    add.actions(menu,
                {{"layer.spread",
                  Tr::tr("Share This Layer with Every Room"),
                  "",
                  {},
                  [&] {
                      document.apply(Tr::tr("Share %1").with(selection.layer()->name),
                                     shareLayer(document.committed(), selection.placed()->room, selection.layer()->id));
                  },
                  need.room},
                 {"layer.adopt", Tr::tr("Use These Layers for the Whole Project"), "", {}, shareAll, need.room},
                 {"layer.unshare",
                  Tr::tr("Stop Sharing This Layer"),
                  "",
                  {},
                  [&] {
                      document.apply(Tr::tr("Stop sharing %1").with(selection.layer()->name),
                                     unshareLayer(document.committed(), selection.layer()->definition));
                  },
                  need.room && Requirement(Tr::tr("It is this room's own"), isShared)}});
    add.toggle({menu, "layer.everyRoom", Tr::tr("Edit Layers in Every Room"), "world", {}, everyRoomSwitch});
}

} // namespace

void addLayerActions(Registrar& add, EditorContext& editor)
{
    const Needs need(editor);
    Selection& selection = editor.selection;
    const auto menu = [](int order) { return MenuPlace{Menu::Room, order, Tr::tr("Layers")}; };
    const auto adding = [&](const QString& name, const decltype(Layer::content)& content) {
        return [&editor, layer = Layer{.name = name.toStdString(), .content = content}] {
            addNewLayer(editor, editor.document.committed(), layer, editor.selection.layer()->id);
        };
    };
    add.actions(
        menu(20),
        {{"layer.add.tiles", Tr::tr("Add Tile Layer"), "plus", {}, adding(Tr::tr("Tiles"), TileLayer{}), need.room},
         {"layer.add.rules", Tr::tr("Add Rule Layer"), "", {}, [&editor] { addRuleLayer(editor); }, need.room},
         {"layer.add.objects", Tr::tr("Add Object Layer"), "", {}, adding(Tr::tr("Objects"), ObjectLayer{}), need.room},
         {"layer.add.image", Tr::tr("Add Image Layer"), "", {}, adding(Tr::tr("Image"), ImageLayer{}), need.room},
         {"layer.add.data", Tr::tr("Add Data Layer"), "", {}, adding(Tr::tr("Data"), DataLayer{}), need.room},
         {"layer.add.group", Tr::tr("Add Group"), "", {}, adding(Tr::tr("Group"), GroupLayer{}), need.room}});

    const auto editing = [&editor](const Phrase& step, auto edit) {
        return [&editor, step, edit] {
            const Layer& layer = *editor.selection.layer();
            editor.document.apply(step.with(layer.name),
                                  edit(editor.document.committed(), editor.selection.placed()->room, layer.id));
        };
    };
    const auto moving = [&editor](const Phrase& step, int direction) {
        return [&editor, step, direction] {
            const Layer& layer = *editor.selection.layer();
            applyLayerMove(
                editor, step.with(layer.name), layer,
                moveLayer(editor.document.committed(), editor.selection.placed()->room, layer.id, direction));
        };
    };
    const auto toggleWalls = [](const Project& project, const std::string& room, Id layer) {
        return setLayerWalls(project, room, layer, !project.room(room)->layer(layer)->walls);
    };
    const auto copy = [](const Project& project, const std::string& room, Id layer) {
        return duplicateLayer(project, room, layer, IdSource::random().next());
    };
    add.actions(
        menu(40),
        {{"layer.raise", Tr::tr("Move Layer Up"), "up", {"Ctrl+Shift+Up"}, moving(Tr::tr("Raise %1"), 1), need.room},
         {"layer.lower",
          Tr::tr("Move Layer Down"),
          "down",
          {"Ctrl+Shift+Down"},
          moving(Tr::tr("Lower %1"), -1),
          need.room},
         {"layer.duplicate",
          Tr::tr("Duplicate Layer"),
          "duplicate",
          {"Ctrl+Shift+D"},
          editing(Tr::tr("Duplicate %1"), copy),
          need.room},
         {"layer.remove",
          Tr::tr("Delete Layer"),
          "trash",
          {},
          [&editor] { removeCurrentLayer(editor); },
          need.room
              && Requirement(Tr::tr("A room must keep its terrain layer; hide it instead"),
                             [&selection] { return !selection.layer()->as<TerrainLayer>(); })},
         {"layer.walls",
          Tr::tr("This Layer Is the Walls"),
          "",
          {},
          editing(Tr::tr("Change whether %1 is the walls"), toggleWalls),
          need.room
              && Requirement(Tr::tr("Choose a layer of tiles, data or objects"),
                             [&selection] { return canGiveWalls(*selection.layer()); }),
          [&selection] { return selection.layer() && selection.layer()->walls; }}});
    add.actions(menu(50), {{"layer.above",
                            Tr::tr("Select Layer Above"),
                            "",
                            {"Ctrl+PgUp"},
                            [&selection] { selection.stepLayer(1); },
                            need.room},
                           {"layer.below",
                            Tr::tr("Select Layer Below"),
                            "",
                            {"Ctrl+PgDown"},
                            [&selection] { selection.stepLayer(-1); },
                            need.room}});
    addSharingActions(add, editor, menu(60));
}

} // namespace rw::editor
