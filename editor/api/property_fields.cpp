#include "editor/api/property_fields.h"

#include "core/base/text.h"
#include "core/edit/asset_edits.h"
#include "core/edit/class_edits.h"
#include "core/edit/lookup.h"
#include "core/edit/object_edits.h"
#include "core/edit/property_values.h"
#include "editor/api/editor_context.h"
#include "editor/api/field_gestures.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

using JsonEdit = Form::Edit<const Json&>;

std::vector<std::string> choicesFor(const Project& project, const Field& field)
{
    if (field.type == "file")
        return namesOf(project.assets);
    const Registry* registry = field.type == "row" ? project.registry(field.registry) : nullptr;
    if (!registry || registry->table.columns().empty())
        return field.options;
    std::vector<std::string> keys;
    keys.reserve(registry->table.rows.size());
    for (std::size_t row = 0; row < registry->table.rows.size(); ++row)
        keys.push_back(registry->table.cells(row).front().text());
    return keys;
}

void addReference(Form& form, EditorContext& editor, const QString& label, const std::optional<Json>& value,
                  const QString& step, const JsonEdit& edit)
{
    const FoundObject target =
        value ? findObject(editor.document.project(), Id::parse(value->text()).value_or(Id{})) : FoundObject{};
    const QString caption = !value          ? Tr::tr("(mixed)")
                            : target.object ? Tr::tr("%1 in %2").with(target.object->label(), target.room->name)
                                            : QString(value->isNull() ? Tr::tr("Choose…") : Tr::tr("(gone)"));
    form.button(label, caption, [&editor, step, edit] {
        if (!editor.isEditingRoom())
            return editor.messages.inform(Tr::tr("Open a room for editing to choose an object"));
        editor.viewport.tools.hold(makeReferenceGesture(editor.viewport.tools.context(), [&editor, step, edit](Id id) {
            editor.document.apply(step, edit(editor.document.committed(), id.text()));
        }));
    });
}

void addList(Form& form, EditorContext& editor, const QString& label, const Field& field,
             const std::optional<Json>& value, const QString& step, const JsonEdit& edit)
{
    const Json list = value.value_or(Json());
    // With nothing, the item is left out; past the end, it is added.
    const auto replacing = [list, edit](const Project& project, std::size_t index, const std::optional<Json>& item) {
        Json changed = Json::array();
        for (std::size_t each = 0; each <= list.items().size(); ++each) {
            if (each == index ? item.has_value() : each < list.items().size())
                changed.push(each == index ? *item : list.items()[each]);
        }
        return edit(project, changed);
    };
    Field item = field;
    item.type = field.itemType.empty() || field.itemType == "list" ? "text" : field.itemType;
    form.fact(label, value ? toQt(countOf(list.items().size(), "item")) : Tr::tr("(mixed)"));
    form.addIcon("plus", form.applying(step, [=](const Project& project) {
        return replacing(project, list.items().size(), emptyValueOf(item.type));
    }));
    for (std::size_t index = 0; index < list.items().size(); ++index) {
        addValue(form, editor, QString("%1 %2").arg(label).arg(index + 1), item, list.items()[index], step,
                 [=](const Project& project, const Json& changed) { return replacing(project, index, changed); });
        form.last().look.indent = 1;
        form.addIcon("close", form.applying(step, [=](const Project& project) {
            return replacing(project, index, std::nullopt);
        }));
    }
}

void renameProperty(EditorContext& editor, const std::vector<Properties>& owners, const Changer<Properties>& changer,
                    const std::string& name)
{
    editor.messages.prompt(
        Tr::tr("Rename the property"), toQt(name), [&editor, owners, changer, name](const std::string& newName) {
            if (std::ranges::any_of(owners, [&](const Properties& each) { return findProperty(each, newName); }))
                return editor.messages.refuse(Tr::tr("there is already a property '%1'").with(newName));
            editor.document.apply(Tr::tr("Rename %1").with(name),
                                  changer(editor.document.committed(), [&](Properties& properties) {
                                      for (Property& property : properties)
                                          property.name = property.name == name ? newName : property.name;
                                  }));
        });
}

} // namespace

