#include "app/command.h"
#include "core/base/text.h"
#include "core/edit/lookup.h"
#include "core/issues/issue_files.h"
#include "core/store/project_folder.h"
#include "importers/linked/linked_game.h"

namespace rw::app {
namespace {

Result<Path> trackerFile(const Arguments& arguments)
{
    RW_TRY(const Path folder, projectFolder(arguments));
    if (!isProjectFolder(folder))
        RW_CHECK(openProject(folder));
    return folder / trackerFileName;
}

/// For saying where pins are. Issues can be read even if the rest of the project cannot.
Project projectOrNone(const Arguments& arguments)
{
    return loadProject(arguments).value_or(Project());
}

Result<Json> readPin(const Arguments& arguments)
{
    RW_TRY(const Project project, loadProject(arguments));
    const std::string place = arguments.text("--at");
    const std::size_t colon = place.rfind(':');
    RW_TRY(const Room* room, lookUpRoom(project, place.substr(0, colon)));
    const std::vector<int> cell = parseIntegers(place.substr(colon + 1));
    if (!room->cells().contains({cell[0], cell[1]}))
        return fail("{},{} is outside '{}', which is {}x{} cells", cell[0], cell[1], room->name, room->size.x,
                    room->size.y);
    return pinAt(*room, {cell[0], cell[1]});
}

std::string checkPlace(const Arguments& arguments)
{
    const std::string place = arguments.text("--at");
    const bool valid =
        place.find(':') != std::string::npos && parseIntegers(place.substr(place.rfind(':') + 1)).size() == 2;
    return !arguments.has("--at") || valid ? "" : "--at: give a room and a cell, as in hall:3,4";
}

/// What `add` and `edit` were given.
Result<std::function<void(Issue&)>> changeFrom(const Arguments& arguments)
{
    RW_TRY(const Json pin, arguments.has("--at") ? readPin(arguments) : Json());
    return [&arguments, pin](Issue& issue) {
        issue.title = arguments.text("--title", issue.title);
        issue.type = arguments.text("--type", issue.type);
        issue.severity = arguments.integer("--severity", issue.severity);
        issue.author = arguments.text("--author", issue.author);
        issue.assignee = arguments.text("--assignee", issue.assignee);
        issue.description = arguments.text("--description", issue.description);
        issue.labels = arguments.has("--labels") ? parseLabels(arguments.text("--labels")) : issue.labels;
        issue.setStatus(statusWords.parse(arguments.text("--status")).value_or(issue.status), timeNow());
        issue.pin = pin.isNull() ? issue.pin : pin;
    };
}

/// A terminal would obey control characters.
std::string shown(std::string text, bool oneLine = true)
{
    std::ranges::replace_if(
        text, [oneLine](char each) { return static_cast<unsigned char>(each) < ' ' && (oneLine || each != '\n'); },
        ' ');
    return text;
}

Result<> add(const Arguments& arguments)
{
    RW_TRY(const Path file, trackerFile(arguments));
    RW_TRY(const auto change, changeFrom(arguments));
    Issue issue{.title = arguments.text("TITLE"), .author = authorIn(file.parent_path())};
    change(issue);
    Tracker tracker(file);
    RW_TRY(issue, tracker.add(issue));
    const Project project = projectOrNone(arguments);
    if (const Result<> noted = project.rooms.empty() ? Result<>() : noteSize(tracker, project); !noted)
        printWarnings({noted.error()});
    report(arguments.has("--json") ? toFileText(issueAsJson(issue, PinFinder(project), false))
                                   : fmt::format("Filed issue {}\n", issue.number));
    return {};
}

Result<> changeIssue(const Arguments& arguments, const std::function<void(Issue&)>& change)
{
    RW_TRY(const Path file, trackerFile(arguments));
    RW_CHECK(Tracker(file).change(arguments.integer("NUMBER", 0), change));
    return {};
}

Result<> edit(const Arguments& arguments)
{
    RW_TRY(const auto change, changeFrom(arguments));
    return changeIssue(arguments, change);
}

Result<> addToLog(const Arguments& arguments)
{
    if (trimmed(arguments.text("TEXT")).empty())
        return fail("there is nothing to log");
    return changeIssue(arguments, [&](Issue& issue) { issue.log.push_back({timeNow(), arguments.text("TEXT")}); });
}

template <Status status>
Result<> setStatus(const Arguments& arguments)
{
    return changeIssue(arguments, [&](Issue& issue) {
        issue.setStatus(status, timeNow());
        if (arguments.has("[TEXT]"))
            issue.log.push_back({timeNow(), arguments.text("[TEXT]")});
    });
}

constexpr EnumNames<IssueQuery::Order, 4> orderWords{{"number", "newest", "severity", "title"}};

Result<> list(const Arguments& arguments)
{
    RW_TRY(const Path file, trackerFile(arguments));
    const IssueQuery query{arguments.text("--search"),
                           arguments.has("--all") ? IssueQuery::Among::All : IssueQuery::Among::Open,
                           arguments.text("--type"),
                           arguments.text("--label"),
                           arguments.integer("--severity", 0),
                           orderWords.parse(arguments.text("--sort")).value_or(IssueQuery::Order::Number),
                           arguments.text("--assignee")};
    std::vector<Issue> issues;
    RW_CHECK(Tracker(file).read([&](const Tracker::Session& session) {
        issues = session.issues(query, Tracker::Attachments::Left);
        return Result<>();
    }));
    const PinFinder pins(std::ranges::all_of(issues, &Json::isNull, &Issue::pin) ? Project()
                                                                                 : projectOrNone(arguments));
    Json json = Json::array(Json::Layout::Block);
    for (const Issue& issue : issues) {
        if (arguments.has("--json"))
            json.push(issueAsJson(issue, pins, false));
        else
            fmt::print("{:>4}  {:<6}  {}  {:<7}  {}{}\n", issue.number, statusWords.of(issue.status), issue.severity,
                       shown(issue.type), shown(issue.title),
                       issue.pin.isNull() ? "" : shown("  (" + pins.find(issue.pin).text + ')'));
    }
    fmt::print("{}", arguments.has("--json") ? toFileText(json) : "");
    return {};
}

Result<> show(const Arguments& arguments)
{
    RW_TRY(const Path file, trackerFile(arguments));
    Issue issue;
    RW_CHECK(Tracker(file).read([&](const Tracker::Session& session) {
        return session.issue(arguments.integer("NUMBER", 0)).map([&](Issue read) { issue = std::move(read); });
    }));
    const PinFinder pins(issue.pin.isNull() ? Project() : projectOrNone(arguments));
    std::string text = fmt::format("{}. {}\n{} {}, severity {}, filed {}\n", issue.number, issue.title,
                                   statusWords.of(issue.status), issue.type, issue.severity, issue.created);
    for (const auto& [name, value] :
         {std::pair("Closed", issue.closed),
          {"Author", issue.author},
          {"Assignee", issue.assignee},
          {"Labels", labelsText(issue)},
          {"At", pins.find(issue.pin).text},
          {"From", issue.source.isNull() ? "" : issue.source["file"].text() + ':' + issue.source["line"].text()},
          {"Screenshot", issue.screenshot.empty() ? "" : "yes"},
          {"Playtest", issue.playtest.empty() ? "" : "yes"}})
        text += value.empty() ? "" : fmt::format("{}: {}\n", name, value);
    text += issue.description.empty() ? "" : '\n' + issue.description + '\n';
    for (const LogEntry& entry : issue.log)
        text += fmt::format("\n{}  {}", entry.time, entry.text);
    fmt::print("{}", arguments.has("--json") ? toFileText(issueAsJson(issue, pins, true))
                                             : shown(text + (issue.log.empty() ? "" : "\n"), false));
    return {};
}

template <Result<IssueChanges> (*take)(Tracker&, const Path&)>
Result<> takeIn(const Arguments& arguments)
{
    RW_TRY(const Path file, trackerFile(arguments));
    Tracker tracker(file);
    RW_TRY(const IssueChanges changes, take(tracker, arguments.text("DIR", arguments.text("PATH"))));
    printWarnings(changes.warnings);
    report(changes.text() + '\n');
    return {};
}

Result<> exportAll(const Arguments& arguments)
{
    RW_TRY(const Path file, trackerFile(arguments));
    const Path out = arguments.text("--out", arguments.text("[FILE]"));
    const std::string word = arguments.text("--format");
    Tracker tracker(file);
    RW_TRY(std::string text, exportIssues(tracker, projectOrNone(arguments),
                                          word == "md" ? IssueFormat::Markdown
                                                       : issueFormatWords.parse(word).value_or(issueFormatOf(out))));
    if (out.empty()) {
        fmt::print("{}", text);
        return {};
    }
    return writeOutput(out, std::move(text), arguments);
}

} // namespace

Commands issueCommands()
{
    const Parameter number{"NUMBER", "The issue's number", Form::Integer};
    const Parameter json{"--json", "As one JSON value", Form::Flag};
    const Parameter note{"[TEXT]", "A line for its log"};
    const auto withFields = [](std::vector<Parameter> parameters) {
        parameters.insert(parameters.end(),
                          {{"--type", "bug by default", Form::Text, "T"},
                           {"--severity", "From 1, a trifle, to 5; 3 by default", Form::Integer},
                           {"--at", "The cell to pin it to", Form::Text, "ROOM:X,Y"},
                           {"--description", "What happens", Form::Text, "TEXT"},
                           {"--labels", "Words between commas", Form::Text, "LABELS"},
                           {"--author", "git's user.name by default", Form::Text, "NAME"},
                           {"--assignee", "Who is to do it", Form::Text, "NAME"},
                           {.name = "--status", .help = "open by default", .choices = choicesOf(statusWords)}});
        return parameters;
    };
    return {{"issue", "Track the project's bugs and tasks", "issue list"},
            {"issue add", "File an issue", "issue add \"The bat sticks in the wall\" --at cave:12,4 --severity 4",
             withFields({{"TITLE", "One line"}, json}), add, checkPlace},
            {"issue edit", "Change an issue", "issue edit 3 --severity 5 --labels combat,boss",
             withFields({number, {"--title", "One line", Form::Text, "TEXT"}}), edit, checkPlace},
            {"issue list",
             "List the open issues",
             "issue list --search \"bat wall\"",
             {{"--search", "Words that each must have", Form::Text, "WORDS"},
              {"--all", "Closed ones too", Form::Flag},
              {"--type", "Only of this type", Form::Text, "T"},
              {"--label", "Only with this label", Form::Text, "LABEL"},
              {"--assignee", "Only those of this person", Form::Text, "NAME"},
              {"--severity", "Only this severe or more", Form::Integer},
              {.name = "--sort", .help = "By number by default", .choices = choicesOf(orderWords)},
              json},
             list},
            {"issue show", "Print an issue, with its log", "issue show 3", {number, json}, show},
            {"issue log",
             "Add a dated line to an issue's log",
             "issue log 3 \"Only when it is hurt\"",
             {number, {"TEXT", "What was done or found"}},
             addToLog},
            {"issue close", "Close an issue", "issue close 3", {number, note}, setStatus<Status::Closed>},
            {"issue reopen", "Open a closed issue again", "issue reopen 3", {number, note}, setStatus<Status::Open>},
            {"issue scan",
             "Keep an issue for each TODO comment in a folder of source code",
             "issue scan ../src",
             {{"DIR", "The folder"}},
             takeIn<scanTodos>},
            {"issue export",
             "Write all issues as JSON, CSV or Markdown",
             "issue export issues.md",
             {{"[FILE]", "Where to; standard output by default"},
              {"--out", "The same", Form::Text, "FILE"},
              {.name = "--format",
               .help = "By default that of the file's extension, else json",
               .choices = {"json", "csv", "markdown", "md"}},
              noClobber},
             exportAll},
            {"issue import",
             "Add issues from an export's JSON, or a folder of numbered Lua files",
             "issue import old-issues",
             {{"PATH", "The file or folder"}},
             takeIn<importIssues>}};
}

} // namespace rw::app
