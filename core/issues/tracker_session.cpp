#include "core/base/text.h"
#include "core/issues/tracker.h"
#include "core/json/json_scanner.h"

#include <QRegularExpression>
#include <SQLiteCpp/SQLiteCpp.h>

namespace rw {
namespace {

using Query = SQLite::Statement;

template <class... Values>
Query& bound(Query& query, const Values&... values)
{
    int place = 0;
    (query.bind(++place, values), ...);
    return query;
}

Json jsonIn(const SQLite::Column& column)
{
    return column.isNull() ? Json() : parseJson(column.getString()).value_or(Json());
}

/// All that a search looks at.
std::string wordsOf(const Issue& issue)
{
    std::string text = fmt::format("{}\n{}\n{}\n{}\n{}", issue.number, issue.title, issue.description,
                                   labelsText(issue), issue.source["file"].text());
    text += '\n' + issue.author + '\n' + issue.assignee;
    for (const LogEntry& entry : issue.log)
        text += '\n' + entry.text;
    return searchWords(text);
}

/// Each run of letters and digits, quoted so that none can be an operator. `unspaced` gets those in scripts that put no
/// spaces between words, which an index of words cannot find.
std::string matchFor(const std::string& typed, std::vector<std::string>& unspaced)
{
    static const QRegularExpression dense(R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}])");
    std::string match;
    const std::string words = searchWords(typed);
    for (const std::string_view each : split(words, ' ')) {
        if (QString::fromUtf8(each).contains(dense))
            unspaced.emplace_back(each);
        else if (!each.empty())
            match += fmt::format("\"{}\"* ", each);
    }
    if (words.empty() && !trimmed(typed).empty())
        unspaced.push_back(foldMarks(trimmed(typed)));
    return match;
}

} // namespace

std::string searchWords(std::string_view text)
{
    static const QRegularExpression between(R"([^\p{L}\p{N}]+)");
    return QString::fromStdString(foldMarks(text)).replace(between, " ").trimmed().toStdString();
}

void Tracker::Session::makeIndex(std::string_view schema) const
{
    // This tokenizer only splits at the spaces, so that a word is one token to it too.
    m_database.exec(fmt::format(
        "CREATE VIRTUAL TABLE {}.words USING fts5 (text, content = '', detail = none, tokenize = 'ascii')", schema));
    for (const Issue& each : issues({.among = IssueQuery::Among::All}, Attachments::Left))
        bound(statement("INSERT INTO words (rowid, text) VALUES (?, ?)"), each.number, wordsOf(each)).exec();
}

SQLite::Statement& Tracker::Session::statement(const std::string& sql) const
{
    std::shared_ptr<Query>& query = m_statements[sql];
    if (!query)
        query = std::make_shared<Query>(m_database, sql);
    query->reset();
    query->clearBindings();
    return *query;
}

Result<Issue> Tracker::Session::issue(int number, Attachments attachments) const
{
    Query& row = bound(statement("SELECT id, title, status, type, severity, labels, description, created, closed, pin, "
                                 "source FROM issues WHERE number = ?"),
                       number);
    if (!row.executeStep())
        return fail("there is no issue {}", number);
    const auto text = [&row](int column) { return row.getColumn(column).getString(); };
    const std::string id = text(0);
    Issue issue{.id = Id::parse(id).value_or(Id{}),
                .number = number,
                .title = text(1),
                .status = statusWords.parse(text(2)).value_or(Status::Open),
                .type = text(3),
                .severity = row.getColumn(4).getInt(),
                .description = text(6),
                .created = text(7),
                .closed = text(8),
                .pin = jsonIn(row.getColumn(9)),
                .source = jsonIn(row.getColumn(10))};
    const Json labels = jsonIn(row.getColumn(5));
    for (const Json& label : labels.items())
        issue.labels.push_back(label.text());
    for (Query& log = bound(statement("SELECT time, text FROM log WHERE issue = ? ORDER BY place"), id);
         log.executeStep();)
        issue.log.push_back({log.getColumn(0).getString(), log.getColumn(1).getString()});
    if (Query& people = bound(statement("SELECT author, assignee FROM people WHERE issue = ?"), id);
        people.executeStep()) {
        issue.author = people.getColumn(0).getString();
        issue.assignee = people.getColumn(1).getString();
    }
    if (Query& held = bound(statement("SELECT playtest, screenshot FROM attachments WHERE issue = ?"), id);
        attachments == Attachments::Read && held.executeStep()) {
        issue.playtest = held.getColumn(0).getString();
        issue.screenshot = held.getColumn(1).getString();
    }
    return issue;
}

