#include "core/edit/lookup.h"
#include "core/issues/pins.h"
#include "core/issues/tracker.h"
#include "editor/scripting/bindings.h"

namespace rw::tools {
namespace {

const std::filesystem::path& databaseOf(const Call& call)
{
    if (call.session.host.issues.empty())
        runtime::refuse(call.lua, "issues cannot be reached here; a command can, once the project has been saved");
    return call.session.host.issues;
}

std::vector<Issue>& allIssues(const Call& call)
{
    std::optional<std::vector<Issue>>& issues = call.session.issues;
    if (!issues) {
        call.must(Tracker(databaseOf(call)).read([&issues](const Tracker::Session& session) {
            issues = session.issues({.among = IssueQuery::Among::All}, Tracker::Attachments::Left);
            return Result<>();
        }));
    }
    return issues ? *issues : issues.emplace();
}

Issue& ownIssue(const Call& call)
{
    std::vector<Issue>& issues = allIssues(call);
    const auto found = std::ranges::lower_bound(issues, static_cast<int>(call.self.place), {}, &Issue::number);
    if (found == issues.end() || std::cmp_not_equal(found->number, call.self.place))
        runtime::refuse(call.lua, "issue {} is no longer there", call.self.place);
    return *found;
}

Reply changeIssue(const Call& call, std::function<void(Issue&)> change)
{
    call.checkMayEdit();
    Issue changed = ownIssue(call);
    change(changed);
    call.must(checkIssue(changed));
    ownIssue(call) = changed;
    call.session.outcome.issues.push_back({changed.number, std::move(change)});
    return {};
}

template <std::string Issue::* Part>
constexpr Member textOfIssue(const char* name)
{
    return {name, field, [](Call& call) -> Reply { return ownIssue(call).*Part; },
            [](Call& call) { return changeIssue(call, [text = call.text(1)](Issue& issue) { issue.*Part = text; }); }};
}

} // namespace

Reply listIssues(Call& call)
{
    std::vector<Handle> handles;
    for (const Issue& issue : allIssues(call))
        handles.push_back({.kind = Handle::Kind::Issue, .place = static_cast<std::size_t>(issue.number)});
    return handles;
}

Reply addIssue(Call& call)
{
    call.checkMayEdit();
    const Json given = call.options(1, "title type severity labels description assignee room x y");
    Issue issue{.id = call.session.ids.next(),
                .title = call.textIn(given, "title"),
                .type = call.textIn(given, "type", "bug"),
                .severity = call.wholeIn(given, "severity", usualSeverity),
                .labels = parseLabels(call.textIn(given, "labels")),
                .description = call.textIn(given, "description"),
                .created = timeNow(),
                .author = authorIn(databaseOf(call).parent_path()),
                .assignee = call.textIn(given, "assignee")};
    if (!given["room"].isNull())
        issue.pin = pinAt(*call.must(lookUpRoom(call.project(), call.textIn(given, "room"))),
                          {call.wholeIn(given, "x", 0), call.wholeIn(given, "y", 0)});
    call.must(checkIssue(issue));
    call.session.outcome.issues.push_back({0, [issue](Issue& filed) { filed = issue; }});
    return {};
}

Members issueMembers()
{
    static constexpr Member members[] = {
        {"number", field, [](Call& call) -> Reply { return call.self.place; }},
        textOfIssue<&Issue::title>("title"),
        textOfIssue<&Issue::type>("type"),
        textOfIssue<&Issue::description>("description"),
        textOfIssue<&Issue::assignee>("assignee"),
        {"status", field, [](Call& call) -> Reply { return statusWords.of(ownIssue(call).status); },
         [](Call& call) {
             return changeIssue(call, [status = call.word(statusWords, call.text(1))](Issue& issue) {
                 issue.setStatus(status, timeNow());
             });
         }},
        {"severity", field, [](Call& call) -> Reply { return ownIssue(call).severity; },
         [](Call& call) {
             return changeIssue(call, [severity = call.whole(1)](Issue& issue) { issue.severity = severity; });
         }},
        {"labels", field, [](Call& call) -> Reply { return labelsText(ownIssue(call)); },
         [](Call& call) {
             return changeIssue(call, [labels = parseLabels(call.text(1))](Issue& issue) { issue.labels = labels; });
         }},
        {"place", field, [](Call& call) -> Reply { return PinFinder(call.project()).find(ownIssue(call).pin).text; }},
        {"log", method, [](Call& call) {
             return changeIssue(
                 call, [entry = LogEntry{timeNow(), call.text(1)}](Issue& issue) { issue.log.push_back(entry); });
         }}};
    return members;
}

} // namespace rw::tools
