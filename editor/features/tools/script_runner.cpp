#include "editor/features/tools/script_runner.h"

#include "core/render/qt_types.h"
#include "editor/api/script_host.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

using tools::Parameter;

Prompt::Field fieldOf(const Parameter& parameter, const std::string& value)
{
    using enum Prompt::Field::Kind;
    Prompt::Field field{"parameter:" + toQt(parameter.name), toQt(parameter.title), Text, toQt(value)};
    field.optional = parameter.type == Parameter::Type::Text;
    if (parameter.type == Parameter::Type::Flag) {
        field.kind = Check;
        field.initial = value == "true" ? "true" : "";
    } else if (parameter.type >= Parameter::Type::Choice) {
        field.kind = Choice;
        for (const std::string& choice : parameter.choices)
            field.choices.append(toQt(choice));
        field.initial = QString::number(std::max<qsizetype>(field.choices.indexOf(toQt(value)), 0));
    }
    return field;
}

std::string valueOf(const Parameter& parameter, const QString& answer)
{
    if (parameter.type == Parameter::Type::Flag)
        return answer == "true" ? "true" : "false";
    if (parameter.type >= Parameter::Type::Choice)
        return answer.toUInt() < parameter.choices.size() ? parameter.choices[answer.toUInt()] : "";
    return answer.toStdString();
}

} // namespace

ScriptRunner::ScriptRunner(EditorContext& editor) : m_editor(editor)
{
    connect(&editor.document, &Document::stateChanged, this, &ScriptRunner::followScripts);
    connect(&editor.document, &Document::replaced, this, [this] {
        m_answers.clear();
        m_console = {};
    });
    connect(&editor.console, &ConsoleLog::lineEntered, this, [this](const QString& typed) {
        if (typed.trimmed().isEmpty())
            return;
        const std::string line = typed.toStdString();
        m_editor.console.add({ConsoleLog::Line::Kind::Asked, line});
        run(Tr::tr("Console: %1").with(typed.left(60)), [this, line](const Project& project, const tools::Host& host) {
            return m_console.run(project, line, host);
        });
    });
}

void ScriptRunner::followScripts()
{
    const Project& project = m_editor.document.committed();
    if (std::exchange(m_scripts, project.tools) != project.tools)
        m_listing.start([project](const CancelToken&) { return tools::toolsOf(project); },
                        [this](std::vector<tools::Tool> found) { offer(std::move(found)); });
}

void ScriptRunner::offer(std::vector<tools::Tool> found)
{
    if (std::exchange(m_offered, std::move(found)) == m_offered)
        return;
    const Needs need(m_editor);
    std::vector<ActionDefinition> commands;
    std::vector<ActionDefinition> generators;
    for (const tools::Tool& tool : m_offered) {
        const QString title = toQt(tool.title).simplified().left(80);
        // One that does not load stays in the menu, to say why.
        if (tool.isCommand || tool.error)
            commands.push_back({"editorScripts.run." + toQt(tool.name),
                                tool.parameters.empty() ? title : title + u'…',
                                "",
                                {},
                                [this, name = tool.name] { askAndRun(name); },
                                need.project});
        if (tool.isGenerator)
            generators.push_back({"editorScripts.generate." + toQt(tool.name),
                                  Tr::tr("Generate: %1").with(title),
                                  "random",
                                  {},
                                  [this, name = tool.name] { m_editor.tabs.show("generator", name); },
                                  need.project});
    }
    m_editor.actions.replace("editorScripts.run.", {Menu::Tools, 0}, std::move(commands));
    m_editor.actions.replace("editorScripts.generate.", {Menu::Tools, 10}, std::move(generators));
    m_editor.refresh();
}

void ScriptRunner::askAndRun(const std::string& name)
{
    const tools::Tool tool = tools::describeTool(m_editor.document.committed(), name);
    if (tool.error)
        return showFailure(*tool.error);
    Prompt form{toQt(tool.title), "", Tr::tr("Run")};
    for (const Parameter& parameter : tool.parameters) {
        const auto last = m_answers.find({name, parameter.name});
        form.fields.push_back(fieldOf(parameter, last == m_answers.end() ? parameter.initial.text() : last->second));
    }
    form.obstacle = [tool](const QStringList& answers) {
        for (qsizetype index = 0; const Parameter& parameter : tool.parameters) {
            if (const Result<Json> value = parameter.parse(valueOf(parameter, answers.value(index++))); !value)
                return toQt(value.error().cause);
        }
        return QString();
    };
    form.accept = [this, tool](const QStringList& answers) {
        std::vector<std::string> words;
        for (qsizetype index = 0; const Parameter& parameter : tool.parameters) {
            const std::string& value = m_answers[{tool.name, parameter.name}] =
                valueOf(parameter, answers.value(index++));
            words.push_back(fmt::format("{}={}", parameter.name, value));
        }
        m_editor.console.add({ConsoleLog::Line::Kind::Asked, tool.title});
        run(toQt(tool.title), [name = tool.name, words](const Project& project, const tools::Host& host) {
            return tools::runScript(project, tools::Source::of(project, name), words, host);
        });
    };
    tool.parameters.empty() ? form.accept({}) : m_editor.messages.prompt(form);
}

void ScriptRunner::run(const QString& step, Work work, std::function<void()> then)
{
    tools::Host host = scriptHostOf(m_editor);
    const auto printed = std::make_shared<bool>(false);
    host.print = [print = host.print, printed](const std::string& line) { *printed = true, print(line); };
    Project before = m_editor.document.committed();
    before.storage = m_editor.document.home() ? m_editor.document.home()->saved.storage : StorageLink();
    const auto finish = [this, step, before, printed, issues = host.issues,
                         then = std::move(then)](const Result<tools::Outcome>& outcome) {
        if (!outcome)
            return showFailure(outcome.error());
        const bool edits = outcome->project != before;
        if (edits && m_editor.document.committed() != before)
            return showFailure(
                {Tr::tr("The project's files changed while the script ran, so its edits were not kept").toStdString()});
        if (edits && !m_editor.document.apply(step, outcome->project))
            return;
        if (const Result<> written = outcome->writeIssues(issues); !written)
            return showFailure(written.error());
        if (*printed)
            m_editor.docks.show("console");
        else if (!then)
            m_editor.messages.inform(edits || !outcome->issues.empty() ? Tr::tr("Done: %1").with(step)
                                                                       : Tr::tr("Nothing was changed"));
        if (then)
            then();
    };
    m_editor.task.start(step, Task::Cancel::Allowed, [work = std::move(work), before, host, finish]() -> Task::Finish {
        return [finish, outcome = work(before, host)] { finish(outcome); };
    });
}

void ScriptRunner::showFailure(const Error& error)
{
    m_editor.console.addFailure(error);
    m_editor.docks.show("console");
    m_editor.messages.refuse(error);
}

} // namespace rw::editor
