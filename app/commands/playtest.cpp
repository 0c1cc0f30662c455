#include "app/command.h"
#include "core/base/text.h"
#include "core/store/file_batch.h"
#include "core/store/project_files.h"
#include "core/store/project_folder.h"
#include "exporters/playtests/junit.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/replay/playtest_run.h"
#include "runtime-preview/replay/scenario.h"

namespace rw::app {
namespace {

std::string stemOf(const Path& file)
{
    std::string name = file.filename().string();
    for (const std::string_view ending : {".json", ".playtest", ".scenario"})
        name = name.ends_with(ending) ? name.substr(0, name.size() - ending.size()) : name;
    return name;
}

Result<> printEnvelope(const Arguments& arguments)
{
    const Path file = arguments.text("SCENARIO");
    RW_TRY(const std::string text, readText(file));
    RW_TRY(const Json envelope, inFile(file.string(), runtime::simulate(text, stemOf(file))));
    fmt::print("{}", toFileText(envelope));
    return {};
}

Result<std::vector<Playtest>> chosenPlaytests(const Project& project, const Arguments& arguments)
{
    std::vector<Playtest> playtests;
    if (!arguments.has("[FILE]")) {
        for (const auto& [name, playtest] : project.playtests)
            playtests.push_back(*playtest);
        return playtests;
    }
    for (const std::string& file : arguments.texts("[FILE]")) {
        if (const Shared<Playtest>* own = isFile(file) ? nullptr : project.playtests.find(file)) {
            playtests.push_back(**own);
            continue;
        }
        if (const Error* damage = isFile(file) ? nullptr : project.damaged.find("playtests/" + file + ".playtest.json"))
            return Failure(*damage);
        RW_TRY(const std::string text, readText(file));
        RW_TRY(playtests.emplace_back(), inFile(file, readPlaytest(text, stemOf(file))));
    }
    return playtests;
}

/// That of `-C` or the current folder, and failing those the one that the first file is in.
Result<Project> projectFor(Arguments arguments)
{
    if (!projectFolder(arguments) && !arguments.projectFolder && arguments.has("[FILE]"))
        arguments.projectFolder =
            findProjectFolder(realPath(arguments.text("[FILE]")).parent_path()).value_or(Path("."));
    return loadProject(arguments);
}

Result<> runPlaytests(const Arguments& arguments)
{
    RW_TRY(const Project project, projectFor(arguments));
    RW_TRY(const std::vector<Playtest> playtests, chosenPlaytests(project, arguments));
    const auto stage = std::make_shared<runtime::Stage>(Resolver(project));
    Warnings warnings;
    std::vector<PlaytestReport> reports;
    FileBatch files;
    Json list = Json::array(Json::Layout::Block);
    for (const Playtest& playtest : playtests) {
        for (const Error& warning : runtime::faultsOf(*stage, runtime::subjectOf(playtest))) {
            if (std::ranges::count(warnings, warning) == 0)
                warnings.push_back(warning);
        }
        const Result<runtime::Verdict> verdict =
            (arguments.has("--verify") ? runtime::verifyPlaytest : runtime::runPlaytest)(
                stage, playtest, arguments.has("--replays") ? runtime::Frames::Kept : runtime::Frames::Dropped);
        const PlaytestReport& report =
            reports.emplace_back(PlaytestReport{playtest.name, verdict && verdict->passed,
                                                verdict ? verdict->text() : "cannot be run: " + verdict.error().cause});
        Json json = Json::object().add("name", report.name).add("passed", report.passed).add("message", report.message);
        list.push(verdict ? json.add("frames", verdict->frames)
                                .add("room", verdict->room)
                                .add("cell", verdict->cell)
                                .add("stateHash", verdict->stateHash.text())
                          : json);
        if (verdict && arguments.has("--replays"))
            files.write(Path(arguments.text("--replays")) / (playtest.name + ".replay.json"),
                        toFileText(runtime::envelopeOf(playtest.name, playtest.seed, *verdict)));
    }
    // A playtest that cannot be read has not passed, and nor has a game that is played without one of its files.
    for (const auto& [file, error] : project.damaged) {
        if (file.starts_with("playtests/") && arguments.has("[FILE]"))
            continue;
        const PlaytestReport& report =
            reports.emplace_back(PlaytestReport{.name = file.starts_with("playtests/") ? stemOf(file) : file,
                                                .message = "cannot be read: " + error.text(),
                                                .couldRun = false});
        list.push(Json::object().add("name", report.name).add("passed", false).add("message", report.message));
    }
    if (arguments.has("--junit"))
        files.write(arguments.text("--junit"), junitXml(project.settings->name, reports));
    RW_CHECK(writeOutputs(files, arguments));
    printWarnings(warnings);
    for (const PlaytestReport& report : arguments.has("--json") ? std::vector<PlaytestReport>() : reports)
        fmt::print("{}: {}\n", report.name, report.message);
    fmt::print("{}", arguments.has("--json") ? toFileText(list)
                     : reports.empty()       ? "The project has no playtests\n"
                                             : "");
    const auto failed = std::ranges::count(reports, false, &PlaytestReport::passed);
    return failed == 0 ? Result<>() : fail("{} of {} failed", failed, countOf(reports.size(), "playtest"));
}

} // namespace

Commands playtestCommands()
{
    return {{"simulate",
             "Run a scenario's plan, and print its replay envelope; no project is needed",
             "simulate duel.scenario.json",
             {{"SCENARIO", "A JSON file"}},
             printEnvelope},
            {"playtest",
             "Run playtests without a display",
             "playtest --junit report.xml",
             {{"[FILE]", "Playtest files, or names; by default all of the project's", Form::Texts},
              {"--json", "As one JSON value", Form::Flag},
              {"--verify", "Also run each with a new Lua machine on every frame, to find state that scripts hide",
               Form::Flag},
              {"--junit", "Also write a JUnit XML report", Form::Text, "FILE"},
              {"--replays", "Also write each one's replay envelope into this folder", Form::Text, "DIR"},
              noClobber},
             runPlaytests}};
}

} // namespace rw::app
