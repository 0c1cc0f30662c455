#include "core/base/text.h"
#include "core/issues/issue_files.h"

#include <set>

namespace rw {
namespace {

struct Found {
    std::string file; ///< From the project's folder.
    Todo todo;
    int issue = 0;
};

bool isSource(const Path& name, const Path& file)
{
    static const std::set<std::string> data{".json", ".bejson", ".tmx", ".tmj", ".ldtk", ".csv", ".sqlite"};
    return stampOf(file).size < std::uint64_t{8} << 20 && !data.contains(foldCase(name.extension().string()))
           && std::ranges::count(name, Path("node_modules")) == 0;
}

/// The comments of a file that cannot be read are not gone, so that is an error.
Result<std::vector<Found>> commentsIn(const Path& folder, const Path& fromProject)
{
    RW_TRY(const std::vector<Path> names, isFolder(folder) ? listFiles(folder) : fail("there is no such folder"));
    std::vector<Found> all;
    for (const Path& name : names) {
        if (!isSource(name, folder / name))
            continue;
        RW_TRY(std::string text, readPlainText(folder / name));
        if (std::ranges::count(text, '\n') == 0)
            std::ranges::replace(text, '\r', '\n');
        for (Todo& todo : std::ranges::count(text, '\0') == 0 ? findTodos(text, name) : std::vector<Todo>())
            all.push_back({(fromProject / name).lexically_normal().generic_string(), std::move(todo)});
    }
    return all;
}

/// A comment is known again by its words: on its line, else in its file, else in any.
void match(std::vector<Found>& comments, const std::map<int, Issue>& issues)
{
    const auto keyOf = [](int pass, const std::string& text, const std::string& file, long long line) {
        return fmt::format("{}\n{}\n{}", text, pass < 2 ? file : "", pass < 1 ? line : 0);
    };
    std::set<int> taken;
    for (int pass = 0; pass < 3; ++pass) {
        std::multimap<std::string, int> byKey;
        for (const auto& [number, issue] : issues) {
            if (!taken.contains(number))
                byKey.emplace(keyOf(pass, issue.source["text"].text(), issue.source["file"].text(),
                                    issue.source["line"].integer().value_or(0)),
                              number);
        }
        for (Found& comment : comments) {
            const auto [first, end] =
                byKey.equal_range(keyOf(pass, comment.todo.text, comment.file, comment.todo.line));
            if (comment.issue != 0 || first == end)
                continue;
            taken.insert(comment.issue = first->second);
            byKey.erase(first);
        }
    }
}

Issue following(Issue issue, const Found& comment, const std::string& time)
{
    if (issue.source["gone"].isTrue()) {
        issue.setStatus(Status::Open, time);
        issue.log.push_back({time, "The comment is back."});
    }
    if (comment.todo.priority && issue.source["priority"].integer() != comment.todo.priority)
        issue.severity = *comment.todo.priority;
    issue.source = Json()
                       .add("file", comment.file)
                       .add("line", comment.todo.line)
                       .add("text", comment.todo.text)
                       .addUnless({}, "priority", comment.todo.priority ? Json(*comment.todo.priority) : Json());
    return issue;
}

} // namespace

Result<IssueChanges> scanTodos(Tracker& tracker, const Path& folder)
{
    const Path fromProject = realPath(folder).lexically_proximate(realPath(tracker.file()).parent_path());
    const Path project = realPath(tracker.file()).parent_path();
    RW_TRY(const std::vector<Found> found, inFile(folder.string(), commentsIn(folder, fromProject)));
    const std::string time = timeNow();
    IssueChanges changes;
    RW_CHECK(tracker.write([&](Tracker::Session& session) -> Result<> {
        changes = {};
        std::map<int, Issue> known;
        for (Issue& issue : session.issues({.among = IssueQuery::Among::All}, Tracker::Attachments::Read)) {
            if (issue.source.isObject()
                && staysInside(
                    (project / issue.source["file"].text()).lexically_normal().lexically_relative(realPath(folder))))
                known[issue.number] = std::move(issue);
        }
        std::vector<Found> comments = found;
        match(comments, known);
        IdSource ids = IdSource::random();
        for (const Found& comment : comments) {
            const Issue old = comment.issue != 0 ? known.extract(comment.issue).mapped()
                                                 : Issue{.id = ids.next(),
                                                         .title = comment.todo.text.empty() ? "TODO in " + comment.file
                                                                                            : comment.todo.text,
                                                         .type = "todo",
                                                         .created = time};
            const Issue issue = following(old, comment, time);
            changes.added += comment.issue == 0 ? 1 : 0;
            changes.changed += comment.issue != 0 && issue != old ? 1 : 0;
            RW_CHECK(session.put(issue));
        }
        for (auto& [number, issue] : known) {
            if (issue.status == Status::Closed)
                continue;
            issue.setStatus(Status::Closed, time);
            issue.source.set("gone", true);
            issue.log.push_back({time, "The comment is gone."});
            ++changes.closed;
            RW_CHECK(session.put(issue));
        }
        return {};
    }));
    return changes;
}

} // namespace rw
