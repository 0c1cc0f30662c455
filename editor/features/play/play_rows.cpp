#include "core/render/qt_types.h"
#include "editor/features/play/play_parts.h"
#include "editor/ui/tr.h"
#include "runtime-preview/engine/engine.h"
#include <ranges>

namespace rw::editor {
namespace {

QString lineOf(const Json& event)
{
    QString line = toQt(event["type"].text());
    for (const std::string& key : event.keys()) {
        if (key != "type" && key != "frame" && key != "at" && !key.starts_with("currentB"))
            line += toQt(fmt::format("   {} {}", key.substr(0, key.size() - (key.ends_with("Id") ? 2 : 0)),
                                     event[key].isString() ? event[key].text() : toText(event[key])));
    }
    return line;
}

/// A click goes to its frame.
Row momentRow(PlaySession& play, const PlaySession::Logged& logged, const QString& label, const QString& icon)
{
    return {.look = {.label = label, .detail = QString::number(logged.frame + 1), .iconName = icon},
            .click = [&play, frame = logged.frame + 1] {
                if (play.isPlaying())
                    play.stepBy(frame - play.frame());
            }};
}

/// Flags, quests, keys and the like, each with its value.
std::vector<std::pair<QString, QString>> progressOf(const runtime::State& state)
{
    std::vector<std::pair<QString, QString>> all;
    const auto add = [&](QAnyStringView name, QAnyStringView value) {
        all.emplace_back(name.toString(), value.toString());
    };
    for (const auto& [name, value] : state.flags)
        add(name, toText(value));
    for (const auto& [id, quest] : state.quests)
        add(Tr::tr("quest %1").with(id),
            Tr::tr("%1, objective %2").with(runtime::questWords.of(quest.status), quest.objective + 1));
    for (const std::string& key : state.keys)
        add(Tr::tr("key %1").with(key), Tr::tr("held"));
    for (const auto& [slot, item] : state.equipped)
        add(slot, item);
    for (const std::string& ability : state.abilities)
        add(Tr::tr("ability %1").with(ability), Tr::tr("known"));
    for (const auto& [name, value] : state.metrics)
        add(name, toText(value));
    const runtime::Scripted* own = state.scripts.find(0);
    for (const auto& [key, value] : own ? own->state.entries() : std::span<const runtime::Value::Entry>())
        add(Tr::tr("game.lua: %1").with(runtime::jsonOf(key).text()), runtime::textOf(value));
    return all;
}

} // namespace

std::vector<Row> playtestRows(EditorContext& editor, const PlaytestRunner& playtests)
{
    std::vector<Row> rows;
    for (const auto& entry : editor.document.committed().playtests) {
        const PlaytestRunner::Outcome* outcome = playtests.outcomeOf(entry.second->id);
        rows.push_back(
            {.look = {.label = toQt(entry.first) + "  " + (outcome ? outcome->text : Tr::tr("is running")),
                      .iconName = !outcome          ? "playtest"
                                  : outcome->passed ? "check"
                                                    : "error",
                      .buttons = {"pencil"},
                      .tips = {Tr::tr("Edit the Playtest")}},
             .click = [&editor, &playtests, playtest = entry.second] { watchPlaytest(editor, playtests, *playtest); },
             .pressButton = [&editor, id = entry.second->id](int) { editor.tabs.show("playtest", id.text()); }});
    }
    return rows;
}

std::vector<Row> eventRows(PlaySession& play)
{
    std::vector<Row> rows;
    for (const Error& fault : play.faults())
        rows.push_back({.look = {.label = toQt(fault.cause), .iconName = "warning"}});
    for (auto logged = play.log().rbegin(); logged != play.log().rend(); ++logged) {
        if (logged->event["type"] != "print")
            rows.push_back(momentRow(play, *logged, lineOf(logged->event),
                                     logged->event["type"] == "log"            ? "warning"
                                     : logged->event["type"] == "script_error" ? "error"
                                                                               : ""));
    }
    return rows;
}

std::vector<Row> consoleRows(PlaySession& play)
{
    std::vector<Row> rows;
    for (const PlaySession::Logged& logged : std::views::reverse(play.log())) {
        const Json& event = logged.event;
        if (event["type"] == "print") {
            const QString text = toQt(event["text"].text()).replace('\t', "   ").replace('\n', ' ');
            rows.push_back(momentRow(play, logged,
                                     event["asked"].isNull() ? text : toQt(event["asked"].text()) + "  →  " + text,
                                     event["failed"].isTrue() ? "warning" : ""));
        } else if (event["type"] == "log") {
            rows.push_back(momentRow(play, logged, toQt(event["message"].text()), "warning"));
        } else if (event["type"] == "script_error") {
            rows.emplace_back(momentRow(play, logged, toQt(event["message"].text()), "error")).click = [&play, event] {
                play.showFailure(event);
            };
            if (!event["state"].isNull())
                rows.emplace_back(momentRow(play, logged, "self.state = " + toQt(event["state"].text()), ""))
                    .look.indent = 1;
        }
    }
    return rows;
}

std::vector<Row> scriptRows(EditorContext& editor)
{
    using enum ConsoleLog::Line::Kind;
    std::vector<Row> rows;
    // The newest run comes first, and its failure before what it printed.
    std::deque<ConsoleLog::Line> lines;
    std::ptrdiff_t next = 0;
    for (const ConsoleLog::Line& line : editor.console.lines()) {
        next = line.kind == Asked ? 0 : next;
        lines.insert(lines.begin() + (line.kind == Failed ? std::min<std::ptrdiff_t>(next, 1) : next), line);
        ++next;
    }
    for (const ConsoleLog::Line& line : lines) {
        Row& row =
            rows.emplace_back(Row{.look = {.label = toQt(line.text).left(1000).replace('\t', "   ").replace('\n', ' '),
                                           .iconName = line.kind == Failed  ? "error"
                                                       : line.kind == Asked ? "right"
                                                                            : "",
                                           .dimmed = line.kind == Asked}});
        if (const std::optional<std::string> script = editorScripts.nameIn(line.file))
            row.click = [&editor, place = TabLocation{"tool", *script, std::to_string(line.line)}] {
                editor.navigator.reveal(place);
            };
    }
    return rows;
}

std::vector<Row> flagRows(PlaySession& play)
{
    std::vector<Row> rows;
    for (const auto& [name, value] : play.isPlaying() ? progressOf(play.engine()->state()) : progressOf({})) {
        const auto probe = [wanted = name](const runtime::State& state) {
            const auto all = progressOf(state);
            const auto found = std::ranges::find(all, wanted, &std::pair<QString, QString>::first);
            return found == all.end() ? "" : found->second.toStdString();
        };
        rows.push_back({.look = {.label = name, .detail = value},
                        .click = [&play, what = name, probe] { play.rewindToChange(what, probe); }});
    }
    return rows;
}

std::vector<Row> systemRows(PlaySession& play)
{
    using enum runtime::SystemHealth::Status;
    std::vector<Row> rows;
    const runtime::Engine* engine = play.engine();
    for (std::size_t index = 0; engine && index < engine->systems().size(); ++index) {
        const runtime::SystemHealth& health = engine->healthOf(index);
        const auto reset = [&play, index] {
            if (!play.isPlaying())
                return;
            play.release(play.engine()->systems()[index].id);
            play.engine()->reset(index);
            emit play.glanced();
        };
        Row row{.look = {.label = toQt(engine->systems()[index].id
                                       + (health.status == Healthy ? "" : ": " + health.lastFailure)),
                         .detail = health.status == Quarantined ? Tr::tr("Click to reset")
                                                                : QString::number(health.seconds * 1e6, 'f', 1) + " µs",
                         .iconName = health.status == Healthy    ? "check"
                                     : health.status == Degraded ? "warning"
                                                                 : "error"},
                .click = reset};
        rows.insert(health.status == Healthy ? rows.end() : rows.begin(), std::move(row));
    }
    for (const auto& [file, failures] : engine ? engine->state().failing : runtime::Named<runtime::Failures>()) {
        const bool isOff = failures.inARow >= runtime::Failures::quarantinedAt;
        if (gameScripts.nameIn(file))
            rows.insert(rows.begin(), {.look = {.label = toQt(failures.last),
                                                .detail = isOff ? Tr::tr("Click to reset") : "",
                                                .iconName = isOff ? "error" : "warning"},
                                       .click = [&play, failing = file] {
                                           play.release(failing);
                                           emit play.glanced();
                                       }});
    }
    return rows;
}

} // namespace rw::editor
