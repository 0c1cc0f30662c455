#include "core/render/qt_types.h"
#include "editor/features/play/play_parts.h"
#include "editor/ui/tr.h"
#include "runtime-preview/engine/engine.h"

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
        rows.push_back({.look = {.label = lineOf(logged->event),
                                 .detail = QString::number(logged->frame),
                                 .iconName = logged->event["type"] == "log" ? "warning" : ""},
                        .click = [&play, frame = logged->frame + 1] {
                            if (play.isPlaying())
                                play.stepBy(frame - play.frame());
                        }});
    }
    return rows;
}

std::vector<Row> flagRows(const PlaySession& play)
{
    std::vector<Row> rows;
    if (!play.isPlaying())
        return rows;
    const runtime::State& state = play.engine()->state();
    const auto add = [&](QAnyStringView name, QAnyStringView value) {
        rows.push_back({.look = {.label = name.toString(), .detail = value.toString()}});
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
            if (play.isPlaying())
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
    return rows;
}

} // namespace rw::editor
