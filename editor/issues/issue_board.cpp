#include "editor/issues/issue_board.h"

#include "core/issues/issue_files.h"
#include "core/render/qt_types.h"
#include "editor/session/document.h"
#include "editor/session/messages.h"

namespace rw::editor {

IssueBoard::IssueBoard(const Document& document, Messages& messages)
    : m_document(document), m_messages(messages), m_types{"Any type"}
{
    connect(&document, &Document::stateChanged, this, &IssueBoard::followDocument);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (m_tracker && stampOf(m_tracker->file()) != m_stamp)
            refresh();
    });
    m_poll.start(400);
}

void IssueBoard::followDocument()
{
    const std::optional<Document::Home>& home = m_document.home();
    const Path file = m_document.projectFolder().empty() ? Path() : home->folder / trackerFileName;
    m_marks.reset();
    if (file != (m_tracker ? m_tracker->file() : Path())) {
        m_tracker = file.empty() ? nullptr : std::make_unique<Tracker>(file);
        m_saved = home ? home->saved : Project();
        m_steps.clear();
        m_current.reset();
        return refresh();
    }
    // What cannot be counted now is counted at the next save.
    if (m_tracker && std::exchange(m_saved, home->saved).rooms != home->saved.rooms && noteSize(*m_tracker, m_saved))
        return refresh();
    if (m_stamp.size > 0) {
        m_finder = PinFinder(m_document.committed());
        emit changed();
    }
}

void IssueBoard::read(const std::function<void(const Tracker::Session&)>& work)
{
    const Result<> done = !m_tracker ? Result<>() : m_tracker->read([&](const Tracker::Session& session) {
        work(session);
        return Result<>();
    });
    m_fault = done ? std::nullopt : std::optional(done.error());
}

void IssueBoard::refresh()
{
    m_stamp = m_tracker ? stampOf(m_tracker->file()) : FileStamp{};
    m_finder = PinFinder(m_document.committed());
    m_listed.clear();
    m_inConflict.clear();
    m_summaries.clear();
    m_pins.clear();
    m_marks.reset();
    m_openCount = 0;
    const std::optional<Issue> shown = std::exchange(m_current, {});
    QStringList types{m_types.front()};
    read([&](const Tracker::Session& session) {
        m_listed = session.search(m_query);
        m_inConflict =
            session.search({.words = conflictLabel, .among = IssueQuery::Among::All, .label = conflictLabel});
        m_pins = session.pins();
        m_openCount = static_cast<int>(session.search({}).size());
        for (const std::string& type : session.types())
            types.append(toQt(type));
        if (Result<Issue> issue = session.issue(shown ? session.numberOf(shown->id) : 0))
            m_current = std::move(*issue);
    });
    if (std::exchange(m_types, types) != types)
        emit typesChanged();
    emit changed();
    if (shown != m_current)
        emit currentChanged();
}

QString IssueBoard::emptyText() const
{
    return !m_tracker ? "Save the project, and its issues are kept beside it."
           : m_fault  ? toQt(m_fault->text())
           : m_stamp.size == 0
               ? "Issues ▸ Report an Issue files one: at the mouse, on a table's row, or in play, with the run so far."
               : "No issue fits.";
}

void IssueBoard::ask(const QString& words, const QString& type, int among, int severity, int order)
{
    using enum IssueQuery::Order;
    m_query = {.words = words.toStdString(),
               .among = static_cast<IssueQuery::Among>(std::clamp(among, 0, 2)),
               .type = type == m_types.front() ? "" : type.toStdString(),
               .leastSeverity = severity <= 0 ? 0 : severity + 1,
               .order = std::array{Newest, Number, Severity, Title}[std::clamp(order, 0, 3)]};
    read([&](const Tracker::Session& session) { m_listed = session.search(m_query); });
    emit changed();
}

std::vector<int> IssueBoard::find(const QString& words)
{
    std::vector<int> found;
    read([&](const Tracker::Session& session) { found = session.search({.words = words.toStdString()}); });
    return found;
}

const Issue& IssueBoard::summary(int number)
{
    constexpr std::size_t most = 2000;
    if (m_summaries.size() > most)
        m_summaries.clear();
    if (!m_summaries.contains(number))
        read([&](const Tracker::Session& session) {
            m_summaries[number] = session.issue(number, Tracker::Attachments::Left).value_or(Issue{});
        });
    return m_summaries[number];
}

const std::map<std::string, std::vector<IssueBoard::Mark>>& IssueBoard::marks() const
{
    if (m_marks)
        return *m_marks;
    m_marks.emplace();
    for (const IssuePin& each : m_pins) {
        if (const Pinned pinned = each.pin.find("room") ? m_finder.find(each.pin) : Pinned{}; !pinned.room.empty())
            (*m_marks)[pinned.room].push_back({each.number, each.severity, pinned.position});
    }
    return *m_marks;
}

void IssueBoard::select(int number)
{
    if (number == (m_current ? m_current->number : 0))
        return;
    m_current.reset();
    read([&](const Tracker::Session& session) {
        if (Result<Issue> issue = session.issue(number))
            m_current = std::move(*issue);
    });
    emit currentChanged();
    emit changed();
}

int IssueBoard::file(const Issue& issue)
{
    const Result<Issue> filed =
        m_tracker ? m_tracker->add(issue) : fail("save the project first; its issues are kept beside it");
    if (!filed) {
        m_messages.refuse(filed.error());
        return 0;
    }
    m_steps.push_back({{}, *filed});
    if (const Result<> noted = noteSize(*m_tracker, m_saved); !noted)
        m_messages.refuse(noted.error());
    refresh();
    select(filed->number);
    m_messages.inform(QString("Filed issue %1").arg(filed->number));
    return filed->number;
}

void IssueBoard::change(const std::function<void(Issue&)>& edit)
{
    Issue before;
    const Result<Issue> after =
        !m_current ? fail("the issue is gone") : m_tracker->change(m_current->number, [&](Issue& issue) {
            before = issue;
            edit(issue);
        });
    if (!after)
        m_messages.refuse(after.error());
    else if (*after != before)
        m_steps.push_back({before, *after});
    refresh();
}

void IssueBoard::undo()
{
    const Step step = m_steps.back();
    m_steps.pop_back();
    const Result<> undone = m_tracker->write([&](Tracker::Session& session) -> Result<> {
        if (session.issue(step.after.number) != step.after)
            return fail("issue {} has been changed since, so this is not undone", step.after.number);
        if (step.before)
            RW_CHECK(session.put(*step.before));
        else
            session.remove(step.after.id);
        return {};
    });
    if (!undone)
        m_messages.refuse(undone.error());
    refresh();
}

QColor colorOfSeverity(int severity)
{
    constexpr QRgb colors[] = {0x8a93a5, 0x4c9fe0, 0xd9a514, 0xee7d2b, 0xe5484d};
    return colors[std::clamp(severity, 1, 5) - 1];
}

} // namespace rw::editor
