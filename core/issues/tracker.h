#pragma once

#include "core/issues/issue.h"
#include "core/store/files.h"

#include <functional>
#include <map>

namespace SQLite {
class Database;
class Statement;
} // namespace SQLite

namespace rw {

struct IssueQuery {
    enum class Among { Open, Closed, All }; ///< One that is being done is open.
    enum class Order { Number, Newest, Severity, Title };

    std::string words; ///< Each must begin a word of the issue. Nothing in them is syntax.
    Among among = Among::Open;
    std::string type;
    std::string label;
    int leastSeverity = 0;
    Order order = Order::Number;
    std::string assignee;
};

/// An open issue's pin.
struct IssuePin {
    int number;
    int severity;
    Json pin;
};

/// How things stood at the end of a day on which something changed.
struct Day {
    std::string date;
    long long open = 0;
    long long closed = 0;
    std::optional<std::pair<long long, long long>> size; ///< Rooms and objects, from the first day that counted them.
};

/// The words that a search goes by, in one spelling whatever their case and accents, with a space between them.
std::string searchWords(std::string_view text);

/// A project's issue database, which any number of processes may use at once. No file is made until something is
/// written, and one that is damaged, foreign or newer is never written to. Reading never changes the file.
class Tracker {
public:
    enum class Attachments { Read, Left };

    /// The reads and writes of one transaction. A failure of the database ends it, and is returned by read() or
    /// write().
    class Session {
    public:
        /// Without `hasIndex`, a search first makes itself an index that is not kept in the file.
        explicit Session(SQLite::Database& database, bool hasIndex = true) : m_database(database), m_hasIndex(hasIndex)
        {
        }

        Result<Issue> issue(int number, Attachments attachments = Attachments::Read) const;
        /// 0 if there is none.
        int numberOf(Id id) const;
        std::vector<int> search(const IssueQuery& query) const;
        std::vector<Issue> issues(const IssueQuery& query, Attachments attachments) const;
        std::vector<IssuePin> pins() const;
        std::vector<std::string> types() const;
        std::vector<Day> days() const;

        /// Replaces the issue of its id, or adds it. One whose number is 0 or is another's gets the next. Returns that.
        Result<int> put(Issue issue);
        void remove(Id id);
        void noteSize(const std::string& date, long long rooms, long long objects);

        bool isCurrentVersion() const;
        /// Makes the index of words afresh, in `main` or `temp`.
        void makeIndex(std::string_view schema) const;

    private:
        SQLite::Statement& statement(const std::string& sql) const;

        SQLite::Database& m_database;
        bool m_hasIndex;
        mutable std::map<std::string, std::shared_ptr<SQLite::Statement>> m_statements;
    };

    explicit Tracker(Path file);
    ~Tracker();

    const Path& file() const { return m_file; }
    Result<> read(const std::function<Result<>(const Session&)>& work);
    /// All or nothing. Others wait for it.
    Result<> write(const std::function<Result<>(Session&)>& work);

    /// Gives it an id and a time, if it has none, and returns it as filed.
    Result<Issue> add(Issue issue);
    /// Reads, changes and writes in one transaction, so that no other's change is lost.
    Result<Issue> change(int number, const std::function<void(Issue&)>& change);

private:
    Result<> transact(bool writes, const std::function<Result<>(Session&)>& work);

    Path m_file;
    FileStamp m_stamp;
    std::unique_ptr<SQLite::Database> m_database;
};

} // namespace rw
