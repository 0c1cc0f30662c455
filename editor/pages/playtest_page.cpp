#include "core/base/text.h"
#include "core/model/names.h"
#include "editor/pages/page.h"
#include "editor/pages/pages.h"
#include "editor/pages/sheet.h"
#include "editor/play/order_fields.h"
#include "editor/play/play_fields.h"
#include "editor/shell/workspace.h"
#include "runtime-preview/gameplay/start.h"

namespace rw::editor {
namespace {

class PlaytestPage : public Page {
public:
    PlaytestPage(Workspace& app, Id id) : Page(app), m_id(id) {}

    std::string key() const override { return "playtest " + m_id.text(); }
    QString title() const override { return withId(project().playtests, m_id) ? toQt(own().name) : QString(); }
    QString icon() const override { return "playtest"; }
    QString hint() const override
    {
        return "Targets are actors and objects by their names; a position is in pixels, in the room if one is named";
    }

    std::vector<Row> buttons() override
    {
        std::vector<Row> rows{button("Watch", [this] { watchPlaytest(m_app, Playtest(own())); })};
        for (const auto& [caption, type] : {std::pair("Go To", "MOVE_TO"),
                                            {"Move", "MOVE_DIRECTION"},
                                            {"Attack", "ATTACK"},
                                            {"Pick Up", "PICK_UP"},
                                            {"Wait", "WAIT"}}) {
            const auto add = [this, action = newAction(type)] {
                m_chosen = std::min(m_chosen + 1, own().plan.items().size());
                apply("Add an action", withActions([&](std::vector<Json>& actions) {
                          actions.insert(actions.begin() + static_cast<std::ptrdiff_t>(m_chosen), action);
                      }));
            };
            if (own().plan.isArray())
                rows.push_back(button(QString("+ ") + caption, add));
        }
        rows.push_back(button("Delete", [this] {
            Project without = project();
            without.playtests = without.playtests.without(own().name);
            apply("Delete playtest " + own().name, without);
        }));
        return rows;
    }

    void layOut(Sheet& sheet) override
    {
        const PlaytestWatch::Outcome* outcome = m_app.playtests.outcomeOf(m_id);
        sheet.heading(outcome ? "It " + outcome->text : "Running…");
        if (!own().plan.isArray())
            return sheet.note("This is recorded input. To change it, watch it, take over with the keys at any frame, "
                              "and save that run.");
        if (own().plan.empty())
            sheet.note("Add actions with the buttons above. They drive the player, one after another.");
        for (std::size_t index = 0; index < own().plan.items().size(); ++index) {
            const auto draw = [words = toQt(fmt::format("{}.  {}", index + 1, actionText(own().plan.items()[index]))),
                               chosen = index == m_chosen](const Easel& easel, const Box& box) {
                easel.drawCard(box, chosen);
                easel.drawText(box.moved({12, 0}), words, easel.text, Qt::AlignLeft);
            };
            sheet.add("action", {sheet.space().x, 30}, draw,
                      Sheet::onPress([this, index](const Touch&) { m_chosen = index; }));
        }
    }

    void addFields(Form& form) override
    {
        const Playtest& playtest = own();
        const std::string step = "Change " + playtest.name;
        if (m_chosen < playtest.plan.items().size())
            addChosenAction(form);
        form.heading("Playtest");
        form.text(
            "Name", playtest.name, "Rename " + playtest.name, [playtest](Project without, const std::string& name) {
                without.playtests = without.playtests.without(playtest.name);
                Playtest renamed = playtest;
                renamed.name = name;
                return checkNewName("playtest", name, without.playtests).map([&] { return without.with(renamed); });
            });
        const Subject subject = runtime::subjectOf(playtest);
        form.fact("Plays", fmt::format("the {} {}", subjectWords.of(subject.kind), subject.name));
        form.fact("From", playtest.position ? fmt::format("{}, at {:.0f}, {:.0f}", playtest.room, playtest.position->x,
                                                          playtest.position->y)
                                            : "the start");
        form.integer("Seed", playtest.seed, step, setting(changer(), &Playtest::seed));
        if (playtest.plan.isArray())
            form.integer("Frame limit", playtest.frameLimit, step,
                         [set = setting(changer(), &Playtest::frameLimit)](const Project& before, int limit) {
                             return set(before, std::clamp(limit, 1, mostFrames));
                         });
        form.heading("Objective");
        addObjectiveFields(form, "Passes on", playtest.objective, "win", setting(changer(), &Playtest::objective));
        addObjectiveFields(form, "Fails on", playtest.loss, "(only losing)", setting(changer(), &Playtest::loss));
    }

private:
    const Playtest& own() const { return *withId(project().playtests, m_id); }

    Changer<Playtest> changer() const
    {
        return [id = m_id](const Project& before, const auto& change) -> Result<Project> {
            Playtest playtest = *withId(before.playtests, id);
            change(playtest);
            return before.with(std::move(playtest));
        };
    }

    Result<Project> withActions(const std::function<void(std::vector<Json>&)>& change) const
    {
        return changer()(m_app.document.committed(), [&](Playtest& playtest) {
            std::vector<Json> actions(playtest.plan.items().begin(), playtest.plan.items().end());
            change(actions);
            playtest.plan = Json::array();
            for (Json& action : actions)
                playtest.plan.push(std::move(action));
        });
    }

    void addChosenAction(Form& form)
    {
        const std::size_t index = m_chosen;
        form.heading(QString("Action %1").arg(index + 1));
        for (const std::size_t to : {index - 1, index + 1}) {
            if (to < own().plan.items().size())
                form.addIcon(to < index ? "up" : "down", [this, index, to] {
                    m_chosen = to;
                    apply("Move an action",
                          withActions([&](std::vector<Json>& actions) { std::swap(actions[index], actions[to]); }));
                });
        }
        form.addIcon("close", [this, index] {
            apply("Remove an action", withActions([&](std::vector<Json>& actions) {
                      actions.erase(actions.begin() + static_cast<std::ptrdiff_t>(index));
                  }));
        });
        addActionFields(form, own().plan.items()[index], [this, index](const Project&, const Json& action) {
            return withActions([&](std::vector<Json>& actions) { actions[index] = action; });
        });
    }

    Id m_id;
    std::size_t m_chosen = 0;
};

} // namespace

std::shared_ptr<Page> makePlaytestPage(Workspace& app, Id playtest)
{
    return std::make_shared<PlaytestPage>(app, playtest);
}

} // namespace rw::editor
