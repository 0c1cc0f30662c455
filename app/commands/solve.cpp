#include "app/command.h"
#include "core/base/text.h"
#include "core/json/json_scanner.h"
#include "core/store/file_batch.h"
#include "core/store/project_files.h"
#include "runtime-preview/solver/solver.h"

namespace rw::app {
namespace {

Json textsOf(const auto& texts)
{
    Json list = Json::array();
    for (const auto& text : texts)
        list.push(text);
    return list;
}

Json placeJson(const runtime::Location& place)
{
    return Json::object()
        .add("room", place.room)
        .add("instance", place.key.instance)
        .addUnless("", "site", place.key.siteInstance)
        .add("cell", place.cell);
}

Json solutionAsJson(const runtime::Solution& solution)
{
    constexpr Json::Layout block = Json::Layout::Block;
    Json softlocks = Json::array(block);
    for (const runtime::Softlock& each : solution.softlocks)
        softlocks.push(placeJson(each.place)
                           .add("message", each.text())
                           .add("places", each.navNodes)
                           .add("keys", textsOf(each.keys))
                           .add("run", each.run ? parseJson(fileText(*each.run)).value() : Json()));
    Json unreachable = Json::array(block);
    for (const runtime::Unreached& each : solution.unreachable)
        unreachable.push(Json::object()
                             .add("kind", each.kind)
                             .add("name", each.name)
                             .addMissing(placeJson(each.place))
                             .add("message", each.text()));
    Json order = Json::array(block);
    for (const runtime::Milestone& each : solution.milestones)
        order.push(Json::object()
                       .add("key", each.key ? Json(*each.key) : Json())
                       .add("needs", textsOf(each.needs))
                       .add("opens", textsOf(each.opens)));
    Json json = Json::object(block)
                    .add("finishable", solution.finishable ? Json(*solution.finishable) : Json())
                    .addUnless("", "reason", solution.reason);
    json.add("softlocks", std::move(softlocks))
        .add("unreachable", std::move(unreachable))
        .add("order", std::move(order));
    Json gates = Json::array(block);
    for (const runtime::AbilityGate& each : solution.abilityGates)
        gates.push(
            Json::object().add("ability", each.ability).addMissing(placeJson(each.place)).add("message", each.text()));
    json.add("abilities", std::move(gates))
        .add("unknowns", textsOf(solution.unknowns))
        .addUnless(0, "silenced", solution.silenced);
    return json.add("states", solution.states).add("assumptions", textsOf(runtime::assumptions));
}

std::string solutionAsText(const runtime::Solution& solution)
{
    std::string text =
        solution.finishable == true
            ? "Finishable\n"
            : fmt::format("{}: {}\n", solution.finishable.has_value() ? "Not finishable" : "Unknown", solution.reason);
    for (const runtime::Softlock& each : solution.softlocks)
        text += each.text() + '\n';
    for (const runtime::Unreached& each : solution.unreachable)
        text += each.text() + '\n';
    for (const runtime::AbilityGate& each : solution.abilityGates)
        text += each.text() + '\n';
    const bool hasDoubts = !solution.softlocks.empty() || !solution.unreachable.empty();
    for (const std::string& unknown : hasDoubts ? solution.unknowns : std::vector<std::string>())
        text += solution.reason.find(unknown) == std::string::npos ? "Not followed: " + unknown + '\n' : "";
    if (solution.silenced > 0)
        text += fmt::format("{} silenced\n", countOf(solution.silenced, "finding"));
    text += fmt::format("\nFrom {}, assuming:\n", countOf(solution.states, "state"));
    for (const std::string_view assumption : runtime::assumptions)
        text += fmt::format("  {}\n", assumption);
    return text;
}

Result<> solve(const Arguments& arguments)
{
    RW_TRY(const Project project, loadProject(arguments));
    if (!project.damaged.empty())
        return fail("nothing can be shown while a file is damaged");
    const auto budget = static_cast<std::size_t>(
        std::min(arguments.number("--budget", static_cast<double>(runtime::SolveOptions().budget)), 1e9));
    RW_TRY(const runtime::Solution solution, runtime::Solver().solve(project, subjectsOf(arguments).front(), {budget}));
    FileBatch files;
    if (arguments.has("--witness") && solution.witness)
        files.write(arguments.text("--witness"), fileText(*solution.witness));
    for (std::size_t index = 0; arguments.has("--traps") && index < solution.softlocks.size(); ++index) {
        if (const std::optional<Playtest>& run = solution.softlocks[index].run)
            files.write(Path(arguments.text("--traps")) / fmt::format("softlock-{}.playtest.json", index + 1),
                        fileText(*run));
    }
    RW_CHECK(writeOutputs(files, arguments));
    fmt::print("{}", arguments.has("--json") ? toFileText(solutionAsJson(solution)) : solutionAsText(solution));
    if (solution.finishable != true)
        return fail("{}", solution.reason);
    return solution.softlocks.empty() ? Result<>()
                                      : fail("there {} {}", solution.softlocks.size() == 1 ? "is" : "are",
                                             countOf(solution.softlocks.size(), "softlock"));
}

} // namespace

Commands solveCommands()
{
    return {{"solve",
             "Show that a room, site or world can be finished; fails if it cannot, or has a softlock",
             "solve --world main --witness win.playtest.json",
             {{"--room", "The room to solve", Form::Text, "NAME"},
              {"--site", "The site to solve", Form::Text, "NAME"},
              {"--world", "The world to solve", Form::Text, "NAME"},
              {"--json", "As one JSON value", Form::Flag},
              {"--witness", "Write a playtest that wins", Form::Text, "FILE"},
              {"--traps", "Write a playtest into each softlock, in this folder", Form::Text, "DIR"},
              {"--budget", "Of states; a million by default", Form::Positive},
              noClobber},
             solve,
             checkOneSubject}};
}

} // namespace rw::app
