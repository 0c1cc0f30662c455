#include "core/issues/issue_files.h"
#include "core/merge/merging.h"

namespace rw {
namespace {

struct Contents {
    std::map<Id, Issue> issues;
    std::vector<Day> days;
};

Result<Contents> contentsOf(Tracker& tracker)
{
    Contents contents;
    RW_CHECK(tracker.read([&](const Tracker::Session& session) {
        for (Issue& issue : session.issues({.among = IssueQuery::Among::All}, Tracker::Attachments::Read))
            contents.issues[issue.id] = std::move(issue);
        contents.days = session.days();
        return Result<>();
    }));
    return contents;
}

Issue merged(const Issue& base, const Issue& ours, const Issue& theirs, std::vector<std::string>& conflicts)
{
    Issue issue = ours;
    std::ranges::copy_if(theirs.log, std::back_inserter(issue.log), [&](const LogEntry& entry) {
        return std::ranges::count(ours.log, entry) + std::ranges::count(base.log, entry) == 0;
    });
    std::ranges::stable_sort(issue.log, {}, &LogEntry::time);
    std::erase_if(issue.labels, [&](const std::string& label) {
        return std::ranges::count(base.labels, label) > std::ranges::count(theirs.labels, label);
    });
    std::ranges::copy_if(theirs.labels, std::back_inserter(issue.labels), [&](const std::string& label) {
        return std::ranges::count(ours.labels, label) + std::ranges::count(base.labels, label) == 0;
    });

    // A field with no name is one that either side's value will do for.
    const auto field = [&](auto Issue::* member, const char* name = nullptr, const std::string& other = {}) {
        const std::optional<bool> taken = takesTheirs(base.*member, ours.*member, theirs.*member);
        if (taken == true)
            issue.*member = theirs.*member;
        if (taken || !name)
            return;
        conflicts.push_back(fmt::format("issue {}, {}", ours.number, name));
        issue.log.push_back({timeNow(), fmt::format("In a merge, the other side had the {}: {}", name, other)});
        issue.labels = parseLabels(labelsText(issue) + ',' + conflictLabel);
    };
    field(&Issue::title, "title", theirs.title);
    field(&Issue::status, "status", std::string(statusWords.of(theirs.status)));
    field(&Issue::type, "type", theirs.type);
    field(&Issue::severity, "severity", std::to_string(theirs.severity));
    field(&Issue::description, "description", theirs.description);
    field(&Issue::pin, "pin", theirs.pin["was"].text());
    field(&Issue::playtest, "run", theirs.playtest);
    field(&Issue::author, "author", theirs.author);
    field(&Issue::assignee, "assignee", theirs.assignee);
    field(&Issue::screenshot);
    field(&Issue::source);
    issue.closed = issue.status == Status::Closed ? std::max(ours.closed, theirs.closed) : "";
    return issue;
}

} // namespace

Result<std::vector<std::string>> mergeIssues(Tracker& base, Tracker& ours, Tracker& theirs)
{
    RW_TRY(const Contents old, contentsOf(base));
    RW_TRY(const Contents other, contentsOf(theirs));
    std::vector<std::string> conflicts;
    RW_CHECK(ours.write([&](Tracker::Session& session) -> Result<> {
        conflicts.clear();
        std::vector<Issue> added;
        for (const auto& [id, issue] : other.issues) {
            const auto before = old.issues.find(id);
            if (const Result<Issue> own = session.issue(session.numberOf(id)))
                RW_CHECK(
                    session.put(merged(before == old.issues.end() ? Issue{} : before->second, *own, issue, conflicts)));
            else if (before == old.issues.end() || before->second != issue)
                added.push_back(issue);
        }
        for (const auto& [id, issue] : old.issues) {
            if (!other.issues.contains(id) && session.issue(session.numberOf(id)) == issue)
                session.remove(id);
        }
        // Those whose numbers are free go first, so that one clash does not renumber them all.
        std::ranges::sort(added, {}, &Issue::number);
        std::ranges::stable_partition(
            added, [&](const Issue& issue) { return !session.issue(issue.number, Tracker::Attachments::Left); });
        for (Issue& issue : added) {
            if (session.issue(issue.number, Tracker::Attachments::Left))
                issue.log.push_back({timeNow(), fmt::format("This was issue {} until a merge.", issue.number)});
            RW_CHECK(session.put(issue));
        }
        for (const Day& day : other.days) {
            if (day.size && std::ranges::count(old.days, day.date, &Day::date) == 0)
                session.noteSize(day.date, day.size->first, day.size->second);
        }
        return {};
    }));
    return conflicts;
}

Result<> noteFailedMerge(Tracker& ours, const Error& why)
{
    RW_CHECK(ours.add({.title = "A merge could not bring in the other side's issues",
                       .severity = 5,
                       .labels = {unmergedLabel},
                       .description = why.cause}));
    return {};
}

Problems issueProblems(Tracker& tracker)
{
    Problems problems;
    const Result<> read = tracker.read([&](const Tracker::Session& session) {
        for (const int number : session.search({.label = unmergedLabel}))
            problems.push_back({.message = fmt::format("A merge could not bring the other side's issues into {}; see "
                                                       "issue {}, and close it when that is settled",
                                                       trackerFileName.string(), number),
                                .check = "merge-conflict"});
        return Result<>();
    });
    if (!read)
        problems.push_back(
            {.message = Error{read.error().cause, trackerFileName.string()}.text(), .check = "damaged-file"});
    return problems;
}

} // namespace rw
