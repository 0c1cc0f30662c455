#include "core/base/text.h"
#include "core/edit/look_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/property_values.h"
#include "core/mesh/atmosphere.h"
#include "core/mesh/model_files.h"
#include "core/mesh/textures.h"
#include "editor/api/property_fields.h"
#include "editor/features/view3d/view3d_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

/// That of the selected cell, or else the one in the palette.
std::string typeInHand(const EditorContext& editor)
{
    const Selection& selection = editor.selection;
    const Rect cells = selection.cells().empty() ? Rect() : selection.cells().bounds();
    const auto room = cells.size() == Size(1) ? editor.document.resolver().ground(*selection.placed()) : nullptr;
    const TerrainType* type =
        room ? room->terrainAt(floorDiv(cells.origin() * selection.cellSize(), room->room->tileSize)) : nullptr;
    return type ? type->key : editor.viewport.palette.terrain();
}

void addTerrainLook(Form& form, EditorContext& editor)
{
    const Project& project = editor.document.project();
    const TerrainType type = editor.document.resolver().terrainTypes()[typeInHand(editor)];
    if (type.key.empty())
        return;
    const QString step = Tr::tr("Change how %1 looks in 3D").with(type.key);
    const auto set = [key = type.key](const Project& before, const std::string& column, const Json& value) {
        IdSource ids = IdSource::random();
        return setTerrainLook(before, key, column, value, ids);
    };
    form.heading(Tr::tr("%1 in 3D").with(type.key));
    form.text(type.isSolid() ? Tr::tr("Wall height") : Tr::tr("Ceiling height"),
              type.wallHeight > 0 ? fmt::format("{:g}", type.wallHeight) : "auto", step,
              [set](const Project& before, const std::string& text) {
                  const std::optional<double> height = trimmed(text).empty() || text == "auto" ? 0 : parseNumber(text);
                  return height ? set(before, "wall_height", height != 0 ? Json(*height) : Json())
                                : failure(Tr::tr("give a number of cells, or auto"));
              });
    const QStringList titles{type.isSolid() ? Tr::tr("Wall") : Tr::tr("Steps"),
                             type.isSolid() ? Tr::tr("Top") : Tr::tr("Floor"), Tr::tr("Ceiling")};
    for (int index = 0; index < (type.isSolid() ? 2 : 3); ++index) {
        const std::string column = textureColumns[index].first;
        const std::string& own = type.*textureColumns[index].second;
        std::vector<std::string> names = imagesOf(project);
        std::ranges::copy(namesOf(project.sprites), std::back_inserter(names));
        if (!own.empty() && std::ranges::count(names, own) == 0)
            names.insert(names.begin(), own);
        form.name(titles[index], own, names, step, [set, column](const Project& before, const std::string& name) {
            return set(before, column, name.empty() ? Json() : Json(name));
        });
        form.addIcon("tile",
                     form.applying(step, [set, column, &palette = editor.viewport.palette](const Project& before) {
                         return palette.tile() ? set(before, column, textureNameOf(*palette.tile()))
                                               : failure(Tr::tr("choose a tile in the Tiles panel first"));
                     }));
    }
}

void addAtmosphere(Form& form, const EditorContext& editor)
{
    std::set<std::string> names;
    for (const SceneRoom* placed : editor.selection.rooms()) {
        if (editor.document.project().room(placed->room))
            names.insert(placed->room);
    }
    // Null takes the property away.
    const auto set = [names](Project project, const Property& property) -> Result<Project> {
        for (const std::string& name : names) {
            Room room = *project.room(name);
            if (property.value.isNull())
                std::erase_if(room.properties,
                              [&property](const Property& each) { return each.name == property.name; });
            else
                setProperty(room.properties, property);
            project = project.with(std::move(room));
        }
        return project;
    };
    const auto settingColor = [&set](const char* key) {
        return [set, key](const Project& project, std::optional<Color> color) {
            return set(project, {key, "color", color ? Json(color->text()) : Json()});
        };
    };
    const Atmosphere air = Atmosphere::of(*editor.selection.room());
    const QString step = Tr::tr("Change the light and fog");
    form.heading(Tr::tr("Light and fog in 3D"));
    form.color(Tr::tr("Ambient light"), air.ambient, step, settingColor(Atmosphere::ambientKey));
    form.slider(Tr::tr("Fog distance"), air.fogDistance, {0, 48, 0.5}, step,
                [set](const Project& project, double cells) {
                    return set(project, {Atmosphere::fogDistanceKey, "float", cells > 0 ? Json(cells) : Json()});
                });
    form.color(Tr::tr("Fog"), air.fogColor, step, settingColor(Atmosphere::fogColorKey));
    form.color(Tr::tr("Sky"), air.sky, step, settingColor(Atmosphere::skyKey));
}

