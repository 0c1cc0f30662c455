#include "core/render/qt_types.h"
#include "editor/pages/pages.h"
#include "editor/panels/panel_rows.h"
#include "editor/play/play_fields.h"
#include "editor/shell/workspace.h"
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

std::vector<Row> playtestRows(Workspace& app)
{
    std::vector<Row> rows;
    for (const auto& entry : app.document.committed().playtests) {
        const PlaytestWatch::Outcome* outcome = app.playtests.outcomeOf(entry.second->id);
        rows.push_back(
            {.look = {.label = toQt(entry.first) + "  " + (outcome ? outcome->text : "is running"),
                      .iconName = !outcome          ? "playtest"
                                  : outcome->passed ? "check"
                                                    : "error",
                      .buttons = {"pencil"},
                      .tips = {"Edit the Playtest"}},
             .click = [&app, playtest = entry.second] { watchPlaytest(app, *playtest); },
             .pressButton = [&app, id = entry.second->id](int) { app.tabs.showPage(makePlaytestPage(app, id)); }});
    }
    return rows;
}

std::vector<Row> eventRows(Workspace& app)
{
    std::vector<Row> rows;
    for (const Error& fault : app.play.faults())
        rows.push_back({.look = {.label = toQt(fault.cause), .iconName = "warning"}});
    for (auto logged = app.play.log().rbegin(); logged != app.play.log().rend(); ++logged) {
        rows.push_back({.look = {.label = lineOf(logged->event),
                                 .detail = QString::number(logged->frame),
                                 .iconName = logged->event["type"] == "log" ? "warning" : ""},
                        .click = [&app, frame = logged->frame + 1] {
                            if (app.play.isPlaying())
                                app.play.stepBy(frame - app.play.frame());
                        }});
    }
    return rows;
}

std::vector<Row> flagRows(Workspace& app)
{
    std::vector<Row> rows;
    if (!app.play.isPlaying())
        return rows;
    const runtime::State& state = app.play.engine()->state();
    const auto add = [&](const std::string& name, const std::string& value) {
        rows.push_back({.look = {.label = toQt(name), .detail = toQt(value)}});
    };
    for (const auto& [name, value] : state.flags)
        add(name, toText(value));
    for (const auto& [id, quest] : state.quests)
        add("quest " + id, fmt::format("{}, objective {}", runtime::questWords.of(quest.status), quest.objective + 1));
    for (const std::string& key : state.keys)
        add("key " + key, "held");
    for (const auto& [slot, item] : state.equipped)
        add(slot, item);
    for (const std::string& ability : state.abilities)
        add("ability " + ability, "known");
    for (const auto& [name, value] : state.metrics)
        add(name, toText(value));
    return rows;
}

std::vector<Row> systemRows(Workspace& app)
{
    using enum runtime::SystemHealth::Status;
    std::vector<Row> rows;
    const runtime::Engine* engine = app.play.engine();
    for (std::size_t index = 0; engine && index < engine->systems().size(); ++index) {
        const runtime::SystemHealth& health = engine->healthOf(index);
        const auto reset = [&app, index] {
            if (app.play.isPlaying())
                app.play.engine()->reset(index);
            emit app.play.glanced();
        };
        Row row{.look = {.label = toQt(engine->systems()[index].id
                                       + (health.status == Healthy ? "" : ": " + health.lastFailure)),
                         .detail = health.status == Quarantined ? "Click to reset"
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
