#include "editor/features/issues/issue_board.h"

#include "core/issues/issue_files.h"
#include "core/render/qt_types.h"
#include "editor/document/document.h"
#include "editor/ui/tr.h"

namespace rw::editor {

IssueBoard::IssueBoard(const Document& document, Selection& selection, Messages& messages)
    : m_document(document), m_selection(selection), m_messages(messages), m_types{Tr::tr("Any type")}
{
    connect(&document, &Document::replaced, this, &IssueBoard::clearQuery);
    connect(this, &IssueBoard::queryChanged, this, [this] {
        read([this](const Tracker::Session& session) { list(session); });
        emit changed();
    });
    connect(&selection, &Selection::itemChanged, this,
            [this] { select(m_selection.hasItem("issue") ? static_cast<int>(m_selection.item()->id) : 0); });
    connect(this, &IssueBoard::currentChanged, this, [this] {
        if (m_current || m_selection.hasItem("issue"))
            m_selection.selectItem(m_current ? std::optional(Selection::Item{"issue", m_current->number})
                                             : std::nullopt);
    });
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
        m_author.reset();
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
        list(session);
        m_inConflict =
            session.search({.words = conflictLabel, .among = IssueQuery::Among::All, .label = conflictLabel});
        m_pins = session.pins();
        m_openCount = static_cast<int>(session.search({}).size());
        for (const std::string& type : session.types())
            types.append(toQt(type));
        if (Result<Issue> issue = session.issue(shown ? session.numberOf(shown->id) : 0))
            m_current = std::move(*issue);
    });
    if (const QStringList old = std::exchange(m_types, types); old != types) {
        emit typesChanged();
        m_type = static_cast<int>(std::max<qsizetype>(types.indexOf(old.value(m_type)), 0));
        emit queryChanged();
    }
    emit changed();
    if (shown != m_current)
        emit currentChanged();
}

QString IssueBoard::emptyText() const
{
    return !m_tracker ? Tr::tr("Save the project, and its issues are kept beside it.")
           : m_fault  ? toQt(m_fault->text())
           : m_stamp.size == 0
               ? Tr::tr("Report an Issue files one: at the mouse, on a table's row, or in play, with the run so far.")
           : m_elsewhere == 0
               ? Tr::tr("No issue fits.")
               : (m_among == 0
                      ? Tr::tr("No open issue fits. Closed ones that do: %1. Choose Closed or All to see them.")
                      : Tr::tr("No closed issue fits. Open ones that do: %1. Choose Open or All to see them."))
                     .with(m_elsewhere);
}

const std::string& IssueBoard::author()
{
    return m_author ? *m_author : m_author.emplace(authorIn(m_document.projectFolder()));
}

IssueQuery IssueBoard::query()
{
    using enum IssueQuery::Order;
    return {.words = m_words.toStdString(),
            .among = static_cast<IssueQuery::Among>(std::clamp(m_among, 0, 2)),
            .type = m_type <= 0 ? "" : m_types.value(m_type).toStdString(),
            .leastSeverity = m_severity <= 0 ? 0 : m_severity + 1,
            .order = std::array{Newest, Number, Severity, Title}[std::clamp(m_order, 0, 3)],
            .assignee = m_whose == 0 ? "" : author()};
}

void IssueBoard::list(const Tracker::Session& session)
{
    IssueQuery asked = query();
    m_listed = session.search(asked);
    asked.among = IssueQuery::Among::All;
    m_elsewhere = m_listed.empty() ? session.search(asked).size() : 0;
}

void IssueBoard::clearQuery()
{
    m_words.clear();
    m_among = m_type = m_severity = m_whose = 0;
    emit queryChanged();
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

int IssueBoard::file(Issue issue)
{
    issue.author = author();
    const Result<Issue> filed =
        m_tracker ? m_tracker->add(issue) : failure(Tr::tr("save the project first; its issues are kept beside it"));
    if (!filed) {
        m_messages.refuse(filed.error());
        return 0;
    }
    m_steps.push_back({{}, *filed});
    if (const Result<> noted = noteSize(*m_tracker, m_saved); !noted)
        m_messages.refuse(noted.error());
    refresh();
    // What has just been filed must not be hidden by an earlier search.
    if (std::ranges::count(m_listed, filed->number) == 0)
        clearQuery();
    select(filed->number);
    m_messages.inform(Tr::tr("Filed issue %1").with(filed->number));
    return filed->number;
}

void IssueBoard::change(const std::function<void(Issue&)>& edit)
{
    Issue before;
    const Result<Issue> after =
        !m_current ? failure(Tr::tr("the issue is gone")) : m_tracker->change(m_current->number, [&](Issue& issue) {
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
            return failure(Tr::tr("issue %1 has been changed since, so this is not undone").with(step.after.number));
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
