#include "editor/features/play/playtest_page.h"

#include "core/base/text.h"
#include "core/model/names.h"
#include "editor/features/play/plan_step_fields.h"
#include "editor/features/play/play_parts.h"
#include "editor/ui/tr.h"
#include "runtime-preview/gameplay/start.h"

namespace rw::editor {
PlaytestPage::PlaytestPage(EditorContext& editor, const PlaytestRunner& playtests, const std::string& nameOrId)
    : TabPage(editor), m_playtests(playtests)
{
    if (const Playtest* found = withNameOrId(project().playtests, nameOrId))
        m_id = found->id;
    connect(&playtests, &PlaytestRunner::changed, this, &TabPage::update);
}

QString PlaytestPage::title() const
{
    return withNameOrId(project().playtests, name()) ? toQt(own().name) : QString();
}

QString PlaytestPage::hint() const
{
    return Tr::tr(
        "Targets are actors and objects by their names; a position is in pixels, in the room if one is named");
}

std::vector<Row> PlaytestPage::buttons()
{
    std::vector<Row> rows{button(Tr::tr("Watch"), [this] { watchPlaytest(m_editor, m_playtests, Playtest(own())); })};
    for (const auto& [caption, type] : {std::pair(Tr::tr("Go To"), "MOVE_TO"),
                                        {Tr::tr("Move"), "MOVE_DIRECTION"},
                                        {Tr::tr("Attack"), "ATTACK"},
                                        {Tr::tr("Pick Up"), "PICK_UP"},
                                        {Tr::tr("Wait"), "WAIT"}}) {
        const auto add = [this, action = newAction(type)] {
            m_chosen = std::min(m_chosen + 1, own().plan.items().size());
            apply(Tr::tr("Add a step"), withActions([&](std::vector<Json>& actions) {
                      actions.insert(actions.begin() + static_cast<std::ptrdiff_t>(m_chosen), action);
                  }));
        };
        if (own().plan.isArray())
            rows.push_back(button(QString("+ ") + caption, add));
    }
    rows.push_back(button(Tr::tr("Delete"), [this] {
        Project without = project();
        without.playtests = without.playtests.without(own().name);
        apply(Tr::tr("Delete playtest %1").with(own().name), without);
    }));
    return rows;
}

QString PlaytestPage::outcome() const
{
    const PlaytestRunner::Outcome* known = m_playtests.outcomeOf(m_id);
    return known ? Tr::tr("It %1").with(known->text) : Tr::tr("Running…");
}

QString PlaytestPage::note() const
{
    if (title().isEmpty())
        return {};
    return !own().plan.isArray() ? Tr::tr("This is recorded input. To change it, watch it, take over with the keys at "
                                          "any frame, and save that run.")
           : own().plan.empty()  ? Tr::tr("Add steps with the buttons above. They drive the player, one after another.")
                                 : "";
}

void PlaytestPage::addFields(Form& form)
{
    const Playtest& playtest = own();
    const QString step = Tr::tr("Change %1").with(playtest.name);
    if (m_chosen < playtest.plan.items().size())
        addChosenAction(form);
    form.heading(Tr::tr("Playtest"));
    form.text(Tr::tr("Name"), playtest.name, Tr::tr("Rename %1").with(playtest.name),
              [playtest](Project without, const std::string& name) {
                  without.playtests = without.playtests.without(playtest.name);
                  Playtest renamed = playtest;
                  renamed.name = name;
                  return checkNewName("playtest", name, without.playtests).map([&] { return without.with(renamed); });
              });
    const Subject subject = runtime::subjectOf(playtest);
    form.fact(Tr::tr("Plays"), Tr::tr("the %1 %2").with(subjectWords.of(subject.kind), subject.name));
    form.fact(Tr::tr("From"), playtest.position ? Tr::tr("%1, at %2, %3")
                                                      .with(playtest.room, fmt::format("{:.0f}", playtest.position->x),
                                                            fmt::format("{:.0f}", playtest.position->y))
                                                : Tr::tr("the start"));
    form.integer(Tr::tr("Seed"), playtest.seed, step, setting(changer(), &Playtest::seed));
    if (playtest.plan.isArray())
        form.integer(Tr::tr("Frame limit"), playtest.frameLimit, step,
                     [set = setting(changer(), &Playtest::frameLimit)](const Project& before, int limit) {
                         return set(before, std::clamp(limit, 1, mostFrames));
                     });
    form.heading(Tr::tr("Objective"));
    addObjectiveFields(form, Tr::tr("Passes on"), playtest.objective, "win", setting(changer(), &Playtest::objective));
    addObjectiveFields(form, Tr::tr("Fails on"), playtest.loss, Tr::tr("(only losing)").toStdString(),
                       setting(changer(), &Playtest::loss));
}

std::vector<Row> PlaytestPage::stepRows()
{
    std::vector<Row> rows;
    for (const Json& step : own().plan.items())
        rows.push_back({.look = {.label = Phrase("%1.  %2").with(rows.size() + 1, actionText(step)),
                                 .selected = rows.size() == m_chosen},
                        .click = [this, index = rows.size()] { m_chosen = index; }});
    return rows;
}

Changer<Playtest> PlaytestPage::changer() const
{
    return [id = m_id](const Project& before, const auto& change) -> Result<Project> {
        Playtest playtest = *withNameOrId(before.playtests, id.text());
        change(playtest);
        return before.with(std::move(playtest));
    };
}

Result<Project> PlaytestPage::withActions(const std::function<void(std::vector<Json>&)>& change) const
{
    return changer()(m_editor.document.committed(), [&](Playtest& playtest) {
        std::vector<Json> actions(playtest.plan.items().begin(), playtest.plan.items().end());
        change(actions);
        playtest.plan = Json::array();
        for (Json& action : actions)
            playtest.plan.push(std::move(action));
    });
}

void PlaytestPage::addChosenAction(Form& form)
{
    const std::size_t index = m_chosen;
    form.heading(Tr::tr("Step %1").with(index + 1));
    for (const std::size_t to : {index - 1, index + 1}) {
        if (to < own().plan.items().size())
            form.addIcon(to < index ? "up" : "down", [this, index, to] {
                m_chosen = to;
                apply(Tr::tr("Move a step"),
                      withActions([&](std::vector<Json>& actions) { std::swap(actions[index], actions[to]); }));
            });
    }
    form.addIcon("close", [this, index] {
        apply(Tr::tr("Remove a step"), withActions([&](std::vector<Json>& actions) {
                  actions.erase(actions.begin() + static_cast<std::ptrdiff_t>(index));
              }));
    });
    addActionFields(form, own().plan.items()[index], [this, index](const Project&, const Json& action) {
        return withActions([&](std::vector<Json>& actions) { actions[index] = action; });
    });
}

} // namespace rw::editor
