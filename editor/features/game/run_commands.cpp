#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/foreign/linked.h"
#include "editor/api/property_fields.h"
#include "editor/document/paths.h"
#include "editor/features/game/game_parts.h"
#include "importers/linked/linked_game.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryFile>

/// The commands that start a game, or any other program, at what is selected.
namespace rw::editor {
namespace {

const QString trustedCommandsKey = "commands/confirmed";

class CommandRunner : public QObject {
public:
    explicit CommandRunner(EditorContext& editor) : m_editor(editor) {}

    /// The one that was run last, or else the first.
    void runUsual()
    {
        const std::vector<RunCommand>& commands = m_editor.document.project().settings->commands;
        if (commands.empty())
            return askForNew();
        const auto last = std::ranges::find(commands, m_last, &RunCommand::name);
        run(last == commands.end() ? commands.front() : *last);
    }

    /// A project may have come from anyone, so each command is shown once, on each machine.
    void run(const RunCommand& command)
    {
        const QMap<QString, QString> values = variables(command);
        if (m_editor.preferences.settings().value(trustedCommandsKey).toStringList().contains(markOf(command)))
            return start(command, values);
        const QString text =
            Tr::tr(
                "This command comes from the project's files, and can do anything that you can. It runs\n\n%1\n\nin %2")
                .with(toQt(command.line), filled(folderOf(command), values));
        m_editor.messages.confirm({Tr::tr("Run %1?").with(command.name), text, Tr::tr("Run"), [this, command, values] {
                                       trust(command);
                                       start(command, values);
                                   }});
    }

    void askForNew()
    {
        m_editor.messages.prompt(
            {Tr::tr("New run command"),
             Tr::tr("It runs in the game's folder. It can name %room, %mapfile, %x and %y in pixels, and %column and "
                    "%row: the place under the mouse, or else the room's middle."),
             Tr::tr("Add"),
             {{"commandName", Tr::tr("Name"), Prompt::Field::Kind::Text, Tr::tr("Run the game")},
              {"commandLine", Tr::tr("Command"), Prompt::Field::Kind::Text}},
             [this](const QStringList& answers) {
                 const RunCommand added{answers[0].toStdString(), answers[1].toStdString()};
                 trust(added);
                 m_editor.document.apply(Tr::tr("Add a run command"),
                                         settingsChanger()(m_editor.document.committed(), [&](Settings& settings) {
                                             settings.commands.push_back(added);
                                         }));
             }});
    }

private:
    QString markOf(const RunCommand& command) const
    {
        return toQt(
            hashOf(m_editor.document.projectFolder().string()).derive(command.line).derive(command.folder).text());
    }

    void trust(const RunCommand& command)
    {
        QSettings& settings = m_editor.preferences.settings();
        settings.setValue(trustedCommandsKey, settings.value(trustedCommandsKey).toStringList() << markOf(command));
    }

    static QString folderOf(const RunCommand& command)
    {
        return command.folder.empty() ? "%projectpath" : toQt(command.folder);
    }

    QMap<QString, QString> variables(const RunCommand& command) const
    {
        const Document& document = m_editor.document;
        const Selection& selection = m_editor.selection;
        const Path game = gameFolderOf(document.projectFolder(), document.project());
        const Path home = isLinked(command) ? (game / linkOf(command)["file"].text()).lexically_normal().parent_path()
                          : game.empty()    ? document.projectFolder()
                                            : game;
        QMap<QString, QString> values{{"projectpath", shownPath(home)}};
        const std::optional<Vec>& hovered = m_editor.viewport.tools.hovered();
        const std::vector<const SceneRoom*> under =
            hovered ? m_editor.view.scene().within(Rect::at(floored(*hovered), {1, 1}))
                    : std::vector<const SceneRoom*>();
        const std::vector<SceneRoom>& all = m_editor.view.scene().rooms;
        const SceneRoom* placed = !under.empty() && std::ranges::count(under, selection.placed()) == 0 ? under.back()
                                  : selection.placed() ? selection.placed()
                                  : all.empty()        ? nullptr
                                                       : &all.front();
        const Room* room = placed ? document.project().room(placed->room) : nullptr;
        if (!room)
            return values;
        const Point at = under.empty() ? placed->bounds.size() / 2 : floored(*hovered) - placed->bounds.origin();
        const Path source = sourceOf(document.project(), *room);
        const Path file = source.empty() ? document.projectFolder() / "rooms" / (room->name + ".room.json") : source;
        const Object* object = selection.objects().empty() ? nullptr : selection.objects().front();
        values.insert({{"room", toQt(isLinked(*room) ? linkOf(*room)["name"].text() : room->name)},
                       {"mapfile", shownPath(file)},
                       {"mappath", shownPath(file.parent_path())},
                       {"x", QString::number(at.x)},
                       {"y", QString::number(at.y)},
                       {"column", QString::number(room->geometry().cellAt(at).x)},
                       {"row", QString::number(room->geometry().cellAt(at).y)},
                       {"layername", selection.layer() ? toQt(selection.layer()->name) : ""},
                       {"objectclass", object ? toQt(object->className) : ""},
                       {"objecttype", object ? toQt(object->className) : ""},
                       {"objectid", object ? toQt(object->extras["tiled"]["id"].text()) : ""}});
        return values;
    }

