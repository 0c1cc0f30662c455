#include "core/base/limits.h"
#include "core/edit/object_edits.h"
#include "core/edit/reshaping.h"
#include "editor/panels/property_fields.h"
#include "editor/shell/workspace.h"

#include <glm/common.hpp>

namespace rw::editor {
namespace {

using Objects = std::vector<const Object*>;

void addText(Form& form, const Objects& objects, const Changer<Object>& changer)
{
    const std::string step = "Change the text";
    const auto part = [](auto member) { return [member](auto& object) -> auto& { return object.text.*member; }; };
    const auto shared = [&](auto member) {
        return common(objects, [member](const Object* object) { return object->text.*member; });
    };
    form.text("Text", shared(&ObjectText::content), step, setting(changer, part(&ObjectText::content)));
    form.text("Font", shared(&ObjectText::font), step, setting(changer, part(&ObjectText::font)));
    form.integer("Font size", shared(&ObjectText::pixelSize), step, [changer](const Project& project, int size) {
        return changer(project,
                       [size](Object& object) { object.text.pixelSize = std::clamp(size, 1, limits::imageSide); });
    });
    form.color("Colour", shared(&ObjectText::color), step,
               [changer](const Project& project, std::optional<Color> color) {
                   return changer(project, [color](Object& object) { object.text.color = color.value_or(white); });
               });
    form.flag("Wrap", shared(&ObjectText::wrap), step, setting(changer, part(&ObjectText::wrap)));
}

void addPlacement(Form& form, const Objects& objects, const Changer<Object>& changer)
{
    for (const int axis : {0, 1})
        form.number(axis == 0 ? "X" : "Y",
                    common(objects, [axis](const Object* object) { return object->position[axis]; }), "Move objects",
                    setting(changer, [axis](Object& object) -> double& { return object.position[axis]; }));
    if (std::ranges::all_of(objects, &Object::hasBox))
        form.pair("Size", common(objects, &Object::size), "Resize objects",
                  [changer](const Project& project, Vec size) {
                      return changer(project, [size](Object& object) { object.size = glm::max(size, Vec(0)); });
                  });
    form.number("Rotation", common(objects, &Object::rotation), "Rotate objects",
                [changer](const Project& project, double degrees) {
                    return changer(project, [degrees](Object& object) { rotateTo(object, degrees); });
                });
    form.flag("Visible", common(objects, &Object::visible), "Show or hide objects", setting(changer, &Object::visible));
}

} // namespace

void addObjectFields(Form& form, Workspace& app)
{
    const Objects objects = app.inRoom.objects();
    const Settings& settings = *app.document.project().settings;
    const Changer<Object> changer = [room = app.view.selected()->room,
                                     ids = app.inRoom.objectIds()](const Project& project, const auto& change) {
        return changeObjects(project, room, ids, change);
    };
    std::vector<std::string> classes;
    for (const auto& [name, kind] : settings.allClasses())
        classes.push_back(name);
    form.heading(objects.size() == 1 ? "Object" : QString("%1 objects").arg(objects.size()));
    form.text("Name", common(objects, &Object::name), "Rename objects", setting(changer, &Object::name));
    form.name("Class", common(objects, &Object::className), classes, "Change the class",
              setting(changer, &Object::className));
    if (common(objects, &Object::shape) == Shape::Text)
        addText(form, objects, changer);

    std::vector<Properties> owners(objects.size());
    std::ranges::transform(objects, owners.begin(), &Object::properties);
    const auto room = app.view.resolved(*app.view.selected());
    const std::optional<std::string> className =
        common(objects, [&](const Object* object) { return room->classOf(*object); });
    addProperties(form, app, "Properties", owners, className ? settings.classNamed(*className) : nullptr,
                  [changer](const Project& project, const auto& change) {
                      return changer(project, [&](Object& object) { change(object.properties); });
                  });
    form.heading("Placement");
    addPlacement(form, objects, changer);
}

} // namespace rw::editor
