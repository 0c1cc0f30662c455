#include "editor/features/terrain/terrain_feature.h"

#include "core/edit/room_edits.h"
#include "core/model/names.h"
#include "editor/api/property_fields.h"
#include "editor/features/terrain/biome_page.h"
#include "editor/features/terrain/dungeon_page.h"
#include "editor/features/terrain/rules_page.h"

namespace rw::editor {

namespace {

void addTerrainFields(Form& form, EditorContext& editor, const Room& room)
{
    const Changer<Room> changer = changerOf(room);
    const QString step = Tr::tr("Change the terrain settings of %1").with(room.name);
    const auto running = [&editor](const char* action) {
        return [&editor, action] { editor.actions.named(action)->trigger(); };
    };
    const bool grows = findBiome(editor.document.project(), room.biome).has_value();
    form.heading(Tr::tr("Terrain"));
    form.name(Tr::tr("Biome"), room.biome, biomeIds(editor.document.project()), step, setting(changer, &Room::biome));
    if (grows)
        form.addIcon("pencil", [&editor, id = room.biome] { editor.tabs.show("biome", id); });
    else
        form.addIcon("plus", running("terrain.newBiome"));
    form.integer(Tr::tr("Seed"), room.seed, step, setting(changer, &Room::seed));
    form.addIcon("random", running("terrain.reroll"));
    if (grows) {
        form.choice(Tr::tr("Noise"), noiseWords, room.noise, step, setting(changer, &Room::noise));
        form.flag(Tr::tr("Across the site"), room.biomeAcrossSite, step, setting(changer, &Room::biomeAcrossSite));
        form.button("", Tr::tr("Bake"), running("terrain.bake"));
    }
    const std::optional<EdgeMode> mode = common(room.edges, std::identity());
    form.text(Tr::tr("Edges"), mode ? std::optional(std::string(edgeModeWords.of(*mode))) : std::nullopt, step,
              [name = room.name](const Project& project, const std::string& word) {
                  return setEdgeMode(project, name, {}, *edgeModeWords.parse(word));
              },
              {"neighbor", "open", "clamp"});
    form.choice(Tr::tr("Victory"), victoryWords, room.victory, step, setting(changer, &Room::victory));
}

void addTerrainActions(Registrar& add, EditorContext& editor)
{
    const Needs need(editor);
    Document& document = editor.document;
    const auto addBiome = [&] {
        const std::string name =
            unusedName("meadow", [&](const std::string& id) { return findBiome(document.project(), id).has_value(); });
        editor.messages.prompt(Tr::tr("New biome, named:"), toQt(name), [&](const std::string& id) {
            IdSource ids = IdSource::random();
            if (document.apply(Tr::tr("New biome %1").with(id), newBiome(document.committed(), id, ids)))
                editor.tabs.show("biome", id);
        });
    };
    const auto addRules = [&] {
        const RuleSet rules{.id = IdSource::random().next(),
                            .name = unusedArtName(document.committed(), ArtKind::RuleSet, "rules"),
                            .lattice = editor.selection.room() ? editor.selection.room()->geometry().lattice()
                                                               : Lattice::Squares};
        document.apply(Tr::tr("New rule set"), document.committed().with(rules));
        editor.tabs.show("rules", rules.name);
    };
    const auto reroll = [&] {
        const Room& room = *editor.selection.room();
        if (room.noise == Noise::Classic && !room.biome.empty())
            return editor.messages.refuse(
                Tr::tr("classic noise has no seed: it goes only by the length of the room's name"));
        document.apply(
            Tr::tr("Re-roll %1").with(room.name),
            rerollRoom(document.committed(), room.name, static_cast<int>(IdSource::random().next().value % 1'000'000)));
    };
    const auto bake = [&] {
        document.apply(Tr::tr("Bake the biome of %1").with(editor.selection.room()->name),
                       bakeBiome(document.committed(), *document.resolver().ground(*editor.selection.placed())));
    };
    add.actions({Menu::Assets, 10}, {{"assets.newRules", Tr::tr("New Rule Set"), "rules", {}, addRules, need.project},
                                     {"terrain.newBiome", Tr::tr("New Biome…"), "biome", {}, addBiome, need.project}});
    add.actions({Menu::World, 21}, {{"terrain.dungeon",
                                     Tr::tr("Generate a Dungeon or Maze"),
                                     "dungeon",
                                     {},
                                     [&editor] { editor.tabs.show("dungeon"); },
                                     need.project}});
    add.actions({Menu::Room, 70},
                {{"terrain.reroll", Tr::tr("Re-roll the Room"), "random", {"Ctrl+R"}, reroll, need.room},
                 {"terrain.bake",
                  Tr::tr("Bake the Room's Biome"),
                  "",
                  {},
                  bake,
                  need.room && Requirement(Tr::tr("Give the room a biome first"), [&] {
                      return findBiome(document.project(), editor.selection.room()->biome).has_value();
                  })}});
}

std::vector<Row> biomeRows(EditorContext& editor)
{
    const std::vector<std::string> ids = biomeIds(editor.document.project());
    std::vector<Row> rows;
    for (const std::string& id : std::set(ids.begin(), ids.end()))
        rows.push_back(tabRow(editor, "biome", id, id, "biome"));
    return rows;
}

} // namespace

void registerTerrain(Registrar& add, EditorContext& editor)
{
    addTerrainActions(add, editor);
    // They come early where they are what the designer is working on, since the panel is short.
    for (const bool early : {true, false}) {
        const auto applies = [&editor, early](const Selection& selection) {
            return (selection.kind() == Selection::Kind::Room || selection.kind() == Selection::Kind::Layer)
                   && selection.room()
                   && early
                          == (selection.isEditing() || editor.viewport.tools.group() == ToolGroup::Navigation
                              || !selection.room()->biome.empty());
        };
        add.inspector({early ? 30 : 50, applies,
                       [&editor](Form& form) { addTerrainFields(form, editor, *editor.selection.room()); }});
    }

    add.tab({.kind = "biome",
             .icon = "biome",
             .qml = "BiomeTab.qml",
             .make = [&editor](const std::string& id) { return std::make_unique<BiomePage>(editor, id); },
             .help = "terrain.md"});
    add.tab({.kind = "dungeon",
             .icon = "dungeon",
             .qml = "DungeonTab.qml",
             .make = [&editor](const std::string&) { return std::make_unique<DungeonPage>(editor); },
             .help = "terrain.md",
             .editsProject = false,
             .reopens = false});
    add.tab({.kind = "rules",
             .icon = "rules",
             .qml = "RulesTab.qml",
             .make = [&editor](const std::string& name) { return std::make_unique<RulesPage>(editor, name); },
             .help = "rooms.md#auto-tiling",
             .usesPalette = true});
    add.projectSection({50,
                        "Biomes",
                        Tr::tr("Biomes"),
                        Tr::tr("biome"),
                        [&editor] { return biomeRows(editor); },
                        {"terrain.newBiome"}});
    add.projectSection({80,
                        "Rule sets",
                        Tr::tr("Rule sets"),
                        Tr::tr("rule set"),
                        [&editor] { return artRows(editor, &Project::ruleSets, ArtKind::RuleSet, "rules", "rules"); },
                        {"assets.newRules"}});
}

} // namespace rw::editor
