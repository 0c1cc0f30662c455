#include "core/edit/registry_edits.h"
#include "core/edit/script_edits.h"
#include "core/registry/game_tables.h"
#include "core/render/qt_types.h"
#include "editor/features/scripts/script_parts.h"
#include "editor/ui/tr.h"
#include "runtime-preview/gameplay/event_commands.h"
#include "runtime-preview/gameplay/game_problems.h"

namespace rw::editor {

namespace {

using runtime::CommandDefinition;
using Commands = std::vector<Json>;

/// The commands of one event, as rows.
class CommandForm {
public:
    CommandForm(Form& form, EditorContext& editor, std::string event, const Json& commands)
        : m_form(form),
          m_editor(editor),
          m_event(std::move(event)),
          m_commands(commands.items().begin(), commands.items().end())
    {
    }

    void addAll()
    {
        for (std::size_t index = 0; index < m_commands.size(); ++index)
            addCommand(index);
        m_form.text(
            "", Tr::tr("Add a command").toStdString(), step(),
            [edit = editing()](const Project& project, const std::string& title) {
                return edit(project, [&](Commands& commands) { commands.push_back(newCommand(title)); });
            },
            titles());
    }

private:
    static QStringList titles()
    {
        QStringList all;
        for (const CommandDefinition& definition : runtime::commandDefinitions())
            all.append(toQt(definition.title));
        return all;
    }

    static Json newCommand(const std::string& title)
    {
        const auto found = std::ranges::find(runtime::commandDefinitions(), title, &CommandDefinition::title);
        const CommandDefinition& definition =
            found == runtime::commandDefinitions().end() ? runtime::commandDefinitions().front() : *found;
        Json command = Json::array().push(definition.name);
        return definition.arguments.empty() ? command : command.push("");
    }

    QString step() const { return Tr::tr("Change the event %1").with(m_event); }

    Changer<Commands> editing() const
    {
        return [event = m_event, before = m_commands](const Project& project, const auto& change) {
            Commands commands = before;
            change(commands);
            IdSource ids = IdSource::random();
            return withEventCommands(project, event, Json::array().setItems(std::move(commands)), ids);
        };
    }

    void addButton(const QString& icon, std::function<void(Commands&)> change)
    {
        m_form.addIcon(icon, m_form.applying(step(), [edit = editing(), change = std::move(change)](
                                                         const Project& project) { return edit(project, change); }));
    }

    void addCommand(std::size_t index)
    {
        const CommandDefinition* definition = runtime::definitionOf(m_commands[index]);
        const std::string title = definition ? std::string(definition->title) : toText(m_commands[index]);
        m_form.text(
            Tr::tr("Step %1").with(index + 1), title, step(),
            [edit = editing(), index, title](const Project& project, const std::string& chosen) {
                return chosen == title
                           ? Result<Project>(project)
                           : edit(project, [&](Commands& commands) { commands[index] = newCommand(chosen); });
            },
            titles());
        if (index > 0)
            addButton("up", [index](Commands& commands) { std::swap(commands[index], commands[index - 1]); });
        addButton("close", [index](Commands& commands) {
            commands.erase(commands.begin() + static_cast<std::ptrdiff_t>(index));
        });
        if (!definition)
            return m_form.fault(Tr::tr("There is no such command."));
        const std::size_t first = m_form.size();
        for (std::size_t argument = 0; argument < definition->arguments.size(); ++argument)
            addArgument(index, argument, definition->arguments[argument]);
        m_form.indentFrom(first);
    }

    std::vector<std::string> choicesOfArgument(CommandDefinition::Takes takes) const
    {
        using enum CommandDefinition::Takes;
        const Project& project = m_editor.document.project();
        return takes == Item      ? keysOfRegistry(project, "Items")
               : takes == Quest   ? keysOfRegistry(project, "Quests")
               : takes == Ability ? runtime::abilitiesOf(project)
               : takes == Sound   ? runtime::soundsOf(project)
               : takes == Room    ? namesOf(project.rooms)
                                  : std::vector<std::string>();
    }

    void addArgument(std::size_t index, std::size_t place, const CommandDefinition::Argument& argument)
    {
        const std::string value = runtime::commandArgument(m_commands[index], place);
        const auto set = [edit = editing(), index, place](const Project& project, const std::string& text) {
            return edit(project, [&](Commands& commands) {
                while (commands[index].items().size() < place + 2)
                    commands[index].push("");
                commands[index].editItems()[place + 1] = text;
            });
        };
        if (const std::vector<std::string> choices = choicesOfArgument(argument.takes); !choices.empty())
            return m_form.name(toQt(argument.title), value, choices, step(), set);
        m_form.text(toQt(argument.title), value, step(), set);
        if (argument.title == "Line")
            m_form.last().look.control = "paragraph";
        if (argument.takes != CommandDefinition::Takes::Event || value.empty())
            return;
        if (rowOfEvent(m_editor.document.project(), value))
            m_form.addIcon("right", [&tabs = m_editor.tabs, value] { tabs.show("event", value); });
        else
            addEventFields(m_form, m_editor, value);
    }

    Form& m_form;
    EditorContext& m_editor;
    std::string m_event;
    Commands m_commands;
};

} // namespace

std::vector<std::string> keysOfRegistry(const Project& project, const std::string& registry)
{
    std::vector<std::string> keys;
    const Registry* own = project.registry(registry);
    for (std::size_t row = 0; own && !own->table.columns().empty() && row < own->table.rows.size(); ++row)
        keys.push_back(own->table.cell(row, 0).text());
    return keys;
}

void addEventFields(Form& form, EditorContext& editor, const std::string& event)
{
    const Project& project = editor.document.project();
    const std::optional<std::size_t> row = rowOfEvent(project, event);
    if (!row) {
        form.fault(Tr::tr("There is no event '%1' yet.").with(event));
        return form.button("", Tr::tr("Make the Event"),
                           form.applying(Tr::tr("New event %1").with(event), [event](const Project& before) {
                               IdSource ids = IdSource::random();
                               return withEventCommands(before, event, Json::array(), ids);
                           }));
    }
    const Table& table = project.registry(eventsTable)->table;
    form.heading(Tr::tr("Event %1").with(event));
    form.addIcon("right",
                 [&navigator = editor.navigator, place = CellLocation{eventsTable, *row}] { navigator.reveal(place); });
    if (const std::optional<std::size_t> column = table.findColumn("condition"))
        form.text(Tr::tr("Only if"), table.cell(*row, *column).text(), Tr::tr("Change the event %1").with(event),
                  [row, column](const Project& before, const std::string& condition) {
                      return setCell(before, eventsTable, *row, *column, condition.empty() ? Json() : Json(condition));
                  });
    const std::optional<std::size_t> script = table.findColumn("script");
    if (const Json commands = script ? table.cell(*row, *script) : Json(); commands.isNull() || commands.isArray())
        CommandForm(form, editor, event, commands).addAll();
    else
        form.fault(Tr::tr("Its script is not a list. Correct it in the table."));
}

} // namespace rw::editor
