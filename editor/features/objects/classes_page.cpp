#include "editor/features/objects/classes_page.h"

#include "core/base/text.h"
#include "core/edit/class_edits.h"
#include "core/render/tile_art.h"
#include "editor/api/property_fields.h"
#include "editor/features/objects/class_badges.h"
#include "editor/ui/tr.h"

#include <glm/common.hpp>

namespace rw::editor {
namespace {

std::string joined(const std::vector<std::string>& words)
{
    std::string all;
    for (const std::string& word : words)
        all += (all.empty() ? "" : ", ") + word;
    return all;
}

} // namespace

QString ClassesPage::title() const
{
    return m_editor.document.hasProject() ? Tr::tr("Object Classes") : "";
}

QString ClassesPage::hint() const
{
    return Tr::tr("Click a class to edit it in the inspector  ·  Place its objects from the palette's Objects tab");
}

std::vector<Row> ClassesPage::buttons()
{
    return {button(Tr::tr("New Class"), [this] {
        m_editor.messages.prompt(Tr::tr("New class, named:"), "", [this](const std::string& name) {
            m_current = name;
            apply(Tr::tr("New class %1").with(name), newClass(project(), name));
        });
    })};
}

void ClassesPage::addFields(Form& form)
{
    const ObjectClass* kind = project().settings->classNamed(m_current);
    if (!kind && m_editor.viewport.palette.namesInUse().classes().contains(m_current)) {
        form.note(Tr::tr("Objects have this class, but the project does not define it."));
        form.button("", Tr::tr("Define It"),
                    form.applying(Tr::tr("New class %1").with(m_current),
                                  [name = m_current](const Project& before) { return newClass(before, name); }));
    }
    if (!kind)
        return;
    const std::string name = m_current;
    const QString step = Tr::tr("Change class %1").with(name);
    form.heading(Tr::tr("Class"));
    if (project().settings->classes.contains(name))
        form.addIcon(builtInClasses().contains(name) ? "undo" : "trash",
                     form.applying(Tr::tr("Delete class %1").with(name),
                                   [name](const Project& before) { return removeClass(before, name); }));
    form.text(Tr::tr("Name"), name, Tr::tr("Rename %1").with(name),
              [this, name](const Project& before, const std::string& newName) {
                  Result<Project> renamed = renameClass(before, name, newName);
                  m_current = renamed ? newName : name;
                  return renamed;
              });
    form.color(Tr::tr("Colour"), kind->color, step, [this](const Project& before, std::optional<Color> color) {
        return setting(changer(), &ObjectClass::color)(before, color.value_or(ObjectClass().color));
    });
    form.name(Tr::tr("Sprite"), kind->sprite, namesOf(project().sprites), step,
              setting(changer(), &ObjectClass::sprite));
    if (!kind->sprite.empty())
        form.choice(Tr::tr("Sprite fit"), spriteFitWords, kind->fit, step, setting(changer(), &ObjectClass::fit));
    form.wholePair(Tr::tr("Size"), kind->size, step, [this](const Project& before, Size size) {
        return setting(changer(), &ObjectClass::size)(before, glm::max(size, Size(0)));
    });
    for (std::size_t index = 0; index < kind->fields.size(); ++index)
        addField(form, kind->fields[index], index);
    addTypeChoice(form, m_editor, Tr::tr("Add a field"),
                  [this, name](const std::string& field, const std::string& type) {
                      apply(Tr::tr("Add field %1").with(field), rw::addField(project(), name, field, type));
                  });
}

Changer<ObjectClass> ClassesPage::changer() const
{
    return [name = m_current](const Project& before, const auto& how) {
        return changeClass(before, name, [&](ObjectClass& kind) {
            how(kind);
            return Result<>();
        });
    };
}

std::vector<Row> ClassesPage::cards(bool builtIn)
{
    std::map<std::string, int> names = m_editor.viewport.palette.namesInUse().classes();
    for (const auto& [name, kind] : project().settings->allClasses())
        names.try_emplace(name);
    std::vector<Row> rows;
    for (const auto& [name, objects] : names) {
        const ObjectClass* kind = project().settings->classNamed(name);
        std::vector<std::string> fields;
        for (const Field& field : kind ? kind->fields : std::vector<Field>())
            fields.push_back(field.name);
        if (builtInClasses().contains(name) == builtIn)
            rows.push_back({.look = {.label = toQt(name),
                                     .detail = !kind            ? Tr::tr("not defined")
                                               : fields.empty() ? Tr::tr("no fields")
                                                                : toQt(joined(fields)),
                                     .selected = name == m_current},
                            .click = [this, chosen = name] { m_current = chosen; },
                            .drawing = drawingOfClass(m_editor, name)});
    }
    return rows;
}

void ClassesPage::addField(Form& form, const Field& field, std::size_t index) const
{
    const std::string name = m_current;
    const QString step = Tr::tr("Change field %1").with(field.name);
    const Changer<Field> each = [whole = changer(), index](const Project& before, const auto& how) {
        return whole(before, [&](ObjectClass& kind) { how(kind.fields[index]); });
    };
    QStringList types;
    for (const std::string_view type : fieldTypes)
        types.append(toQt(type));
    form.heading(toQt(field.name));
    form.addIcon("trash", form.applying(Tr::tr("Delete field %1").with(field.name),
                                        [name, old = field.name](const Project& before) {
                                            return removeField(before, name, old);
                                        }));
    form.text(Tr::tr("Field name"), field.name, Tr::tr("Rename %1").with(field.name),
              [name, old = field.name](const Project& before, const std::string& newName) {
                  return renameField(before, name, old, newName);
              });
    form.text(
        Tr::tr("Type"), field.type, step,
        [name, old = field.name](const Project& before, const std::string& type) {
            return retypeField(before, name, old, type);
        },
        types);
    types.removeAll("list");
    if (field.type == "list")
        form.text(Tr::tr("Of"), field.itemType, step, setting(each, &Field::itemType), types);
    if (field.valueType() == "row")
        form.name(Tr::tr("Registry"), field.registry, namesOf(project().registries), step,
                  setting(each, &Field::registry));
    if (field.valueType() == "enum")
        form.text(Tr::tr("Options, a, b"), joined(field.options), step,
                  [name, own = field.name](const Project& before, const std::string& typed) {
                      std::vector<std::string> options;
                      for (const std::string_view word : split(typed, ',')) {
                          if (!trimmed(word).empty())
                              options.emplace_back(trimmed(word));
                      }
                      return setOptions(before, name, own, options);
                  });
    if (field.valueType() != "object")
        addValue(form, m_editor, Tr::tr("Default"), field, field.initial, step, setting(each, &Field::initial));
}

} // namespace rw::editor