int Tracker::Session::numberOf(Id id) const
{
    Query& row = bound(statement("SELECT number FROM issues WHERE id = ?"), id.text());
    return row.executeStep() ? row.getColumn(0).getInt() : 0;
}

std::vector<int> Tracker::Session::search(const IssueQuery& query) const
{
    std::vector<std::string> unspaced;
    std::vector<std::string> values;
    const std::string match = matchFor(query.words, unspaced);
    if (!match.empty() && !m_hasIndex
        && m_database.execAndGet("SELECT count(*) FROM temp.sqlite_master WHERE name = 'words'").getInt() == 0)
        makeIndex("temp");
    // Most lists need only the narrow index, and then never read the issues' text.
    const bool narrow =
        unspaced.empty() && query.label.empty() && query.assignee.empty() && query.order != IssueQuery::Order::Title;
    std::string sql =
        fmt::format("SELECT number FROM issues {} WHERE severity >= ?", narrow ? "INDEXED BY listed" : "");
    const auto require = [&](std::string_view test, const std::string& value) {
        if (value.empty())
            return;
        sql.append(" AND ").append(test);
        values.push_back(value);
    };
    require("number IN (SELECT rowid FROM words WHERE words MATCH ?)", match);
    require(query.among == IssueQuery::Among::Open ? "status != ?" : "status = ?",
            query.among == IssueQuery::Among::All ? "" : "closed");
    require("folded(type) = folded(?)", query.type);
    require("id IN (SELECT issue FROM people WHERE folded(assignee) = folded(?))", query.assignee);
    require("instr(folded(labels), folded(?))", query.label.empty() ? "" : toText(query.label));
    for (const std::string& part : unspaced)
        require(
            "instr(folded(title || description || labels || coalesce((SELECT group_concat(text) FROM log WHERE issue = "
            "id), '')), ?)",
            part);
    constexpr const char* orders[] = {"number", "number DESC", "severity DESC, number", "folded(title), number"};
    Query& rows =
        bound(statement(sql + " ORDER BY " + orders[static_cast<std::size_t>(query.order)]), query.leastSeverity);
    for (int index = 0; index < std::ssize(values); ++index)
        rows.bind(index + 2, values[index]);
    std::vector<int> numbers;
    while (rows.executeStep())
        numbers.push_back(rows.getColumn(0).getInt());
    return numbers;
}

std::vector<Issue> Tracker::Session::issues(const IssueQuery& query, Attachments attachments) const
{
    std::vector<Issue> all;
    for (const int number : search(query)) {
        if (Result<Issue> each = issue(number, attachments))
            all.push_back(std::move(*each));
    }
    return all;
}

std::vector<IssuePin> Tracker::Session::pins() const
{
    std::vector<IssuePin> pins;
    for (Query& rows =
             statement("SELECT number, severity, pin FROM issues WHERE pin IS NOT NULL AND status != 'closed'");
         rows.executeStep();)
        pins.push_back({rows.getColumn(0).getInt(), rows.getColumn(1).getInt(), jsonIn(rows.getColumn(2))});
    return pins;
}

std::vector<std::string> Tracker::Session::types() const
{
    std::vector<std::string> types;
    for (Query& rows = statement("SELECT DISTINCT type FROM issues INDEXED BY listed WHERE type != '' LIMIT 100");
         rows.executeStep();)
        types.push_back(rows.getColumn(0).getString());
    std::ranges::sort(types);
    return types;
}

