#include "core/base/limits.h"
#include "core/edit/object_edits.h"
#include "core/edit/reshaping.h"
#include "editor/api/property_fields.h"
#include "editor/features/objects/object_parts.h"
#include "editor/ui/tr.h"

#include <glm/common.hpp>

namespace rw::editor {
namespace {

using Objects = std::vector<const Object*>;

void addText(Form& form, const Objects& objects, const Changer<Object>& changer)
{
    const QString step = Tr::tr("Change the text");
    const auto part = [](auto member) { return [member](auto& object) -> auto& { return object.text.*member; }; };
    const auto shared = [&](auto member) {
        return common(objects, [member](const Object* object) { return object->text.*member; });
    };
    form.text(Tr::tr("Text"), shared(&ObjectText::content), step, setting(changer, part(&ObjectText::content)));
    form.text(Tr::tr("Font"), shared(&ObjectText::font), step, setting(changer, part(&ObjectText::font)));
    form.integer(
        Tr::tr("Font size"), shared(&ObjectText::pixelSize), step, [changer](const Project& project, int size) {
            return changer(project,
                           [size](Object& object) { object.text.pixelSize = std::clamp(size, 1, limits::imageSide); });
        });
    form.color(Tr::tr("Colour"), shared(&ObjectText::color), step,
               [changer](const Project& project, std::optional<Color> color) {
                   return changer(project, [color](Object& object) { object.text.color = color.value_or(white); });
               });
    form.flag(Tr::tr("Wrap"), shared(&ObjectText::wrap), step, setting(changer, part(&ObjectText::wrap)));
}

void addPlacement(Form& form, const Objects& objects, const Changer<Object>& changer)
{
    for (const int axis : {0, 1})
        form.number(axis == 0 ? "X" : "Y",
                    common(objects, [axis](const Object* object) { return object->position[axis]; }),
                    Tr::tr("Move objects"),
                    setting(changer, [axis](Object& object) -> double& { return object.position[axis]; }));
    if (std::ranges::all_of(objects, &Object::hasBox))
        form.pair(Tr::tr("Size"), common(objects, &Object::size), Tr::tr("Resize objects"),
                  [changer](const Project& project, Vec size) {
                      return changer(project, [size](Object& object) { object.size = glm::max(size, Vec(0)); });
                  });
    form.number(Tr::tr("Rotation"), common(objects, &Object::rotation), Tr::tr("Rotate objects"),
                [changer](const Project& project, double degrees) {
                    return changer(project, [degrees](Object& object) { rotateTo(object, degrees); });
                });
    form.flag(Tr::tr("Visible"), common(objects, &Object::visible), Tr::tr("Show or hide objects"),
              setting(changer, &Object::visible));
}

} // namespace

void addObjectFields(Form& form, EditorContext& editor)
{
    const Objects objects = editor.selection.objects();
    const Settings& settings = *editor.document.project().settings;
    const Changer<Object> changer = [room = editor.selection.placed()->room,
                                     ids = editor.selection.objectIds()](const Project& project, const auto& change) {
        return changeObjects(project, room, ids, change);
    };
    std::vector<std::string> classes;
    for (const auto& [name, kind] : settings.allClasses())
        classes.push_back(name);
    form.heading(objects.size() == 1 ? Tr::tr("Object") : Tr::tr("%1 objects").with(objects.size()));
    form.text(Tr::tr("Name"), common(objects, &Object::name), Tr::tr("Rename objects"),
              setting(changer, &Object::name));
    form.name(Tr::tr("Class"), common(objects, &Object::className), classes, Tr::tr("Change the class"),
              setting(changer, &Object::className));
    if (common(objects, &Object::shape) == Shape::Text)
        addText(form, objects, changer);

    std::vector<Properties> owners(objects.size());
    std::ranges::transform(objects, owners.begin(), &Object::properties);
    const auto room = editor.view.resolved(*editor.selection.placed());
    const std::optional<std::string> className =
        common(objects, [&](const Object* object) { return room->classOf(*object); });
    ObjectClass kind = className && settings.classNamed(*className) ? *settings.classNamed(*className) : ObjectClass();
    for (const auto& addFields : editor.contributions.objectFields)
        addFields(kind.fields);
    addProperties(form, editor, Tr::tr("Properties"), owners, &kind,
                  [changer](const Project& project, const auto& change) {
                      return changer(project, [&](Object& object) { change(object.properties); });
                  });
    for (const auto& addSection : editor.contributions.objectSections)
        addSection(form);
    form.heading(Tr::tr("Placement"));
    addPlacement(form, objects, changer);
}

} // namespace rw::editor
