#include "core/base/text.h"
#include "core/issues/issue_files.h"
#include "core/json/json_fields.h"
#include "core/json/json_scanner.h"

#include <QByteArray>

namespace rw {
namespace {

std::string readTime(JsonFields& fields, std::string_view key, const std::string& fallback)
{
    const std::string text = fields.text(key, "");
    if (!text.empty() && !parseTime(text))
        fields.reject(key, "must be a time such as 2020-05-14T09:30:00Z");
    return parseTime(text).value_or(fallback);
}

Issue readIssue(const Json& json, JsonFaults& faults)
{
    JsonFields fields(json, faults);
    Issue issue{.number = fields.integer("number", {0, 1'000'000'000}, 0),
                .title = fields.text("title"),
                .status = fields.choice("status", statusWords, Status::Open),
                .type = fields.text("type", "bug"),
                .severity = fields.integer("severity", {0, highestSeverity}, usualSeverity),
                .description = fields.text("description", ""),
                .created = readTime(fields, "created", ""),
                .pin = json["pin"],
                .source = json["source"],
                .screenshot =
                    QByteArray::fromBase64(QByteArray::fromStdString(fields.text("screenshot", ""))).toStdString(),
                .playtest = fields.text("playtest", ""),
                .author = fields.text("author", ""),
                .assignee = fields.text("assignee", "")};
    issue.id = Id::parse(json["id"].text()).value_or(Id{}.derive(fmt::format("{} {}", issue.number, issue.title)));
    issue.closed = issue.status == Status::Closed ? readTime(fields, "closed", issue.created) : "";
    for (const Json& label : fields.list("labels"))
        issue.labels.push_back(label.text());
    for (const Json& line : fields.list("log")) {
        JsonFields entry(line, faults);
        issue.log.push_back({readTime(entry, "time", issue.created), entry.text("text")});
    }
    if (const Result<> valid = checkIssue(issue); !valid)
        faults.reject(json, valid.error().cause);
    return issue;
}

Result<std::vector<Issue>> readExport(const std::string& text)
{
    RW_TRY(const Json json, parseJson(text));
    if (!json.isArray())
        return fail("this is not an export of issues, which is a list");
    JsonFaults faults(text);
    std::vector<Issue> issues;
    for (const Json& each : json.items())
        issues.push_back(readIssue(each, faults));
    return faults.orValue(std::move(issues));
}

Result<std::vector<Issue>> readLuaFiles(const Path& source, Warnings& warnings)
{
    RW_TRY(const std::vector<Path> names, isFolder(source) ? listFiles(source) : std::vector<Path>{source.filename()});
    std::vector<Issue> issues;
    for (const Path& name : names) {
        const Path file = (isFolder(source) ? source : source.parent_path()) / name;
        const std::string stem = name.stem().string();
        const std::size_t digit = std::min(stem.find_first_of("0123456789"), stem.size());
        const std::optional<long long> number =
            parseInteger(stem.substr(digit, stem.find_first_not_of("0123456789", digit) - digit));
        if (foldCase(name.extension().string()) != ".lua")
            continue;
        if (!number || *number > 1'000'000'000) {
            warnings.push_back({"its name has no number, so it is not taken for an issue", file.string()});
            continue;
        }
        RW_TRY(const std::string text, readPlainText(file));
        const std::size_t first = warnings.size();
        RW_TRY(Issue issue, inFile(file.string(), readLuaIssue(text, warnings)));
        for (Error& warning : std::span(warnings).subspan(first))
            warning.file = file.string();
        issue.number = static_cast<int>(*number);
        issue.id = Id{}.derive(realPath(file).parent_path().filename().string())
                       .derive(name.filename().string())
                       .derive(issue.created);
        issues.push_back(std::move(issue));
    }
    std::ranges::stable_sort(issues, {}, &Issue::number);
    return issues.empty() ? fail("there are no numbered Lua files here")
                          : Result<std::vector<Issue>>(std::move(issues));
}

/// What has been added here since the last import stays.
Issue updated(const Issue& old, Issue issue)
{
    issue.number = old.number;
    issue.created = issue.created.empty() ? old.created : issue.created;
    issue.pin = issue.pin.isNull() ? old.pin : issue.pin;
    issue.screenshot = issue.screenshot.empty() ? old.screenshot : issue.screenshot;
    issue.playtest = issue.playtest.empty() ? old.playtest : issue.playtest;
    std::ranges::copy_if(old.log, std::back_inserter(issue.log), [&](const LogEntry& entry) {
        return std::ranges::count(issue.log, entry.text, &LogEntry::text) == 0;
    });
    return issue;
}

Issue dated(Issue issue)
{
    issue.created = issue.created.empty() ? timeNow() : issue.created;
    issue.closed = issue.status == Status::Closed && issue.closed.empty() ? issue.created : issue.closed;
    for (LogEntry& entry : issue.log)
        entry.time = entry.time.empty() ? issue.created : entry.time;
    return issue;
}

} // namespace

Result<IssueChanges> importIssues(Tracker& tracker, const Path& source)
{
    Warnings warnings;
    const bool isLua = isFolder(source) || foldCase(source.extension().string()) == ".lua";
    RW_TRY(
        const std::vector<Issue> issues,
        inFile(source.string(), isLua ? readLuaFiles(source, warnings) : readPlainText(source).and_then(readExport)));
    IssueChanges changes;
    RW_CHECK(tracker.write([&](Tracker::Session& session) -> Result<> {
        changes = {.warnings = warnings};
        // Those whose numbers are free go first, so that one clash does not renumber them all.
        std::vector<Issue> clashing;
        for (const Issue& issue : issues) {
            const Result<Issue> old = session.issue(session.numberOf(issue.id));
            const Issue wanted = dated(old ? updated(*old, issue) : issue);
            changes.added += old ? 0 : 1;
            changes.changed += old && *old != wanted ? 1 : 0;
            if (!old && (issue.number == 0 || session.issue(issue.number, Tracker::Attachments::Left)))
                clashing.push_back(wanted);
            else
                RW_CHECK(session.put(wanted));
        }
        for (const Issue& issue : clashing) {
            RW_TRY(const int number, session.put(issue));
            if (issue.number != 0)
                changes.warnings.push_back(
                    {fmt::format("the number {} is taken, so '{}' is issue {}", issue.number, issue.title, number)});
        }
        return {};
    }));
    return changes;
}

} // namespace rw