std::vector<Day> Tracker::Session::days() const
{
    std::vector<Day> days;
    Query& rows = statement(R"(
        SELECT date, sum(opened), sum(ended), max(rooms), max(objects) FROM (
            SELECT substr(created, 1, 10) AS date, 1 AS opened, 0 AS ended, NULL AS rooms, NULL AS objects FROM issues
            UNION ALL SELECT substr(max(closed, created), 1, 10), 0, 1, NULL, NULL FROM issues WHERE status = 'closed'
            UNION ALL SELECT date, 0, 0, rooms, objects FROM days)
        GROUP BY date ORDER BY date)");
    for (Day day; rows.executeStep(); days.push_back(day)) {
        day.date = rows.getColumn(0).getString();
        day.open += rows.getColumn(1).getInt64() - rows.getColumn(2).getInt64();
        day.closed += rows.getColumn(2).getInt64();
        if (!rows.getColumn(3).isNull())
            day.size.emplace(rows.getColumn(3).getInt64(), rows.getColumn(4).getInt64());
    }
    return days;
}

Result<int> Tracker::Session::put(Issue issue)
{
    RW_CHECK(checkIssue(issue));
    if (const int old = numberOf(issue.id); old != 0) {
        if (this->issue(old) == issue)
            return old;
        remove(issue.id);
    }
    if (issue.number <= 0 || issue.number > 1'000'000'000
        || bound(statement("SELECT 1 FROM issues WHERE number = ?"), issue.number).executeStep())
        issue.number = m_database.execAndGet("SELECT coalesce(max(number), 0) + 1 FROM issues").getInt();

    const std::string id = issue.id.text();
    Json labels = Json::array();
    for (const std::string& label : issue.labels)
        labels.push(label);
    bound(statement("INSERT INTO issues VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 'null'), nullif(?, 'null'))"),
          issue.number, id, issue.title, std::string(statusWords.of(issue.status)), issue.type, issue.severity,
          toText(labels), issue.description, issue.created, issue.closed, toText(issue.pin), toText(issue.source))
        .exec();
    for (int place = 0; place < std::ssize(issue.log); ++place)
        bound(statement("INSERT INTO log VALUES (?, ?, ?, ?)"), id, place, issue.log[place].time, issue.log[place].text)
            .exec();
    if (!issue.author.empty() || !issue.assignee.empty())
        bound(statement("INSERT INTO people VALUES (?, ?, ?)"), id, issue.author, issue.assignee).exec();
    if (!issue.playtest.empty() || !issue.screenshot.empty()) {
        Query& insert = bound(statement("INSERT INTO attachments VALUES (?, ?, ?)"), id, issue.playtest);
        insert.bind(3, issue.screenshot.data(), static_cast<int>(issue.screenshot.size()));
        insert.exec();
    }
    bound(statement("INSERT INTO words (rowid, text) VALUES (?, ?)"), issue.number, wordsOf(issue)).exec();
    return issue.number;
}

void Tracker::Session::remove(Id id)
{
    // The index keeps no copy of the text, and so must be told what it had.
    if (const Result<Issue> old = issue(numberOf(id), Attachments::Left))
        bound(statement("INSERT INTO words (words, rowid, text) VALUES ('delete', ?, ?)"), old->number, wordsOf(*old))
            .exec();
    for (const char* sql : {"DELETE FROM issues WHERE id = ?", "DELETE FROM log WHERE issue = ?",
                            "DELETE FROM people WHERE issue = ?", "DELETE FROM attachments WHERE issue = ?"})
        bound(statement(sql), id.text()).exec();
}

void Tracker::Session::noteSize(const std::string& date, long long rooms, long long objects)
{
    // Only when it has changed, so that a save does not make a change for git to see.
    bound(statement("INSERT OR REPLACE INTO days SELECT ?1, ?2, ?3 WHERE (?2, ?3) NOT IN (SELECT rooms, objects FROM "
                    "days WHERE date <= ?1 ORDER BY date DESC LIMIT 1)"),
          date, static_cast<std::int64_t>(rooms), static_cast<std::int64_t>(objects))
        .exec();
}

} // namespace rw
