#include "editor/panels/panels.h"

#include "core/edit/references.h"
#include "editor/issues/issue_views.h"
#include "editor/pages/page.h"
#include "editor/panels/panel_rows.h"
#include "editor/panels/row_menu.h"
#include "editor/shell/going.h"
#include "editor/shell/workspace.h"

namespace rw::editor {

Panels::Panels(Workspace& app) : m_app(app)
{
    const auto refresher = [&app](RowModel* model, std::vector<Row> (*rows)(Workspace&)) {
        return [&app, model, rows] { model->setRows(rows(app)); };
    };
    const auto follow = [this](const auto* source, auto signal,
                               std::initializer_list<std::function<void()>> refreshers) {
        for (const std::function<void()>& refresh : refreshers)
            connect(source, signal, this, refresh);
    };
    const auto ofProject = refresher(project, projectRows);
    const auto ofInspector = refresher(inspector, inspectorRows);
    const auto ofLayers = refresher(layers, layerRows);
    const auto ofTerrain = refresher(terrain, terrainRows);
    const auto ofClasses = refresher(classes, classRows);
    const auto ofProblems = refresher(problems, problemRows);
    const auto ofRecent = refresher(recent, recentRows);

    // Not on each preview: a brush stroke changes none of these until it ends.
    follow(&app.document, &Document::stateChanged,
           {ofProject, ofInspector, ofLayers, ofTerrain, ofClasses, refresher(history, historyRows)});
    follow(&app.view, &SceneView::selectionChanged, {ofProject, ofInspector, ofLayers});
    follow(&app.table, &RegistryModel::currentChanged, {ofInspector});
    connect(&app.document, &Document::replaced, this, [this] { uses->setRows({}); });
    follow(&app.tools, &ToolBox::chosen, {ofInspector});
    follow(&app.navigation, &NavigationView::changed, {ofInspector});
    follow(&app.inRoom, &RoomSelection::changed, {ofInspector});
    follow(&app.tabs, &Tabs::changed, {ofProject, ofInspector});
    connect(&app.tabs, &Tabs::pageChanged, this, [this, ofInspector] {
        if (Page* page = m_app.tabs.page()) {
            pageButtons->setRows(page->buttons());
            ofInspector();
        }
    });
    connect(pageButtons, &RowModel::used, &app.tabs, &Tabs::pageChanged);
    connect(inspector, &RowModel::used, &app.tabs, &Tabs::pageChanged);
    follow(inspector, &RowModel::used, {ofInspector});
    follow(&app.palette, &Palette::changed, {ofTerrain, ofClasses});
    follow(&app.problemWatch, &ProblemWatch::changed, {ofProblems});
    const auto ofIssues = [this] {
        const std::vector<int>& listed = m_app.issues.listed();
        const auto current =
            m_app.issues.current() ? std::ranges::find(listed, m_app.issues.current()->number) : listed.end();
        issues->setRows(static_cast<int>(listed.size()),
                        current == listed.end() ? -1 : static_cast<int>(current - listed.begin()),
                        [this](int row) { return issueRow(m_app, row); });
    };
    follow(&app.issues, &IssueBoard::changed, {ofIssues, ofProblems});
    follow(&app.issues, &IssueBoard::currentChanged, {ofInspector});
    follow(&app.solver, &SolverWatch::changed, {ofProblems});
    follow(&app.files, &FileCommands::reportChanged, {ofProblems});
    follow(&app.exports, &ExportCommands::reportChanged, {ofProblems});
    follow(&app.preferences, &Preferences::changed, {ofRecent});
    follow(&app.play, &PlaySession::glanced,
           {refresher(events, eventRows), refresher(flags, flagRows), refresher(systems, systemRows)});
    follow(&app.play, &PlaySession::playingChanged, {ofInspector});
    // Only while it shows an actor, or has just stopped, so that a field that is being typed in is left alone.
    connect(&app.play, &PlaySession::glanced, this, [&app, ofInspector, showed = false]() mutable {
        if (std::exchange(showed, app.play.selectedActor() != nullptr) || showed)
            ofInspector();
    });
    const auto ofPlaytests = refresher(playtests, playtestRows);
    follow(&app.document, &Document::stateChanged, {ofPlaytests});
    follow(&app.playtests, &PlaytestWatch::changed, {ofPlaytests});
    connect(&app.playtests, &PlaytestWatch::changed, &app.tabs, &Tabs::pageChanged);
    connect(playtests, &RowModel::rowsChanged, this, &Panels::playtestsChanged);
    ofRecent();
}

int Panels::failedPlaytests() const
{
    int failed = 0;
    for (const auto& [name, playtest] : m_app.document.committed().playtests) {
        const PlaytestWatch::Outcome* outcome = m_app.playtests.outcomeOf(playtest->id);
        failed += outcome && !outcome->passed ? 1 : 0;
    }
    return failed;
}

RowModel* Panels::newModel()
{
    auto* model = new RowModel;
    model->setParent(this);
    return model;
}

void Panels::setFolded(const QStringList& sections)
{
    m_folded = sections;
    project->setRows(projectRows(m_app));
}

void Panels::toggleFolded(const QString& section)
{
    QStringList sections = m_folded;
    if (!sections.removeOne(section))
        sections.append(section);
    setFolded(sections);
}

void Panels::showUses(const std::vector<Use>& found)
{
    std::vector<Row> rows;
    rows.reserve(found.size());
    for (const Use& use : found) {
        rows.push_back({.look = {.label = toQt(use.text),
                                 .iconName = !use.table.empty()  ? "table"
                                             : !use.room.empty() ? "room"
                                                                 : "note"},
                        .click = [&app = m_app, use] {
                            if (app.document.project().registry(use.table))
                                return app.showCell(use.table, use.row, use.column);
                            if (app.document.project().room(use.room))
                                goToRoom(app, use.room, {}, {});
                        }});
    }
    uses->setRows(std::move(rows));
    m_app.layout.showTab("uses");
}

void Panels::offerMenu(RowModel* rows, int row, QPointF where)
{
    menu->setRows(menuOf(rows->rowAt(row)));
    if (menu->count() > 0)
        emit menuWanted(where);
}

} // namespace rw::editor
