#include "editor/panels/property_fields.h"

#include "core/base/text.h"
#include "core/edit/asset_edits.h"
#include "core/edit/class_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/property_values.h"
#include "editor/shell/workspace.h"
#include "editor/tools/object_marks.h"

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

void addReference(Form& form, Workspace& app, const QString& label, const std::optional<Json>& value,
                  const std::string& step, const JsonEdit& edit)
{
    const FoundObject target =
        value ? findObject(app.document.project(), Id::parse(value->text()).value_or(Id{})) : FoundObject{};
    const std::string caption = !value            ? "(mixed)"
                                : target.object   ? fmt::format("{} in {}", target.object->label(), target.room->name)
                                : value->isNull() ? "Choose…"
                                                  : "(gone)";
    form.button(label, toQt(caption), [&app, step, edit] {
        if (!app.isEditingRoom())
            return app.messages.inform("Open a room for editing to choose an object");
        app.tools.hold(makeReferenceGesture(app.tools.context(), [&app, step, edit](Id id) {
            app.document.apply(step, edit(app.document.committed(), id.text()));
        }));
    });
}

void addList(Form& form, Workspace& app, const QString& label, const Field& field, const std::optional<Json>& value,
             const std::string& step, const JsonEdit& edit)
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
    form.fact(label, value ? countOf(list.items().size(), "item") : "(mixed)");
    form.addIcon("plus", form.applying(step, [=](const Project& project) {
        return replacing(project, list.items().size(), emptyValueOf(item.type));
    }));
    for (std::size_t index = 0; index < list.items().size(); ++index) {
        addValue(form, app, QString("%1 %2").arg(label).arg(index + 1), item, list.items()[index], step,
                 [=](const Project& project, const Json& changed) { return replacing(project, index, changed); });
        form.last().look.indent = 1;
        form.addIcon("close", form.applying(step, [=](const Project& project) {
            return replacing(project, index, std::nullopt);
        }));
    }
}

void renameProperty(Workspace& app, const std::vector<Properties>& owners, const Changer<Properties>& changer,
                    const std::string& name)
{
    app.messages.prompt("Rename the property", toQt(name), [&app, owners, changer, name](const std::string& newName) {
        if (std::ranges::any_of(owners, [&](const Properties& each) { return findProperty(each, newName); }))
            return app.messages.refuse({fmt::format("there is already a property '{}'", newName)});
        app.document.apply("Rename " + name, changer(app.document.committed(), [&](Properties& properties) {
                               for (Property& property : properties)
                                   property.name = property.name == name ? newName : property.name;
                           }));
    });
}

} // namespace

void addValue(Form& form, Workspace& app, const QString& label, const Field& field, const std::optional<Json>& value,
              const std::string& step, const JsonEdit& edit)
{
    const std::optional<std::string> text = value ? std::optional(valueText(*value)) : std::nullopt;
    const auto typed = [type = field.type, edit](const Project& project, const std::string& words) {
        return parseValue(type, words).and_then([&](const Json& parsed) { return edit(project, parsed); });
    };
    if (field.type == "list") {
        addList(form, app, label, field, value, step, edit);
    } else if (std::ranges::count(fieldTypes, field.type) == 0 || (value && value->isObject())) {
        form.fact(label, text.value_or("(mixed)"));
    } else if (field.type == "bool") {
        form.flag(label, value ? std::optional(value->isTrue()) : std::nullopt, step,
                  [edit](const Project& project, bool on) { return edit(project, on); });
    } else if (field.type == "color") {
        form.color(label, Color::parse(text.value_or("")), step,
                   [edit](const Project& project, std::optional<Color> color) {
                       return edit(project, color ? Json(color->text()) : Json());
                   });
    } else if (field.type == "object") {
        addReference(form, app, label, value, step, edit);
    } else if (const std::vector<std::string> choices = choicesFor(app.document.project(), field); !choices.empty()) {
        form.name(label, text, choices, step, typed);
    } else {
        form.text(label, text, step, typed);
        constexpr std::size_t fitsAField = 24;
        if (field.type == "text" && text && (text->size() > fitsAField || text->find('\n') != std::string::npos))
            form.last().look.control = "paragraph";
        if (field.type == "point" && app.isEditingRoom() && !app.inRoom.objects().empty())
            form.addIcon("point", [&app, step, edit] {
                app.tools.hold(makePointGesture(app.tools.context(), [&app, step, edit](Vec point) {
                    app.document.apply(step, edit(app.document.committed(), point));
                }));
            });
    }
}

void addProperties(Form& form, Workspace& app, const QString& title, const std::vector<Properties>& owners,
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
        addValue(form, app, toQt(field.name), field, value, "Set " + field.name,
                 [changer, name = field.name, type = field.type](const Project& project, const Json& changed) {
                     return changer(project,
                                    [&](Properties& properties) { setProperty(properties, {name, type, changed}); });
                 });
        const bool ofClass = kind && kind->field(field.name);
        if (!ofClass)
            form.addIcon(
                "pencil", [&app, owners, changer, name = field.name] { renameProperty(app, owners, changer, name); },
                row);
        if (std::ranges::any_of(owners, [&](const Properties& each) { return findProperty(each, field.name); }))
            form.addIcon(ofClass ? "undo" : "close",
                         form.applying((ofClass ? "Reset " : "Remove ") + field.name,
                                       [changer, name = field.name](const Project& project) {
                                           return changer(project, [&](Properties& properties) {
                                               std::erase_if(properties,
                                                             [&](const Property& each) { return each.name == name; });
                                           });
                                       }),
                         row);
    }
    addTypeChoice(form, app, "Add a property", [&app, changer](const std::string& name, const std::string& type) {
        app.document.apply("Add " + name, changer(app.document.committed(), [&](Properties& properties) {
                               if (!findProperty(properties, name))
                                   properties.push_back({name, type, emptyValueOf(type)});
                           }));
    });
    // Their choices are part of a class's field, and a lone property has nowhere to keep them.
    form.last().look.choices.removeIf([](const QString& type) { return type == "enum" || type == "row"; });
}

void addTypeChoice(Form& form, Workspace& app, const QString& caption,
                   const std::function<void(const std::string&, const std::string&)>& chosen)
{
    QStringList types;
    for (const std::string_view type : fieldTypes)
        types.append(toQt(type));
    form.add({.look = {.detail = caption, .choices = types}, .commit = [&app, caption, chosen](const QString& type) {
                  app.messages.prompt(caption + ", named:", "",
                                      [chosen, type](const std::string& name) { chosen(name, type.toStdString()); });
              }});
}

std::vector<std::string> imagesOf(const Project& project)
{
    std::vector<std::string> files = namesOf(project.assets);
    std::erase_if(files, [](const std::string& file) { return assetTypeOf(file) != "image"; });
    return files;
}

} // namespace rw::editor
