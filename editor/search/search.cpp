#include "editor/search/search.h"

#include "core/edit/project_search.h"
#include "core/render/qt_types.h"
#include "editor/issues/issue_views.h"
#include "editor/panels/panel_rows.h"
#include "editor/shell/going.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

constexpr std::size_t mostRows = 200;

/// Lower is better: the name itself, its beginning, the beginnings of its words, anywhere. Nothing if it does not
/// match.
std::optional<int> rankOf(const QString& name, const QString& also, const QStringList& words)
{
    const auto allIn = [&](const QString& text, const QString& before) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(before + word, Qt::CaseInsensitive); });
    };
    if (!allIn(name + ' ' + also, ""))
        return std::nullopt;
    if (name.startsWith(words.join(' '), Qt::CaseInsensitive))
        return name.size() == words.join(' ').size() ? 0 : 1;
    return allIn(' ' + QString(name).replace('_', ' '), " ") ? 2 : allIn(name, "") ? 3 : 4;
}

std::vector<Row> byName(Workspace& app, const QStringList& words, bool withCommands)
{
    constexpr int disabledRank = 10;
    std::multimap<int, Row> ranked;
    for (EditorAction* action : withCommands ? app.actions.inMenuOrder() : std::vector<EditorAction*>()) {
        if (const std::optional<int> rank = rankOf(action->title(), action->menu(), words)) {
            Row row = actionRow(app, action->name());
            row.look.label = action->title();
            row.look.detail = (action->keyText() + "     " + action->menu()).trimmed();
            ranked.emplace(*rank + (action->isEnabled() ? 0 : disabledRank), std::move(row));
        }
    }
    for (ProjectSection& section : projectSections(app)) {
        for (Row& row : section.rows) {
            row.look = {.label = row.look.label, .detail = section.kind, .iconName = row.look.iconName};
            if (const std::optional<int> rank = rankOf(row.look.label, section.kind, words))
                ranked.emplace(*rank, std::move(row));
        }
    }
    std::vector<Row> rows;
    for (auto each = ranked.begin(); each != ranked.end() && rows.size() < mostRows; ++each)
        rows.push_back(std::move(each->second));
    return rows;
}

void addIssues(std::vector<Row>& rows, Workspace& app, const QString& query)
{
    constexpr std::size_t most = 20;
    const std::vector<int> numbers = app.issues.find(query);
    for (const int number : std::span(numbers).first(std::min(most, numbers.size())))
        rows.push_back({.look = {.label = toQt(app.issues.summary(number).title).simplified(),
                                 .detail = QString("issue %1").arg(number),
                                 .iconName = "pin"},
                        .click = [&app, number] { openIssue(app, number); }});
}

Row rowOf(Workspace& app, const SearchHit& hit)
{
    constexpr int longest = 300;
    return {.look = {.label = toQt(hit.text).left(longest).replace('\n', ' '),
                     .detail = "in " + toQt(hit.table.empty() ? hit.room : hit.table),
                     .iconName = !hit.table.empty() ? "table"
                                 : hit.object       ? "objects"
                                                    : "room"},
            .click = [&app, hit] {
                if (hit.table.empty())
                    goToRoom(app, hit.room, {}, hit.object);
                else
                    app.showCell(hit.table, hit.row, hit.column);
            }};
}

} // namespace

Search::Search(Workspace& app) : m_app(app)
{
    m_pool.setMaxThreadCount(1);
}

QString Search::invitation() const
{
    return m_scope == Scope::Project ? "Search names, objects, properties, cells and issues"
                                     : "Type a command, or anything in the project";
}

void Search::open(Scope scope)
{
    m_scope = scope;
    emit wanted();
}

void Search::ask(const QString& query)
{
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    std::vector<Row> rows = byName(m_app, words, m_scope == Scope::Everything);
    m_rows.setRows(rows);
    m_pool.clear();
    const int asked = ++m_asked;
    if (words.isEmpty())
        return;
    m_pool.start([this, asked, query, rows = std::move(rows), project = m_app.document.committed()] {
        QMetaObject::invokeMethod(this, [this, asked, query, all = rows,
                                         hits = searchProject(project, query.toStdString(), mostRows)]() mutable {
            if (asked != m_asked)
                return;
            addIssues(all, m_app, query);
            for (const SearchHit& hit : hits)
                all.push_back(rowOf(m_app, hit));
            m_rows.setRows(std::move(all));
        });
    });
}

} // namespace rw::editor