void addValue(Form& form, EditorContext& editor, const QString& label, const Field& field,
              const std::optional<Json>& value, const QString& step, const JsonEdit& edit)
{
    const std::optional<std::string> text = value ? std::optional(valueText(*value)) : std::nullopt;
    const auto typed = [type = field.type, edit](const Project& project, const std::string& words) {
        return parseValue(type, words).and_then([&](const Json& parsed) { return edit(project, parsed); });
    };
    if (field.type == "list") {
        addList(form, editor, label, field, value, step, edit);
    } else if (std::ranges::count(fieldTypes, field.type) == 0 || (value && value->isObject())) {
        form.fact(label, text ? toQt(*text) : Tr::tr("(mixed)"));
    } else if (field.type == "bool") {
        form.flag(label, value ? std::optional(value->isTrue()) : std::nullopt, step,
                  [edit](const Project& project, bool on) { return edit(project, on); });
    } else if (field.type == "color") {
        form.color(label, Color::parse(text.value_or("")), step,
                   [edit](const Project& project, std::optional<Color> color) {
                       return edit(project, color ? Json(color->text()) : Json());
                   });
    } else if (field.type == "object") {
        addReference(form, editor, label, value, step, edit);
    } else if (const std::vector<std::string> choices = choicesFor(editor.document.project(), field);
               !choices.empty()) {
        form.name(label, text, choices, step, typed);
    } else {
        form.text(label, text, step, typed);
        constexpr std::size_t fitsAField = 24;
        if (field.type == "text" && text && (text->size() > fitsAField || text->find('\n') != std::string::npos))
            form.last().look.control = "paragraph";
        if (field.type == "point" && editor.isEditingRoom() && !editor.selection.objects().empty())
            form.addIcon("point", [&editor, step, edit] {
                editor.viewport.tools.hold(
                    makePointGesture(editor.viewport.tools.context(), [&editor, step, edit](Vec point) {
                        editor.document.apply(step, edit(editor.document.committed(), point));
                    }));
            });
    }
}

void addProperties(Form& form, EditorContext& editor, const QString& title, const std::vector<Properties>& owners,
                   const ObjectClass* kind, const Changer<Properties>& changer)
{
    std::vector<Field> fields = kind ? kind->fields : std::vector<Field>();
    for (const Property& property : owners.front()) {
        if (!(kind && kind->field(property.name))
            && std::ranges::all_of(owners, [&](const Properties& each) { return findProperty(each, property.name); }))
            fields.push_back({property.name, property.type});
    }
    form.heading(title);
    for (const Field& field : fields) {
        const std::optional<Json> value = common(owners, [&](const Properties& each) {
            return findProperty(each, field.name) ? findProperty(each, field.name)->value : field.initial;
        });
        const std::size_t row = form.size();
        addValue(form, editor, toQt(field.name), field, value, Tr::tr("Set %1").with(field.name),
                 [changer, name = field.name, type = field.type](const Project& project, const Json& changed) {
                     return changer(project,
                                    [&](Properties& properties) { setProperty(properties, {name, type, changed}); });
                 });
        const bool ofClass = kind && kind->field(field.name);
        const auto findAll = [&editor, name = field.name, text = valueText(value.value_or(Json()))] {
            editor.navigator.reveal(UsesLocation{ValueUse{name, text}});
        };
        if (value && !value->isNull() && field.type != "list")
            form.addMenuLine(row, Tr::tr("Find Uses of This Value"), findAll);
        if (!ofClass)
            form.addIcon(
                "pencil",
                [&editor, owners, changer, name = field.name] { renameProperty(editor, owners, changer, name); }, row);
        if (std::ranges::any_of(owners, [&](const Properties& each) { return findProperty(each, field.name); }))
            form.addIcon(ofClass ? "undo" : "close",
                         form.applying((ofClass ? Tr::tr("Reset %1") : Tr::tr("Remove %1")).with(field.name),
                                       [changer, name = field.name](const Project& project) {
                                           return changer(project, [&](Properties& properties) {
                                               std::erase_if(properties,
                                                             [&](const Property& each) { return each.name == name; });
                                           });
                                       }),
                         row);
    }
    addTypeChoice(form, editor, Tr::tr("Add a property"),
                  [&editor, changer](const std::string& name, const std::string& type) {
                      editor.document.apply(Tr::tr("Add %1").with(name),
                                            changer(editor.document.committed(), [&](Properties& properties) {
                                                if (!findProperty(properties, name))
                                                    properties.push_back({name, type, emptyValueOf(type)});
                                            }));
                  });
    // Their choices are part of a class's field, and a lone property has nowhere to keep them.
    form.last().look.choices.removeIf([](const QString& type) { return type == "enum" || type == "row"; });
}

void addTypeChoice(Form& form, EditorContext& editor, const QString& caption,
                   const std::function<void(const std::string&, const std::string&)>& chosen)
{
    QStringList types;
    for (const std::string_view type : fieldTypes)
        types.append(toQt(type));
    form.add({.look = {.detail = caption, .choices = types}, .commit = [&editor, caption, chosen](const QString& type) {
                  editor.messages.prompt(Tr::tr("%1, named:").with(caption), "",
                                         [chosen, type](const std::string& name) { chosen(name, type.toStdString()); });
              }});
}

std::vector<std::string> imagesOf(const Project& project)
{
    std::vector<std::string> files = namesOf(project.assets);
    std::erase_if(files, [](const std::string& file) { return assetTypeOf(file) != "image"; });
    return files;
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

Changer<Settings> settingsChanger()
{
    return [](const Project& project, const auto& change) -> Result<Project> {
        Settings settings = *project.settings;
        change(settings);
        return project.with(std::move(settings));
    };
}

} // namespace rw::editor
