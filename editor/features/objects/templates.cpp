#include "core/edit/template_edits.h"
#include "core/resolve/prefabs.h"
#include "editor/features/objects/new_objects.h"
#include "editor/features/objects/object_parts.h"
#include "editor/viewport/object_picking.h"

/// Making, placing and changing templates and prefabs.
namespace rw::editor {
namespace {

/// Carries an instance under the mouse until a click puts it down.
class InstanceGesture : public Tool {
public:
    InstanceGesture(const ToolContext& context, Object instance) : Tool(context), m_instance(std::move(instance)) {}

    bool press(const PointerEvent& pointer) override
    {
        m_pressed = toBox(m_context.selection.placed()->bounds).contains(pointer.scene);
        drag(pointer);
        return m_pressed;
    }

    void drag(const PointerEvent& pointer) override { m_instance = placedAt(pointer); }
    bool goesOn() const override { return !m_pressed; }

    void release() override
    {
        m_instance.id = IdSource::random().next();
        commitObject(m_context, m_instance);
    }

    QString hint() const override
    {
        return Tr::tr("Click to place %1  ·  Esc cancels").with(m_instance.templateName + m_instance.prefab);
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        if (hovered && m_context.selection.isEditing())
            drawObjectGhost(overlay, m_context, placedAt({*hovered}), originForNewObjects(m_context));
    }

private:
    Object placedAt(const PointerEvent& pointer) const
    {
        Object placed = m_instance;
        const Vec corner = pointer.scene - originForNewObjects(m_context) - placed.size / 2.0;
        const Vec tile(m_context.selection.room()->tileSize);
        placed.position =
            (placed.prefab.empty() ? snapped(m_context, corner, pointer.modifiers) : Vec(rounded(corner / tile)) * tile)
            - placed.localBox().origin();
        return placed;
    }

    Object m_instance;
    bool m_pressed = false;
};

Row instanceRow(EditorContext& editor, const std::string& name, const Object& instance)
{
    const auto takeUp = [&editor, instance] {
        if (!editor.isEditingRoom() || editor.selection.placed()->room == instance.prefab)
            return editor.messages.refuse(Tr::tr("open the room that it is to go in first"));
        editor.viewport.tools.choose(ToolGroup::Objects);
        editor.viewport.tools.hold(std::make_unique<InstanceGesture>(editor.viewport.tools.context(), instance));
    };
    return {.look = {.label = toQt(name),
                     .detail = instance.prefab.empty() ? Tr::tr("template") : Tr::tr("prefab"),
                     .iconName = instance.prefab.empty() ? "duplicate" : "room"},
            .click = takeUp};
}

void addInstanceFields(Form& form, EditorContext& editor)
{
    const Object& object = *editor.selection.objects().front();
    const auto running = [&editor](const char* action) {
        return [&editor, action] { editor.actions.named(action)->trigger(); };
    };
    if (object.prefab.empty()) {
        form.heading(Tr::tr("Template %1").with(object.templateName));
        form.button("", Tr::tr("Update the Template"), running("object.updateTemplate"));
        form.button("", Tr::tr("Reset to the Template"), running("object.reset"));
    } else {
        form.heading(Tr::tr("Prefab %1").with(object.prefab));
        form.button("", Tr::tr("Edit the Prefab"),
                    [&editor, name = object.prefab] { editor.navigator.reveal(Subject{Subject::Kind::Room, name}); });
    }
    form.button("", object.prefab.empty() ? Tr::tr("Detach") : Tr::tr("Unpack"), running("object.detach"));
}

} // namespace

std::vector<Row> templateRows(EditorContext& editor)
{
    std::vector<Row> rows;
    const Project& project = editor.document.project();
    for (const auto& [name, source] : project.settings->templates) {
        rows.emplace_back(instanceRow(editor, name, instanceOfTemplate(name, source))).menu = [&editor, own = name] {
            return std::vector{menuRow(Tr::tr("Delete the Template"), [&editor, own] {
                editor.document.apply(Tr::tr("Delete %1").with(own), removeTemplate(editor.document.committed(), own));
            })};
        };
    }
    for (const auto& [name, room] : project.rooms) {
        if (!isPrefab(*room))
            continue;
        Row& row = rows.emplace_back(instanceRow(editor, name, instanceOfPrefab(*room)));
        row.look.buttons = {"pencil"};
        row.look.tips = {Tr::tr("Edit the Prefab")};
        row.pressButton = [&editor, own = name](int) { editor.navigator.reveal(Subject{Subject::Kind::Room, own}); };
    }
    return rows;
}

void addTemplates(Registrar& add, EditorContext& editor)
{
    const Needs need(editor);
    Document& document = editor.document;
    Selection& selection = editor.selection;
    const auto isInstance = [&selection] {
        return std::ranges::any_of(selection.objects(), [](const Object* object) {
            return !object->templateName.empty() || !object->prefab.empty();
        });
    };
    const auto newTemplate = [&] {
        editor.messages.prompt(Tr::tr("New template, named:"), toQt(selection.objects().front()->label()),
                               [&](const std::string& name) {
                                   document.apply(Tr::tr("New template %1").with(name),
                                                  makeTemplate(document.committed(), selection.placed()->room,
                                                               selection.objects().front()->id, name));
                               });
    };
    const auto newPrefab = [&] {
        editor.messages.prompt(Tr::tr("New prefab, named:"), "prefab", [&](const std::string& name) {
            IdSource ids = IdSource::random();
            if (document.apply(
                    Tr::tr("New prefab %1").with(name),
                    makePrefab(document.committed(), selection.placed()->room, selection.region(), name, ids)))
                selection.clearContents();
        });
    };
    const auto editing = [&](const QString& step, auto edit) {
        return [&document, &selection, step, edit] {
            document.apply(step, edit(document.committed(), selection.placed()->room, selection.objectIds()));
        };
    };
    const auto update = [](const Project& project, const std::string& room, const std::vector<Id>& ids) {
        return updateTemplate(project, room, ids.front());
    };
    const Requirement one = need.editedRoom && Requirement(Tr::tr("Select one object first"), [&selection] {
                                return selection.objects().size() == 1;
                            });
    const Requirement instance(Tr::tr("Select an instance of a template or prefab first"), isInstance);
    add.actions(
        {Menu::Room, 35, Tr::tr("Objects")},
        {{"object.makeTemplate", Tr::tr("Make a Template…"), "", {}, newTemplate, one},
         {"object.makePrefab",
          Tr::tr("Make a Prefab of the Selected Cells…"),
          "",
          {},
          newPrefab,
          need.editedRoom
              && Requirement(Tr::tr("Select a rectangle first"), [&selection] { return !selection.cells().empty(); })},
         {"object.updateTemplate",
          Tr::tr("Update the Template from This Instance"),
          "",
          {},
          editing(Tr::tr("Update a template"), update),
          one && instance},
         {"object.reset",
          Tr::tr("Reset to the Template"),
          "",
          {},
          editing(Tr::tr("Reset instances"), resetInstances),
          need.editedRoom && instance},
         {"object.detach",
          Tr::tr("Detach or Unpack Instances"),
          "",
          {},
          editing(Tr::tr("Detach instances"), detachInstances),
          need.editedRoom && instance}});
    add.inspector({11,
                   [isInstance](const Selection& chosen) {
                       return chosen.kind() == Selection::Kind::Objects && chosen.objects().size() == 1 && isInstance();
                   },
                   [&editor](Form& form) { addInstanceFields(form, editor); }});
}

} // namespace rw::editor
