#include "core/edit/room_resize.h"
#include "core/edit/site_edits.h"
#include "core/edit/subject_edits.h"

#include "core/edit/lookup.h"
#include "core/edit/room_edits.h"
#include "core/render/qt_types.h"
#include "core/terrain/biome.h"
#include "editor/issues/issue_views.h"
#include "editor/pages/page.h"
#include "editor/pages/pages.h"
#include "editor/panels/export_fields.h"
#include "editor/panels/layout_fields.h"
#include "editor/panels/panel_rows.h"
#include "editor/panels/property_fields.h"
#include "editor/play/play_fields.h"
#include "editor/registry/row_fields.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

void addProject(Form& form, const Settings& settings)
{
    const auto changed = [](Project project, auto change) {
        Settings copy = *project.settings;
        change(copy);
        project.settings = std::move(copy);
        return Result<Project>(std::move(project));
    };
    form.heading("Project");
    form.text("Name", settings.name, "Rename the project", [changed](const Project& project, const std::string& name) {
        return name.empty() ? fail("a name cannot be empty")
                            : changed(project, [&](Settings& each) { each.name = name; });
    });
    for (const int axis : {0, 1}) {
        form.integer(axis == 0 ? "Tile width" : "Tile height", settings.tileSize[axis], "Change the tile size",
                     [changed, axis](const Project& project, int side) -> Result<Project> {
                         Size tileSize = project.settings->tileSize;
                         tileSize[axis] = side;
                         RW_CHECK(checkRoomSize({1, 1}, tileSize));
                         return changed(project, [&](Settings& each) { each.tileSize = tileSize; });
                     });
    }
}

/// With what a rename will rewrite.
void addName(Form& form, const Project& project, const Subject& subject, const QString& label)
{
    form.text(label, subject.name, "Rename " + subject.name,
              [subject](const Project& before, const std::string& name) { return rename(before, subject, name); });
    form.uses(usesOf(project, subject));
}

void addRoom(Form& form, const Project& project, const Room& room)
{
    form.heading("Room");
    addName(form, project, {Subject::Kind::Room, room.name}, "Name");
    for (const int axis : {0, 1}) {
        form.integer(axis == 0 ? "Columns" : "Rows", room.size[axis], "Resize " + room.name,
                     [name = room.name, size = room.size, axis](const Project& project, int side) {
                         return resizeRoom(project, name, axis == 0 ? Size(side, size.y) : Size(size.x, side));
                     });
    }
}

Changer<Room> changerOf(const Room& room)
{
    return [name = room.name](const Project& project, const auto& change) -> Result<Project> {
        RW_TRY(const Room* old, lookUpRoom(project, name));
        Room changed = *old;
        change(changed);
        return project.with(std::move(changed));
    };
}

void addTerrainFields(Form& form, Workspace& app, const Room& room)
{
    const Changer<Room> changer = changerOf(room);
    const std::string step = "Change the terrain settings of " + room.name;
    const auto running = [&app](const char* action) {
        return [&app, action] { app.actions.named(action)->trigger(); };
    };
    const bool grows = findBiome(app.document.project(), room.biome).has_value();
    form.heading("Terrain");
    form.name("Biome", room.biome, biomeIds(app.document.project()), step, setting(changer, &Room::biome));
    if (grows)
        form.addIcon("pencil", [&app, id = room.biome] { app.tabs.showPage(makeBiomePage(app, id)); });
    else
        form.addIcon("plus", running("terrain.newBiome"));
    form.integer("Seed", room.seed, step, setting(changer, &Room::seed));
    form.addIcon("random", running("terrain.reroll"));
    if (grows) {
        form.choice("Noise", noiseWords, room.noise, step, setting(changer, &Room::noise));
        form.flag("Across the site", room.biomeAcrossSite, step, setting(changer, &Room::biomeAcrossSite));
        form.button("", "Bake", running("terrain.bake"));
    }
    const std::optional<EdgeMode> mode = common(room.edges, std::identity());
    form.text("Edges", mode ? std::optional(std::string(edgeModeWords.of(*mode))) : std::nullopt, step,
              [name = room.name](const Project& project, const std::string& word) {
                  return setEdgeMode(project, name, {}, *edgeModeWords.parse(word));
              },
              {"neighbor", "open", "clamp"});
    form.choice("Victory", victoryWords, room.victory, step, setting(changer, &Room::victory));
}

