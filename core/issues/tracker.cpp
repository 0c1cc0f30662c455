#include "core/issues/tracker.h"

#include "core/base/text.h"
#include "core/store/file_batch.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>
#include <utility>

namespace rw {
namespace {

/// "RmWr", which tells our databases from others.
constexpr int applicationId = 0x526d5772;
constexpr int patienceMilliseconds = 60'000;

/// Each takes the database from the version of its index to the next. Released ones never change.
constexpr const char* migrations[] = {
    R"(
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
)",
    // Version 2 has the same tables, and an index of words that are folded by Roomwright.
    "DROP TABLE IF EXISTS temp.words; DROP TABLE words",
    "DROP TABLE IF EXISTS temp.people; CREATE TABLE people (issue TEXT PRIMARY KEY, author TEXT NOT NULL, assignee "
    "TEXT NOT NULL) WITHOUT ROWID"};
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
    if (version == latestVersion)
        return;
    if (version < 2)
        Tracker::Session(database).makeIndex("main");
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, latestVersion));
}

/// Gives queries `folded(text)`, since SQLite knows the case of ASCII only.
std::unique_ptr<SQLite::Database> connect(const std::string& file)
{
    auto database = std::make_unique<SQLite::Database>(file, SQLite::OPEN_READWRITE, patienceMilliseconds);
    database->createFunction("folded", 1, true, nullptr, [](sqlite3_context* context, int, sqlite3_value** values) {
        const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(values[0]));
        const std::string folded = foldMarks(text ? text : "");
        sqlite3_result_text(context, folded.c_str(), -1, SQLITE_TRANSIENT); // NOLINT(performance-no-int-to-ptr)
    });
    return database;
}

std::unique_ptr<SQLite::Database> blankDatabase()
{
    std::unique_ptr<SQLite::Database> database = connect(":memory:");
    migrate(*database, 0);
    return database;
}

/// The file is made whole, so that one of no bytes is always one that has been damaged.
Result<> createIfMissing(const Path& file)
{
    const FolderLock lock(file.parent_path());
    if (isFile(file))
        return {};
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes(
        sqlite3_serialize(blankDatabase()->getHandle(), "main", &size, 0), sqlite3_free);
    return saveFileOver(file, {bytes.get(), bytes.get() + size});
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
    if (stamp == FileStamp() && !writes) {
        const std::unique_ptr<SQLite::Database> none = blankDatabase();
        Session session(*none);
        return work(session);
    }
    // SQLite takes such a file for a new database.
    if (stamp.size == 0 && isFile(m_file))
        return damaged("the file is empty");
    if (!m_database)
        m_database = connect(realPath(m_file).string());
    SQLite::Database& database = *m_database;
    // Taking the lock for writing at once is what lets writers queue, in place of failing on one another.
    SQLite::Transaction transaction(database, writes ? SQLite::TransactionBehavior::IMMEDIATE
                                                     : SQLite::TransactionBehavior::DEFERRED);
    RW_TRY(const int version, versionOf(database));
    if (writes && stamp.size < std::uint64_t{16} << 20) {
        if (const std::string verdict = database.execAndGet("PRAGMA quick_check(1)").getString(); verdict != "ok")
            return damaged("its pages do not fit together");
    }
    if (writes || version == 0)
        migrate(database, version);
    else if (version < 3) // Reading never changes the file.
        database.exec("CREATE TEMP TABLE IF NOT EXISTS people (issue, author, assignee)");
    {
        Session session(database, writes || version != 1);
        RW_CHECK(work(session));
    }
    transaction.commit();
    return {};
} catch (const SQLite::Exception& failure) {
    m_database.reset();
    const int code = failure.getErrorCode();
    const bool lacksPart = code == SQLITE_ERROR && std::string_view(failure.what()).starts_with("no such ");
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || lacksPart
               ? damaged(failure.what())
               : fail("the issue database cannot be used: {}", failure.what());
}

bool Tracker::Session::isCurrentVersion() const
{
    return versionOf(m_database) == latestVersion;
}

Result<> Tracker::read(const std::function<Result<>(const Session&)>& work)
{
    return inFile(m_file.string(), transact(false, work));
}

Result<> Tracker::write(const std::function<Result<>(Session&)>& work)
{
    // Tried on nothing first, so that a refusal leaves no empty file behind.
    if (!isFile(m_file) && !isFolder(m_file)) {
        RW_CHECK(transact(false, work));
        RW_CHECK(createIfMissing(realPath(m_file)));
    }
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
