#include "editor/search/search.h"

#include "core/edit/project_search.h"
#include "core/render/qt_types.h"
#include "editor/issues/issue_views.h"
#include "editor/pages/pages.h"
#include "editor/panels/panel_rows.h"
#include "editor/panels/row_menu.h"
#include "editor/session/words.h"
#include "editor/shell/going.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

constexpr std::size_t mostRows = 200;

/// Lower is better: the name itself, its beginning, the beginnings of its words, anywhere. Nothing if it does not
/// match.
std::optional<int> rankOf(const QString& name, const QString& also, const QStringList& words)
{
    if (!hasAllWords(name + ' ' + also, words))
        return std::nullopt;
    if (name.startsWith(words.join(' '), Qt::CaseInsensitive))
        return name.size() == words.join(' ').size() ? 0 : 1;
    const QString spaced = ' ' + QString(name).replace('_', ' ');
    const auto beginsOne = [&](const QString& word) { return spaced.contains(' ' + word, Qt::CaseInsensitive); };
    return std::ranges::all_of(words, beginsOne) ? 2 : hasAllWords(name, words) ? 3 : 4;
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
    const auto offer = [&](const QString& name, const QString& kind, const QString& icon, std::function<void()> go) {
        if (const std::optional<int> rank = rankOf(name, kind, words))
            ranked.emplace(*rank,
                           Row{.look = {.label = name, .detail = kind, .iconName = icon}, .click = std::move(go)});
    };
    for (const ProjectSection& section : projectSections(app)) {
        for (const Row& row : section.rows)
            offer(row.look.label, section.kind, row.look.iconName, row.click);
    }
    const Project& project = app.document.project();
    for (const auto& [file, asset] : project.assets)
        offer(toQt(file), "asset", "image", [&app, name = file] { app.tabs.showPage(makeAssetsPage(app), name); });
    for (const auto& [kind, fields] : project.settings->classes)
        offer(toQt(kind), "class", "objects", [&app, name = kind] { app.tabs.showPage(makeClassesPage(app), name); });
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
                     .detail = "in " + toQt(hit.table.empty() ? hit.room : hit.table)
                               + (hit.object ? QString(" at %1,%2").arg(hit.cell.x).arg(hit.cell.y) : ""),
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
