#include "core/edit/class_edits.h"

#include "core/base/text.h"
#include "core/render/tile_art.h"
#include "editor/pages/page.h"
#include "editor/pages/pages.h"
#include "editor/panels/property_fields.h"
#include "editor/shell/workspace.h"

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

class ClassesPage : public Page {
public:
    using Page::Page;

    std::string key() const override { return "classes"; }
    QString title() const override { return "Object Classes"; }
    QString icon() const override { return "objects"; }
    QString hint() const override
    {
        return "Click a class to edit it in the inspector  ·  Place its objects from the palette's Objects tab";
    }
    void reveal(const std::string& name) override { m_current = name; }

    std::vector<Row> buttons() override
    {
        return {button("New Class", [this] {
            m_app.messages.prompt("New class, named:", "", [this](const std::string& name) {
                m_current = name;
                apply("New class " + name, newClass(project(), name));
            });
        })};
    }

    void layOut(Sheet& sheet) override
    {
        for (const bool builtIn : {false, true}) {
            sheet.heading(builtIn ? "Built in" : "This project's");
            const std::size_t before = sheet.parts().size();
            for (const auto& [name, kind] : project().settings->allClasses()) {
                if (builtInClasses().contains(name) == builtIn)
                    addCard(sheet, name, kind);
            }
            if (sheet.parts().size() == before)
                sheet.note("None yet. A class gives its objects a colour, a sprite, a size and typed fields.");
        }
    }

    void addFields(Form& form) override
    {
        const ObjectClass* kind = project().settings->classNamed(m_current);
        if (!kind)
            return;
        const std::string name = m_current;
        const std::string step = "Change class " + name;
        form.heading("Class");
        if (project().settings->classes.contains(name))
            form.addIcon(builtInClasses().contains(name) ? "undo" : "trash",
                         form.applying("Delete class " + name,
                                       [name](const Project& before) { return removeClass(before, name); }));
        form.text("Name", name, "Rename " + name, [this, name](const Project& before, const std::string& newName) {
            Result<Project> renamed = renameClass(before, name, newName);
            m_current = renamed ? newName : name;
            return renamed;
        });
        form.color("Colour", kind->color, step, [this](const Project& before, std::optional<Color> color) {
            return setting(changer(), &ObjectClass::color)(before, color.value_or(ObjectClass().color));
        });
        form.name("Sprite", kind->sprite, namesOf(project().sprites), step, setting(changer(), &ObjectClass::sprite));
        form.wholePair("Size", kind->size, step, [this](const Project& before, Size size) {
            return setting(changer(), &ObjectClass::size)(before, glm::max(size, Size(0)));
        });
        for (std::size_t index = 0; index < kind->fields.size(); ++index)
            addField(form, kind->fields[index], index);
        addTypeChoice(form, m_app, "Add a field", [this, name](const std::string& field, const std::string& type) {
            apply("Add field " + field, rw::addField(project(), name, field, type));
        });
    }

private:
    Changer<ObjectClass> changer() const
    {
        return [name = m_current](const Project& before, const auto& how) {
            return changeClass(before, name, [&](ObjectClass& kind) {
                how(kind);
                return Result<>();
            });
        };
    }

    void addCard(Sheet& sheet, const std::string& name, const ObjectClass& kind)
    {
        std::vector<std::string> fields(kind.fields.size());
        std::ranges::transform(kind.fields, fields.begin(), &Field::name);
        const auto draw = [this, name, kind, fields](const Easel& easel, const Box& box) {
            easel.drawCard(box, name == m_current);
            const Box picture = Box::at(box.origin() + 10.0, Vec(32));
            if (const SpriteSheet* sprite = project().sprite(kind.sprite.empty() ? name : kind.sprite))
                easel.drawFitted(picture,
                                 frameOf(*sprite, sprite->stillFrame(), project().assets, m_app.images, kind.color));
            else
                easel.drawIcon(picture, kind.size == Size{} ? "point" : "box", toQt(kind.color));
            easel.drawText({box.x + 52, box.y + 8, box.width - 58, 18}, toQt(name), easel.text, Qt::AlignLeft);
            easel.drawText({box.x + 52, box.y + 26, box.width - 58, 18},
                           fields.empty() ? "no fields" : toQt(joined(fields)), easel.muted, Qt::AlignLeft);
        };
        sheet.add(toQt("class:" + name), {200, 52}, draw,
                  Sheet::onPress([this, name](const Touch&) { m_current = name; }));
    }

    void addField(Form& form, const Field& field, std::size_t index) const
    {
        const std::string name = m_current;
        const std::string step = "Change field " + field.name;
        const Changer<Field> each = [whole = changer(), index](const Project& before, const auto& how) {
            return whole(before, [&](ObjectClass& kind) { how(kind.fields[index]); });
        };
        QStringList types;
        for (const std::string_view type : fieldTypes)
            types.append(toQt(type));
        form.heading(toQt(field.name));
        form.addIcon("trash",
                     form.applying("Delete field " + field.name, [name, old = field.name](const Project& before) {
                         return removeField(before, name, old);
                     }));
        form.text("Field name", field.name, "Rename " + field.name,
                  [name, old = field.name](const Project& before, const std::string& newName) {
                      return renameField(before, name, old, newName);
                  });
        form.text(
            "Type", field.type, step,
            [name, old = field.name](const Project& before, const std::string& type) {
                return retypeField(before, name, old, type);
            },
            types);
        types.removeAll("list");
        if (field.type == "list")
            form.text("Of", field.itemType, step, setting(each, &Field::itemType), types);
        if (field.valueType() == "row")
            form.name("Registry", field.registry, namesOf(project().registries), step, setting(each, &Field::registry));
        if (field.valueType() == "enum")
            form.text("Options, a, b", joined(field.options), step,
                      [name, own = field.name](const Project& before, const std::string& typed) {
                          std::vector<std::string> options;
                          for (const std::string_view word : split(typed, ',')) {
                              if (!trimmed(word).empty())
                                  options.emplace_back(trimmed(word));
                          }
                          return setOptions(before, name, own, options);
                      });
        if (field.valueType() != "object")
            addValue(form, m_app, "Default", field, field.initial, step, setting(each, &Field::initial));
    }

    std::string m_current;
};

} // namespace

std::shared_ptr<Page> makeClassesPage(Workspace& app)
{
    return std::make_shared<ClassesPage>(app);
}

} // namespace rw::editor
