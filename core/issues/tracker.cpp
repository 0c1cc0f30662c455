#include "core/issues/tracker.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>
#include <utility>

namespace rw {
namespace {

/// "RmWr", which tells our databases from others.
constexpr int applicationId = 0x526d5772;
constexpr int patienceMilliseconds = 60'000;

/// Each takes the database from the version of its index to the next. Released ones never change.
constexpr const char* migrations[] = {R"(
CREATE TABLE issues (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, title TEXT NOT NULL, status TEXT NOT NULL, type TEXT NOT NULL,
    severity INTEGER NOT NULL, labels TEXT NOT NULL, description TEXT NOT NULL, created TEXT NOT NULL,
    closed TEXT NOT NULL, pin TEXT, source TEXT);
CREATE INDEX listed ON issues (number, status, severity, type);
CREATE INDEX pinned ON issues (status, severity, pin) WHERE pin IS NOT NULL;
CREATE TABLE log (issue TEXT NOT NULL, place INTEGER NOT NULL, time TEXT NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (issue, place)) WITHOUT ROWID;
CREATE TABLE attachments (issue TEXT PRIMARY KEY, playtest TEXT NOT NULL, screenshot BLOB NOT NULL);
CREATE TABLE days (date TEXT PRIMARY KEY, rooms INTEGER NOT NULL, objects INTEGER NOT NULL) WITHOUT ROWID;
CREATE VIRTUAL TABLE words USING fts5 (text, content = '', detail = none, tokenize = 'unicode61 remove_diacritics 2');
)"};
constexpr int latestVersion = std::size(migrations);

/// Refuses what this version must not touch.
Result<int> versionOf(SQLite::Database& database)
{
    const int version = database.execAndGet("PRAGMA user_version").getInt();
    const bool blank = version == 0 && database.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0;
    if (version > latestVersion)
        return fail("these issues are of version {}, from a newer Roomwright; this one reads up to version {}", version,
                    latestVersion);
    if (!blank && (version < 1 || database.execAndGet("PRAGMA application_id").getInt() != applicationId))
        return fail("this is a database, but not of Roomwright's issues; move it aside");
    return version;
}

void migrate(SQLite::Database& database, int version)
{
    for (const char* step : std::span(migrations).subspan(version))
        database.exec(step);
    if (version < latestVersion)
        database.exec(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, latestVersion));
}

Failure damaged(std::string_view cause)
{
    return fail(
        "the issue database is damaged ({}), and is left as it is; restore it from git or a backup, or move it aside",
        cause);
}

} // namespace

Tracker::Tracker(Path file) : m_file(std::move(file)) {}

Tracker::~Tracker() = default;

Result<> Tracker::transact(bool writes, const std::function<Result<>(Session&)>& work)
try {
    // A file that git or a designer has replaced is another file, and a connection would go on with the old one.
    const FileStamp stamp = stampOf(m_file);
    if (std::exchange(m_stamp, stamp) != stamp)
        m_database.reset();
    if (!writes && stamp.size == 0 && !isFolder(m_file)) {
        SQLite::Database none(":memory:", SQLite::OPEN_READWRITE);
        migrate(none, 0);
        Session session(none);
        return work(session);
    }
    if (!m_database)
        m_database = std::make_unique<SQLite::Database>(
            realPath(m_file).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, patienceMilliseconds);
    SQLite::Database& database = *m_database;
    // Taking the lock for writing at once is what lets writers queue, in place of failing on one another.
    SQLite::Transaction transaction(database, writes ? SQLite::TransactionBehavior::IMMEDIATE
                                                     : SQLite::TransactionBehavior::DEFERRED);
    RW_TRY(const int version, versionOf(database));
    if (writes && stamp.size < std::uint64_t{16} << 20) {
        if (const std::string verdict = database.execAndGet("PRAGMA quick_check(1)").getString(); verdict != "ok")
            return damaged("its pages do not fit together");
    }
    migrate(database, version);
    {
        Session session(database);
        RW_CHECK(work(session));
    }
    transaction.commit();
    return {};
} catch (const SQLite::Exception& failure) {
    m_database.reset();
    const int code = failure.getErrorCode();
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR
               ? damaged(failure.what())
               : fail("the issue database cannot be used: {}", failure.what());
}

Result<> Tracker::read(const std::function<Result<>(const Session&)>& work)
{
    return inFile(m_file.string(), transact(false, work));
}

Result<> Tracker::write(const std::function<Result<>(Session&)>& work)
{
    // Tried on nothing first, so that a refusal leaves no empty file behind.
    if (!isFile(m_file) && !isFolder(m_file))
        RW_CHECK(transact(false, work));
    return inFile(m_file.string(), transact(true, work));
}

Result<Issue> Tracker::add(Issue issue)
{
    issue.id = issue.id ? issue.id : IdSource::random().next();
    issue.created = issue.created.empty() ? timeNow() : issue.created;
    int number = 0;
    RW_CHECK(write([&](Session& session) { return session.put(issue).map([&](int given) { number = given; }); }));
    issue.number = number;
    return issue;
}

Result<Issue> Tracker::change(int number, const std::function<void(Issue&)>& change)
{
    Issue issue;
    RW_CHECK(write([&](Session& session) -> Result<> {
        RW_TRY(issue, session.issue(number));
        change(issue);
        RW_CHECK(session.put(issue));
        return {};
    }));
    return issue;
}

} // namespace rw
