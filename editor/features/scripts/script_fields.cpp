#include "core/edit/object_edits.h"
#include "core/edit/property_values.h"
#include "core/edit/script_edits.h"
#include "core/render/qt_types.h"
#include "core/samples/kit.h"
#include "editor/api/property_fields.h"
#include "editor/api/registrar.h"
#include "editor/features/scripts/script_parts.h"
#include "editor/ui/tr.h"
#include "runtime-preview/gameplay/game_problems.h"
#include "runtime-preview/scripting/machine.h"

namespace rw::editor {

namespace {

/// Loads each script once for each version of the project's scripts.
class LoadedScripts {
public:
    const runtime::Machine::Module& module(const Project& project, const std::string& script)
    {
        if (!m_machine || m_scripts != project.scripts)
            m_machine = std::make_unique<runtime::Machine>(m_scripts = project.scripts);
        return m_machine->module(script);
    }

private:
    ByName<Script> m_scripts;
    std::unique_ptr<runtime::Machine> m_machine;
};

/// What the selected objects have in common.
struct Behaviour {
    std::string className;
    std::string owner; ///< What its script goes by: the class, or a spawn's actor.
    std::string script;
};

std::string textOfProperty(const ResolvedRoom& room, const Object& object, std::string_view name)
{
    const Properties properties = room.propertiesOf(object);
    return findProperty(properties, name) ? findProperty(properties, name)->value.text() : "";
}

Behaviour behaviourOfSelection(EditorContext& editor)
{
    const Project& project = editor.document.project();
    const std::vector<const Object*> objects = editor.selection.objects();
    const auto room = editor.view.resolved(*editor.selection.placed());
    Behaviour own{common(objects, [&](const Object* object) { return room->classOf(*object); }).value_or("")};
    own.owner = own.className == "spawn"
                    ? common(objects, [&](const Object* object) { return textOfProperty(*room, *object, "actor"); })
                          .value_or("")
                    : own.className;
    own.script =
        common(findObjects(*editor.selection.room(), editor.selection.objectIds()), [&](const FoundObject& found) {
            return project.scriptOf(own.owner, own.className == "spawn" ? "" : found.layer->name);
        }).value_or("");
    return own;
}

Field fieldFor(const Project& project, const runtime::ScriptField& declared)
{
    const std::string& type = declared.type;
    Field field{declared.name,
                type == "number"    ? "float"
                : type == "boolean" ? "bool"
                                    : "text",
                runtime::jsonOf(declared.usual)};
    field.options = type == "sound"     ? runtime::soundsOf(project)
                    : type == "ability" ? runtime::abilitiesOf(project)
                    : type == "room"    ? namesOf(project.rooms)
                    : type == "item"    ? keysOfRegistry(project, "Items")
                                        : declared.choices;
    return field;
}

void addDeclaredFields(std::vector<Field>& fields, EditorContext& editor, LoadedScripts& scripts)
{
    const Project& project = editor.document.project();
    const Behaviour own = behaviourOfSelection(editor);
    std::vector<Field> added;
    for (const runtime::ScriptField& declared :
         own.script.empty() ? std::vector<runtime::ScriptField>() : scripts.module(project, own.script).fields)
        added.push_back(fieldFor(project, declared));
    if (own.className == "pickup")
        added.insert(added.end(), {{.name = "ability", .initial = "", .options = runtime::abilitiesOf(project)},
                                   {.name = "event", .initial = ""}});
    if (!project.sprites.empty())
        added.push_back({.name = "sprite", .initial = "", .options = namesOf(project.sprites)});
    for (Field& field : added) {
        if (std::ranges::count(fields, field.name, &Field::name) == 0)
            fields.push_back(std::move(field));
    }
    // An event that is not there yet can be named, and is then offered to be made.
    for (Field& field : fields) {
        if (field.type == "row" && field.registry == eventsTable)
            field = {.name = field.name, .initial = field.initial.isNull() ? Json("") : field.initial};
    }
}

/// One of the project's scripts, or of the kit, which is then copied in.
void addScriptChoice(Form& form, EditorContext& editor, const QString& label, ScriptOwner kind,
                     const std::string& owner, const std::string& script)
{
    static const std::string fromKit = Tr::tr("Kit: ").toStdString();
    const Project& project = editor.document.project();
    std::vector<std::string> names = namesOf(project.scripts);
    std::erase_if(names, std::not_fn(isBehaviour));
    for (const KitScript& each : kitScripts()) {
        if (!project.scripts.contains(each.name))
            names.push_back(fromKit + each.name);
    }
    form.name(
        label, script, names, Tr::tr("Change the script of %1").with(owner),
        [kind, owner](const Project& before, const std::string& chosen) -> Result<Project> {
            if (chosen.empty() && kind == ScriptOwner::Class && before.scripts.contains(owner)
                && before.scriptOf(owner) == owner)
                return failure(
                    Tr::tr("a class has the script of its own name; rename or delete %1").with(scriptFile(owner)));
            if (!chosen.starts_with(fromKit))
                return bindScript(before, kind, owner, chosen);
            const std::string name = chosen.substr(fromKit.size());
            return bindScript(withKitScript(before, name), kind, owner, name);
        });
    if (!script.empty())
        form.addIcon("pencil", [&tabs = editor.tabs, script] { tabs.show("script", script); });
}

void addEventOfObject(Form& form, EditorContext& editor, const Object& object, const std::string& field,
                      const std::string& className)
{
    const std::string event = textOfProperty(*editor.view.resolved(*editor.selection.placed()), object, field);
    if (!event.empty())
        return addEventFields(form, editor, event);
    const std::string stem =
        fmt::format("{}_{}", editor.selection.room()->name, object.name.empty() ? className : object.name);
    form.button(toQt(field), Tr::tr("Add Commands"),
                form.applying(Tr::tr("New event"),
                              [room = editor.selection.room()->name, id = object.id, field,
                               stem](const Project& before) -> Result<Project> {
                                  std::string name = stem;
                                  for (int number = 2; rowOfEvent(before, name); ++number)
                                      name = fmt::format("{}_{}", stem, number);
                                  IdSource ids = IdSource::random();
                                  RW_TRY(const Project made, withEventCommands(before, name, Json::array(), ids));
                                  return changeObjects(made, room, {id}, [&](Object& changed) {
                                      setProperty(changed.properties, {field, "text", name});
                                  });
                              }));
}

void addBehaviour(Form& form, EditorContext& editor, LoadedScripts& scripts)
{
    const Project& project = editor.document.project();
    const Behaviour own = behaviourOfSelection(editor);
    if (own.className.empty() && own.script.empty())
        return;
    form.heading(Tr::tr("Behaviour"));
    if (!own.owner.empty())
        addScriptChoice(form, editor, own.className == "spawn" ? Tr::tr("Actor's script") : Tr::tr("Class's script"),
                        ScriptOwner::Class, own.owner, own.script);
    std::set<std::string> events;
    if (own.className == "trigger" || own.className == "spawn" || own.className == "pickup")
        events.insert("event");
    const ObjectClass* kind = project.settings->classNamed(own.className);
    for (const Field& field : kind ? std::span(kind->fields) : std::span<const Field>()) {
        if (field.registry == eventsTable && field.type == "row")
            events.insert(field.name);
    }
    if (!own.script.empty()) {
        const runtime::Machine::Module& module = scripts.module(project, own.script);
        if (module.error)
            form.fault(module.error->text());
        for (const runtime::ScriptField& field : module.fields) {
            if (!field.help.empty())
                form.note(Phrase("%1: %2.").with(field.name, field.help));
            if (field.type == "event")
                events.insert(field.name);
        }
    }
    for (const std::string& field : editor.selection.objects().size() == 1 ? events : std::set<std::string>())
        addEventOfObject(form, editor, *editor.selection.objects().front(), field, own.className);
}

void addMusic(Form& form, const Project& project, const Room& room)
{
    const std::vector<std::string> sounds = runtime::soundsOf(project);
    if (sounds.empty())
        return;
    const Property* music = findProperty(room.properties, "music");
    form.heading(Tr::tr("Sound"));
    form.name(Tr::tr("Music"), music ? music->value.text() : "", sounds,
              Tr::tr("Change the music of %1").with(room.name),
              [changer = changerOf(room)](const Project& before, const std::string& cue) {
                  return changer(before, [&cue](Room& changed) {
                      if (cue.empty())
                          std::erase_if(changed.properties, [](const Property& each) { return each.name == "music"; });
                      else
                          setProperty(changed.properties, {"music", "text", cue});
                  });
              });
}

} // namespace

void addScriptInspectors(Registrar& add, EditorContext& editor)
{
    using Kind = Selection::Kind;
    auto& scripts = add.own<LoadedScripts>();
    add.objectInspector([&](std::vector<Field>& fields) { addDeclaredFields(fields, editor, scripts); },
                        [&](Form& form) { addBehaviour(form, editor, scripts); });
    const auto hasLayer = [](const Selection& now) {
        return now.kind() == Kind::Layer && now.layer()
               && (now.layer()->as<ObjectLayer>() || now.layer()->as<TileLayer>());
    };
    add.inspector({15, hasLayer, [&editor](Form& form) {
                       const std::string& layer = editor.selection.layer()->name;
                       form.heading(Tr::tr("Behaviour"));
                       addScriptChoice(form, editor, Tr::tr("Layer's script"), ScriptOwner::Layer, layer,
                                       editor.document.project().scriptOf({}, layer));
                   }});
    add.inspector({55, [](const Selection& now) { return now.kind() == Kind::Room && now.room(); },
                   [&editor](Form& form) { addMusic(form, editor.document.project(), *editor.selection.room()); }});
    add.inspector({45, [](const Selection& now) { return now.kind() == Kind::Nothing || now.hasItem("player"); },
                   [&editor](Form& form) { addGameSettings(form, editor); }});
}

} // namespace rw::editor