void addObjectLook(std::vector<Field>& fields, const EditorContext& editor)
{
    const std::string& className = editor.document.project().classOf(*editor.selection.objects().front());
    const auto offer = [&fields](const char* name, const char* type, Json initial) {
        if (std::ranges::count(fields, name, &Field::name) == 0)
            fields.push_back({name, type, std::move(initial)});
    };
    if (className == startClass)
        return offer("facing", "float", 0);
    if (className == "trigger" || className == "camera" || className == "path" || className == anchorClass)
        return;
    if (className == lightClass) {
        offer("color", "color", Light().color.text());
        offer("radius", "float", Light().radius);
        offer("flicker", "float", 0);
    }
    if (className == "door" || className == decalClass)
        offer("texture", "text", "");
    offer("model", "file", {});
    if (className != "door" && className != decalClass && className != "spawn")
        offer("facing", "float", 90);
    offer("elevation", "float", className == lightClass ? 0.7 : 0);
    if (className != "door")
        offer("scale", "float", 1);
}

/// Quicker ways to set those fields.
void addObjectHelpers(Form& form, View3d& view)
{
    const EditorContext& editor = view.editor();
    const Project& project = editor.document.project();
    const Object& object = *editor.selection.objects().front();
    const auto setting = [&](const Property& property) {
        return form.applying(
            Tr::tr("Set %1").with(property.name), [property, room = editor.selection.room()->name,
                                                   ids = editor.selection.objectIds()](const Project& before) {
                return changeObjects(before, room, ids,
                                     [&property](Object& each) { setProperty(each.properties, property); });
            });
    };
    if (const std::optional<Tile> tile = editor.viewport.palette.tile();
        tile && (project.classOf(object) == decalClass || project.classOf(object) == "door"))
        form.button(Tr::tr("Texture"), Tr::tr("Use the Chosen Tile"),
                    setting({"texture", "text", textureNameOf(*tile)}));
    const Property* file = findProperty(object.properties, "model");
    if (const auto mesh = file && isModelFile(file->value.text())
                              ? view.model(assetNamed(project.assets, file->value.text()))
                              : nullptr) {
        const glm::vec3 size = mesh->high - mesh->low;
        form.fact(Tr::tr("Model, in cells"), fmt::format("{:.3g} × {:.3g} × {:.3g}", size.x, size.y, size.z));
        form.button("", Tr::tr("Scale to Fit a Cell"),
                    setting({"scale", "float",
                             Json::verbatim(fmt::format("{:.3g}", 0.9 / std::max({size.x, size.y, size.z})))}));
    }
}

} // namespace

void addLookSections(Registrar& add, View3d& view)
{
    using enum Selection::Kind;
    EditorContext& editor = view.editor();
    const auto isWanted = [&editor, &view] {
        return editor.selection.room() && editor.selection.room()->grid.isOrthogonal()
               && (view.tab() || isFirstPerson(editor.document.project().settings->movement));
    };
    add.inspector({8,
                   [isWanted](const Selection& now) {
                       return now.kind() == Layer && isWanted() && !now.layer()->as<ObjectLayer>();
                   },
                   [&editor](Form& form) { addTerrainLook(form, editor); }});
    add.inspector({25,
                   [isWanted](const Selection& now) { return whenSelected({Room, Rooms, Layer})(now) && isWanted(); },
                   [&editor](Form& form) { addAtmosphere(form, editor); }});
    const auto hasObject = [isWanted, &editor] {
        const std::vector<const Object*> objects = editor.selection.objects();
        const Project& project = editor.document.project();
        return !objects.empty()
               && (isWanted()
                   || (isClassFor3d(objects[0]->className)
                       && !project.settings->classes.contains(objects[0]->className)));
    };
    add.objectInspector(
        [hasObject, &editor](std::vector<Field>& fields) {
            if (hasObject())
                addObjectLook(fields, editor);
        },
        [hasObject, &view](Form& form) {
            if (hasObject())
                addObjectHelpers(form, view);
        });
    const auto refresh = [isWanted, &editor] {
        if (isWanted())
            emit editor.contributions.inspectorChanged();
    };
    QObject::connect(&editor.viewport.palette, &Palette::changed, &view, refresh);
    QObject::connect(&editor.selection, &Selection::contentsChanged, &view, refresh);
}

} // namespace rw::editor