void addRoomDetails(Form& form, Workspace& app, const Room& room)
{
    const Changer<Room> changer = changerOf(room);
    const std::string step = "Change " + room.name;
    form.heading("Look");
    form.fact("Tile size", fmt::format("{} × {} px", room.tileSize.x, room.tileSize.y));
    form.color("Background", room.background, step, setting(changer, &Room::background));
    addProperties(form, app, "Room properties", {room.properties}, nullptr,
                  [changer](const Project& project, const auto& change) {
                      return changer(project, [&](Room& changed) { change(changed.properties); });
                  });
}

void addSeveral(Form& form, const SceneView& view)
{
    const std::vector<const SceneRoom*> rooms = view.selection();
    form.heading(QString("%1 rooms").arg(rooms.size()));
    const int depth = rooms.back()->depth;
    const bool alike = std::ranges::all_of(rooms, [depth](const SceneRoom* room) { return room->depth == depth; });
    form.integer("Depth", alike ? std::optional(depth) : std::nullopt, "Change the depth",
                 [site = rooms.back()->site, ids = view.selectedIds()](Project project, int value) -> Result<Project> {
                     for (const std::string& id : ids) {
                         RW_TRY(project, setDepth(project, site, id, value));
                     }
                     return project;
                 });
}

} // namespace

std::vector<Row> inspectorRows(Workspace& app)
{
    Form form(app.document);
    const Project& project = app.document.project();
    SceneView& view = app.view;
    if (app.issues.current()) {
        addIssueFields(form, app);
        return form.takeRows();
    }
    if (Page* page = app.tabs.page()) {
        page->addFields(form);
        return form.takeRows();
    }
    if (app.tabs.showsRegistry()) {
        addRowFields(form, app);
        return form.takeRows();
    }
    if (app.play.selectedActor() || app.play.isRunning()) {
        app.play.selectedActor() ? addActorFields(form, app) : addMovementFields(form, project);
        return form.takeRows();
    }
    app.tools.addFields(form);
    if (!app.inRoom.objects().empty()) {
        addObjectFields(form, app);
        return form.takeRows();
    }
    if (view.selection().size() > 1) {
        addSeveral(form, view);
        return form.takeRows();
    }
    const Room* room = view.selectedRoom();
    if (view.isEditing())
        addLayerFields(form, app);
    if (room)
        addRoom(form, project, *room);
    // First where it is what the designer is working on, since the panel is short.
    const bool terrainFirst =
        room && (view.isEditing() || app.tools.group() == ToolGroup::Navigation || !room->biome.empty());
    if (terrainFirst)
        addTerrainFields(form, app, *room);
    if (!view.isEditing()) {
        addLayoutFields(form, view);
        addWorldFields(form, project, view);
    }
    if (room && !terrainFirst)
        addTerrainFields(form, app, *room);
    if (room)
        addRoomDetails(form, app, *room);
    if (!view.selected() && !view.selectedLink() && !view.selectedPortal() && app.document.hasProject()) {
        addProject(form, *project.settings);
        addMovementFields(form, project);
        addExportFields(form, *project.settings);
        if (const std::optional<Subject>& subject = view.subject(); subject && subject->kind != Subject::Kind::Room) {
            form.heading(subject->kind == Subject::Kind::Site ? "Site" : "World");
            addName(form, project, *subject, subject->kind == Subject::Kind::Site ? "Site name" : "World name");
        }
    }
    return form.takeRows();
}

} // namespace rw::editor
