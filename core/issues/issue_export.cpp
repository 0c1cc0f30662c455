#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "core/issues/issue_files.h"
#include "core/registry/delimited.h"

#include <QByteArray>

namespace rw {
namespace {

std::string placeOf(const Issue& issue, const PinFinder& pins)
{
    return issue.pin.isNull() && issue.source.isObject()
               ? issue.source["file"].text() + ':' + issue.source["line"].text()
               : pins.find(issue.pin).text;
}

/// So that nothing that a designer wrote becomes markup. A line break becomes `lineBreak`.
std::string plainMarkdown(std::string_view text, std::string_view lineBreak)
{
    std::string plain;
    bool startsLine = true;
    for (const char character : trimmed(text)) {
        if (character == '\n')
            plain += lineBreak;
        else if (character == '<' || character == '>' || character == '&')
            plain += character == '<' ? "&lt;" : character == '>' ? "&gt;" : "&amp;";
        else if (std::string_view("\\`*_[]#|~").find(character) != std::string_view::npos
                 || (startsLine && std::string_view("-+=.)").find(character) != std::string_view::npos))
            plain.append({'\\', character});
        else if (character != '\r'
                 && !(startsLine && (character == ' ' || character == '\t') && plain.ends_with(lineBreak)))
            plain += character;
        startsLine =
            character == '\n'
            || (startsLine && (character == ' ' || character == '\t' || (character >= '0' && character <= '9')));
    }
    return plain;
}

} // namespace

Json issueAsJson(const Issue& issue, const PinFinder& pins, bool whole)
{
    Json labels = Json::array();
    for (const std::string& label : issue.labels)
        labels.push(label);
    Json log = Json::array(Json::Layout::Block);
    for (const LogEntry& entry : issue.log)
        log.push(Json().add("time", entry.time).add("text", entry.text));
    const Pinned pinned = pins.find(issue.pin);
    Json json = Json::object(Json::Layout::Block)
                    .add("number", issue.number)
                    .add("title", issue.title)
                    .add("status", statusWords.of(issue.status));
    json.add("type", issue.type)
        .add("severity", issue.severity)
        .add("labels", std::move(labels))
        .add("description", issue.description);
    json.add("created", issue.created)
        .add("closed", issue.closed.empty() ? Json() : Json(issue.closed))
        .add("log", std::move(log))
        .add("id", issue.id.text());
    json.add("place", pinned.text.empty() ? Json() : Json(pinned.text))
        .add("placeIsGone", pinned.gone)
        .add("pin", issue.pin)
        .add("source", issue.source)
        .add("author", issue.author)
        .add("assignee", issue.assignee);
    if (whole)
        json.addUnless("", "screenshot", QByteArray::fromStdString(issue.screenshot).toBase64().toStdString())
            .addUnless("", "playtest", issue.playtest);
    return json;
}

std::string issuesAsCsv(const std::vector<Issue>& issues, const PinFinder& pins)
{
    std::string text =
        "number,title,status,type,severity,labels,description,created,closed,place,log,id,author,assignee\n";
    for (const Issue& issue : issues) {
        std::string log;
        for (const LogEntry& entry : issue.log)
            log += fmt::format("{}{} {}", log.empty() ? "" : "\n", entry.time.substr(0, 10), entry.text);
        for (const Json& cell : std::initializer_list<Json>{
                 issue.number, issue.title, statusWords.of(issue.status), issue.type, issue.severity, labelsText(issue),
                 issue.description, issue.created, issue.closed, placeOf(issue, pins), log, issue.id.text(),
                 issue.author, issue.assignee})
            text += (cell.text().empty() ? "" : delimitedCell(cell, ',')) + ',';
        text.back() = '\n';
    }
    return text;
}

std::string issuesAsMarkdown(const std::vector<Issue>& issues, const PinFinder& pins)
{
    std::string text = "# Issues\n";
    for (const Issue& issue : issues) {
        text += fmt::format("\n## {}. {}\n\n", issue.number, plainMarkdown(issue.title, " "));
        std::string facts = fmt::format("{} {}, severity {}, filed {}", statusWords.of(issue.status), issue.type,
                                        issue.severity, issue.created.substr(0, 10));
        for (const auto& [name, value] : {std::pair(", closed ", issue.closed.substr(0, 10)),
                                          {"; author: ", issue.author},
                                          {"; assignee: ", issue.assignee},
                                          {"; labels: ", labelsText(issue)},
                                          {"; at ", placeOf(issue, pins)}})
            facts += value.empty() ? "" : name + value;
        text += plainMarkdown(facts, " ") + '\n';
        text += issue.description.empty() ? "" : '\n' + plainMarkdown(issue.description, "  \n") + '\n';
        text += issue.log.empty() ? "" : "\n";
        for (const LogEntry& entry : issue.log)
            text += fmt::format("- {}: {}\n", entry.time.substr(0, 10), plainMarkdown(entry.text, " "));
    }
    return text;
}

IssueFormat issueFormatOf(const Path& file)
{
    const std::string extension = foldCase(file.extension().string());
    return extension == ".csv"                              ? IssueFormat::Csv
           : extension == ".md" || extension == ".markdown" ? IssueFormat::Markdown
                                                            : IssueFormat::Json;
}

Result<std::string> exportIssues(Tracker& tracker, const Project& project, IssueFormat format)
{
    std::vector<Issue> issues;
    RW_CHECK(tracker.read([&](const Tracker::Session& session) {
        issues = session.issues({.among = IssueQuery::Among::All},
                                format == IssueFormat::Json ? Tracker::Attachments::Read : Tracker::Attachments::Left);
        return Result<>();
    }));
    const PinFinder pins(project);
    if (format != IssueFormat::Json)
        return format == IssueFormat::Csv ? issuesAsCsv(issues, pins) : issuesAsMarkdown(issues, pins);
    Json list = Json::array(Json::Layout::Block);
    for (const Issue& issue : issues)
        list.push(issueAsJson(issue, pins, true));
    return toFileText(list);
}

Result<> noteSize(Tracker& tracker, const Project& project)
{
    long long objects = 0;
    for (const auto& [name, room] : project.rooms)
        forEachObject(*room, [&](const Layer&, const Object&) { ++objects; });
    // A figure for a chart is no reason to upgrade a database that teammates with an older release share.
    bool isCurrent = false;
    RW_CHECK(tracker.read([&](const Tracker::Session& session) {
        isCurrent = session.isCurrentVersion();
        return Result<>();
    }));
    return !isFile(tracker.file()) || !isCurrent ? Result<>() : tracker.write([&](Tracker::Session& session) {
        session.noteSize(timeNow().substr(0, 10), static_cast<long long>(project.rooms.size()), objects);
        return Result<>();
    });
}

} // namespace rw
