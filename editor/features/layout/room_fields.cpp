#include "core/edit/grid_edits.h"
#include "core/edit/lookup.h"
#include "core/edit/room_edits.h"
#include "core/edit/room_resize.h"
#include "core/edit/site_edits.h"
#include "core/edit/subject_edits.h"
#include "core/render/qt_types.h"
#include "core/terrain/biome.h"
#include "editor/api/property_fields.h"
#include "editor/features/layout/layout_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

/// With what a rename will rewrite.
void addName(Form& form, const Project& project, const Subject& subject, const QString& label)
{
    form.text(label, subject.name, Tr::tr("Rename %1").with(subject.name),
              [subject](const Project& before, const std::string& name) { return rename(before, subject, name); });
    form.uses(usesOf(project, subject));
}

void addRoom(Form& form, const Project& project, const Room& room)
{
    form.heading(Tr::tr("Room"));
    addName(form, project, {Subject::Kind::Room, room.name}, Tr::tr("Name"));
    for (const int axis : {0, 1}) {
        form.integer(axis == 0 ? Tr::tr("Columns") : Tr::tr("Rows"), room.size[axis],
                     Tr::tr("Resize %1").with(room.name),
                     [name = room.name, size = room.size, axis](const Project& project, int side) {
                         return resizeRoom(project, name, axis == 0 ? Size(side, size.y) : Size(size.x, side));
                     });
    }
}

void addGrid(Form& form, const Room& room)
{
    const QString step = Tr::tr("Change the grid of %1").with(room.name);
    const auto changing = [name = room.name, style = room.grid,
                           tile = room.tileSize]<class Value>(Value GridStyle::* member) {
        return [=](const Project& project, Value value) {
            GridStyle changed = style;
            changed.*member = value;
            const bool swaps = changed.isHexagonal() && changed.axis != style.axis;
            return setGrid(project, name, changed, swaps ? Size(tile.y, tile.x) : tile);
        };
    };
    form.heading(Tr::tr("Grid"));
    form.choice(Tr::tr("Grid"), orientationWords, room.grid.orientation, step,
                [name = room.name, old = room.geometry()](const Project& project, Orientation orientation) {
                    const Size ground = old.style.hasDiamonds()    ? old.groundTile()
                                        : old.style.isOrthogonal() ? old.tile
                                                                   : project.settings->tileSize;
                    const GridGeometry grid =
                        orientation == old.style.orientation ? old : usualGrid(orientation, ground);
                    return setGrid(project, name, grid.style, grid.tile);
                });
    form.wholePair(Tr::tr("Tile size"), room.tileSize, step,
                   [name = room.name, style = room.grid](const Project& project, Size tile) {
                       GridStyle fitted = style;
                       fitted.sideLength = std::min(style.sideLength, tile[static_cast<int>(style.axis)]);
                       return setGrid(project, name, fitted, tile);
                   });
    if (room.grid.isOrthogonal())
        form.choice(Tr::tr("Render order"), renderOrderWords, room.grid.order, step, changing(&GridStyle::order));
    if (room.grid.isRagged()) {
        form.choice(Tr::tr("Stagger axis"), staggerAxisWords, room.grid.axis, step, changing(&GridStyle::axis));
        form.choice(Tr::tr("Stagger index"), staggerIndexWords, room.grid.index, step, changing(&GridStyle::index));
    }
    if (room.grid.isHexagonal())
        form.integer(Tr::tr("Side length"), room.grid.sideLength, step, changing(&GridStyle::sideLength));
}

void addRoomDetails(Form& form, EditorContext& editor, const Room& room)
{
    const Changer<Room> changer = changerOf(room);
    const QString step = Tr::tr("Change %1").with(room.name);
    addGrid(form, room);
    form.heading(Tr::tr("Look"));
    form.color(Tr::tr("Background"), room.background, step, setting(changer, &Room::background));
    addProperties(form, editor, Tr::tr("Room properties"), {room.properties}, nullptr,
                  [changer](const Project& project, const auto& change) {
                      return changer(project, [&](Room& changed) { change(changed.properties); });
                  });
}

void addSeveral(Form& form, const Selection& selection)
{
    const std::vector<const SceneRoom*> rooms = selection.rooms();
    form.heading(Tr::tr("%1 rooms").with(rooms.size()));
    const int depth = rooms.back()->depth;
    const bool alike = std::ranges::all_of(rooms, [depth](const SceneRoom* room) { return room->depth == depth; });
    form.integer(
        Tr::tr("Depth"), alike ? std::optional(depth) : std::nullopt, Tr::tr("Change the depth"),
        [site = rooms.back()->site, ids = selection.instanceIds()](Project project, int value) -> Result<Project> {
            for (const std::string& id : ids) {
                RW_TRY(project, setDepth(project, site, id, value));
            }
            return project;
        });
}

} // namespace

void addRoomSections(Registrar& add, EditorContext& editor)
{
    using enum Selection::Kind;
    Selection& selection = editor.selection;
    const auto hasRoom = [](const Selection& now) { return (now.kind() == Room || now.kind() == Layer) && now.room(); };
    add.inspector({20, hasRoom, [&](Form& form) { addRoom(form, editor.document.project(), *selection.room()); }});
    add.inspector({20, whenSelected({Rooms}), [&selection](Form& form) { addSeveral(form, selection); }});
    add.inspector({40, whenSelected({Room, Link, Portal}), [&](Form& form) {
                       addLayoutFields(form, editor.view, selection);
                       addWorldFields(form, editor.document.project(), editor.view, selection);
                   }});
    add.inspector({60, hasRoom, [&](Form& form) { addRoomDetails(form, editor, *selection.room()); }});
    add.inspector({40, whenSelected({Nothing}), [&editor](Form& form) {
                       if (const std::optional<Subject>& subject = editor.view.subject();
                           subject && subject->kind != Subject::Kind::Room) {
                           form.heading(subject->kind == Subject::Kind::Site ? Tr::tr("Site") : Tr::tr("World"));
                           addName(form, editor.document.project(), *subject,
                                   subject->kind == Subject::Kind::Site ? Tr::tr("Site name") : Tr::tr("World name"));
                       }
                   }});
}

} // namespace rw::editor
