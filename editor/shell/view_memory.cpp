#include "editor/shell/view_memory.h"

#include "core/edit/subject_edits.h"
#include "core/store/private_folder.h"
#include "core/store/project_folder.h"
#include "core/terrain/biome.h"
#include "editor/issues/issue_views.h"
#include "editor/pages/page.h"
#include "editor/pages/pages.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

/// Those that are worth opening again.
std::vector<std::shared_ptr<Page>> lastingPages(Workspace& app)
{
    const Project& project = app.document.project();
    std::vector pages{makeAssetsPage(app), makeAtlasPage(app), makeClassesPage(app), makeProgressPage(app)};
    const auto addEach = [&](const auto& things, std::shared_ptr<Page> (*make)(Workspace&, Id)) {
        for (const auto& [name, thing] : things)
            pages.push_back(make(app, thing->id));
    };
    addEach(project.playtests, makePlaytestPage);
    addEach(project.tilesets, makeTilesetPage);
    addEach(project.ruleSets, makeRulesPage);
    addEach(project.sprites, makeSpritePage);
    for (const std::string& biome : biomeIds(project))
        pages.push_back(makeBiomePage(app, biome));
    return pages;
}

/// False if there is no such thing any more.
bool showTab(Workspace& app, const std::string& key)
{
    for (const auto& [name, registry] : app.document.project().registries) {
        if (key == "table " + name) {
            app.tabs.showRegistry(name);
            return true;
        }
    }
    const std::vector<std::shared_ptr<Page>> pages = lastingPages(app);
    const auto found = std::ranges::find(pages, key, &Page::key);
    if (found != pages.end())
        app.tabs.showPage(*found);
    return found != pages.end();
}

void restoreCanvas(Workspace& app, const Json& state)
{
    const std::optional<Subject::Kind> kind = subjectWords.parse(state["kind"].text());
    if (!kind || !idOf(app.document.project(), {*kind, state["name"].text()}))
        return;
    app.view.show({*kind, state["name"].text()});
    const Vec centre(state["x"].number().value_or(0), state["y"].number().value_or(0));
    const double zoom = state["zoom"].number().value_or(0);
    // The rooms may have been moved since, and an empty canvas is a poor welcome.
    if (zoom > 1e-4 && zoom <= 64 && toBox(app.view.scene().bounds).contains(centre))
        app.camera.jumpTo({centre, zoom});
    else
        app.camera.jumpToFit(app.view.scene().bounds);
}

} // namespace

ViewMemory::~ViewMemory()
{
    keep();
}

void ViewMemory::followDocument()
{
    connect(&m_app.document, &Document::aboutToBeReplaced, this, &ViewMemory::keep);
    connect(&m_app.document, &Document::replaced, this, &ViewMemory::restore);
}

Json ViewMemory::state() const
{
    Json tabs = Json::array();
    for (const std::string& key : m_app.tabs.keys())
        tabs.push(key);
    Json folded = Json::array();
    for (const QString& section : m_app.panels.folded())
        folded.push(section.toStdString());
    Json state =
        Json::object(Json::Layout::Block).add("tabs", tabs).add("tab", m_app.tabs.currentKey()).add("folded", folded);
    if (const std::optional<Subject>& subject = m_app.view.subject())
        state.add("kind", subjectWords.of(subject->kind)).add("name", subject->name);
    if (const Camera::Pose& pose = m_app.camera.pose(); !m_app.camera.isFitted())
        state.add("x", pose.centre.x).add("y", pose.centre.y).add("zoom", pose.zoom);
    return state;
}

void ViewMemory::keep() const
{
    const Path folder = m_app.document.projectFolder();
    // A folder that cannot be written to only forgets its view.
    if (!folder.empty() && isProjectFolder(folder) && state() != m_atFirst)
        std::ignore = writeViewState(folder, state());
}

void ViewMemory::restore()
{
    const Path folder = m_app.document.projectFolder();
    const Json stored = folder.empty() ? Json() : readViewState(folder);
    QStringList folded;
    for (const Json& section : stored["folded"].items())
        folded.append(toQt(section.text()));
    m_app.panels.setFolded(folded);
    restoreCanvas(m_app, stored);
    for (const Json& key : stored["tabs"].items())
        showTab(m_app, key.text());
    if (!stored["tabs"].empty() && !showTab(m_app, stored["tab"].text()))
        m_app.tabs.showCanvas();
    m_atFirst = state();
}

} // namespace rw::editor