    static QString filled(const QString& text, const QMap<QString, QString>& values)
    {
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match :
             QRegularExpression("%(" + values.keys().join('|') + ")").globalMatch(text)) {
            result += text.mid(done, match.capturedStart() - done) + values[match.captured(1)];
            done = match.capturedEnd();
        }
        return result + text.mid(done);
    }

    void start(const RunCommand& command, QMap<QString, QString> values)
    {
        m_last = command.name;
        if (command.savesFirst && m_editor.document.isModified())
            m_editor.actions.named("file.save")->trigger();
        // No shell sees it, and it is split first, so that a room's name is only ever text.
        QStringList words = QProcess::splitCommand(toQt(command.line));
        if (words.isEmpty() || (command.savesFirst && m_editor.document.isModified()))
            return m_editor.messages.refuse(words.isEmpty()
                                                ? Tr::tr("that command is empty")
                                                : Tr::tr("the project must be saved before that command runs"));
        values.insert("executablepath", filled(words.front(), values).section('/', 0, -2));
        for (QString& word : words)
            word = filled(word, values);
        const Path folder = Path(values["projectpath"].toStdString()) / filled(folderOf(command), values).toStdString();
        const QString program =
            words.front().contains('/') ? shownPath(folder / words.front().toStdString()) : words.front();
        // It has no owner and no pipes, so that it outlives the editor.
        auto* process = new QProcess;
        auto* errors = new QTemporaryFile(process);
        process->setStandardOutputFile(QProcess::nullDevice());
        process->setStandardErrorFile(errors->open() ? errors->fileName() : QProcess::nullDevice());
        process->setWorkingDirectory(shownPath(folder));
        connect(process, &QProcess::finished, this,
                [this, errors, name = command.name](int status, QProcess::ExitStatus how) {
                    constexpr qint64 mostBytes = 1500;
                    errors->seek(std::max<qint64>(errors->size() - mostBytes, 0));
                    if (status != 0)
                        m_editor.messages.alert((how == QProcess::CrashExit ? Tr::tr("%1 was stopped by signal %2")
                                                                            : Tr::tr("%1 ended with status %2"))
                                                    .with(name, status),
                                                {errors->readAll().toStdString()});
                });
        connect(process, &QProcess::finished, process, &QObject::deleteLater);
        process->start(program, words.mid(1));
        if (process->waitForStarted())
            return m_editor.messages.inform(Tr::tr("Started %1").with(command.name));
        process->deleteLater();
        m_editor.messages.alert(Tr::tr("%1 could not be started").with(command.name),
                                {Tr::tr("there is no program '%1' that can be run in %2")
                                     .with(words.front(), shownPath(folder))
                                     .toStdString()});
    }

    EditorContext& m_editor;
    std::string m_last;
};

void addCommandFields(Form& form, CommandRunner& runner, const std::vector<RunCommand>& commands)
{
    const QString step = Tr::tr("Change a run command");
    form.heading(Tr::tr("Run commands"));
    for (std::ptrdiff_t index = 0; index < std::ssize(commands); ++index) {
        const RunCommand& command = commands[index];
        if (isLinked(command))
            form.fact(toQt(command.name), command.line);
        else
            form.text(toQt(command.name), command.line, step,
                      setting(settingsChanger(),
                              [index](Settings& settings) -> std::string& { return settings.commands[index].line; }));
        form.addIcon("play", [&runner, command] { runner.run(command); });
        if (!isLinked(command))
            form.addIcon("close", form.applying(Tr::tr("Delete a run command"), [index](const Project& project) {
                return settingsChanger()(project, [index](Settings& settings) {
                    settings.commands.erase(settings.commands.begin() + index);
                });
            }));
    }
    form.button("", Tr::tr("Add a Command…"), [&runner] { runner.askForNew(); });
}

} // namespace

void addRunCommands(Registrar& add, EditorContext& editor)
{
    auto& runner = add.own<CommandRunner>(editor);
    const Requirement project = Needs(editor).project;
    add.actions({Menu::Play, 80},
                {{"game.run", Tr::tr("Run the Game Here"), "bolt", {"F11"}, [&runner] { runner.runUsual(); }, project},
                 {"game.newCommand", Tr::tr("New Run Command…"), "", {}, [&runner] { runner.askForNew(); }, project}});
    add.inspector({80, whenSelected({Selection::Kind::Nothing}), [&editor, &runner](Form& form) {
                       addCommandFields(form, runner, editor.document.project().settings->commands);
                   }});
}

} // namespace rw::editor
