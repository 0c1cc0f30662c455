#include "editor/shell/search.h"

#include "core/edit/project_search.h"
#include "core/render/qt_types.h"
#include "editor/api/editor_context.h"
#include "editor/ui/tr.h"
#include "editor/ui/words.h"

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

std::vector<Row> byName(EditorContext& editor, const QStringList& words, bool withCommands)
{
    constexpr int disabledRank = 10;
    std::multimap<int, Row> ranked;
    for (const QString& id : withCommands ? editor.actions.commands() : QStringList()) {
        const EditorAction& action = *editor.actions.named(id);
        if (const std::optional<int> rank = rankOf(action.title(), ActionRegistry::pathOf(action), words)) {
            Row row = editor.actions.rowOf(id);
            row.look.label = action.title();
            row.look.detail = action.isEnabled()
                                  ? (action.keyText() + "     " + ActionRegistry::pathOf(action)).trimmed()
                                  : action.obstacle();
            ranked.emplace(*rank + (action.isEnabled() ? 0 : disabledRank), std::move(row));
        }
    }
    const auto offer = [&](const QString& name, const QString& kind, const QString& icon, std::function<void()> go) {
        if (const std::optional<int> rank = rankOf(name, kind, words))
            ranked.emplace(*rank,
                           Row{.look = {.label = name, .detail = kind, .iconName = icon}, .click = std::move(go)});
    };
    for (const ProjectSection& section : editor.contributions.projectSections) {
        for (const Row& row : section.rows())
            offer(row.look.label, section.kind, row.look.iconName, row.click);
    }

    std::vector<Row> rows;
    for (auto each = ranked.begin(); each != ranked.end() && rows.size() < mostRows; ++each)
        rows.push_back(std::move(each->second));
    return rows;
}

Row rowOf(EditorContext& editor, const SearchHit& hit)
{
    constexpr int longest = 300;
    return {.look = {.label = toQt(hit.text).left(longest).replace('\n', ' '),
                     .detail = hit.object ? Tr::tr("in %1 at %2,%3").with(hit.room, hit.cell.x, hit.cell.y)
                                          : Tr::tr("in %1").with(hit.table.empty() ? hit.room : hit.table),
                     .iconName = !hit.table.empty() ? "table"
                                 : hit.object       ? "objects"
                                                    : "room"},
            .click = [&editor, hit] {
                if (hit.table.empty())
                    editor.navigator.reveal(RoomLocation{hit.room, {}, hit.object});
                else
                    editor.navigator.reveal(CellLocation{hit.table, hit.row, hit.column});
            }};
}

} // namespace

QString Search::invitation() const
{
    return m_scope == Scope::Project ? Tr::tr("Search names, objects, properties, cells and issues")
                                     : Tr::tr("Type a command, or anything in the project");
}

void Search::open(Scope scope)
{
    // The keys are the search's now.
    if (m_editor.viewport.isRunning())
        m_editor.viewport.simulation()->setPaused(true);
    m_scope = scope;
    emit wanted();
}

void Search::ask(const QString& query)
{
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    std::vector<Row> rows = byName(m_editor, words, m_scope == Scope::Everything);
    m_rows.setRows(rows);
    m_contents.cancel();
    if (words.isEmpty())
        return;
    m_contents.start([query, project = m_editor.document.committed()](
                         const CancelToken&) { return searchProject(project, query.toStdString(), mostRows); },
                     [this, query, named = std::move(rows)](const std::vector<SearchHit>& hits) {
                         std::vector<Row> all = named;
                         for (const auto& source : m_editor.contributions.searchSources)
                             std::ranges::move(source(query), std::back_inserter(all));
                         for (const SearchHit& hit : hits)
                             all.push_back(rowOf(m_editor, hit));
                         m_rows.setRows(std::move(all));
                     });
}

} // namespace rw::editor
