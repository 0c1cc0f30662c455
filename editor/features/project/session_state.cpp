#include "editor/features/project/session_state.h"

#include "core/edit/subject_edits.h"
#include "core/store/private_folder.h"
#include "core/store/project_folder.h"
#include "editor/features/project/project_panel.h"

namespace rw::editor {

namespace {

/// Null if there is no such thing any more.
TabPage* showTab(Tabs& tabs, const std::string& key)
{
    // Version 1 had these three by their icons, with no space before the id.
    for (const auto& [old, kind] :
         {std::pair<std::string, const char*>("tiles", "tileset"), {"rules", "rules"}, {"sprite", "sprite"}}) {
        if (key.starts_with(old) && Id::parse(key.substr(old.size())))
            return tabs.show(kind, key.substr(old.size()));
    }
    const std::size_t space = key.find(' ');
    return tabs.show(key.substr(0, space), space == std::string::npos ? "" : key.substr(space + 1));
}

void restoreCanvas(EditorContext& editor, const Json& state)
{
    const std::optional<Subject::Kind> kind = subjectWords.parse(state["kind"].text());
    if (!kind || !idOf(editor.document.project(), {*kind, state["name"].text()}))
        return;
    editor.view.show({*kind, state["name"].text()});
    const Vec centre(state["x"].number().value_or(0), state["y"].number().value_or(0));
    const double zoom = state["zoom"].number().value_or(0);
    // The rooms may have been moved since, and an empty canvas is a poor welcome.
    if (zoom > 1e-4 && zoom <= 64 && toBox(editor.view.scene().bounds).contains(centre))
        editor.viewport.camera.jumpTo({centre, zoom});
}

} // namespace

SessionState::SessionState(EditorContext& editor, ProjectPanel& panel) : m_editor(editor), m_panel(panel)
{
    connect(&editor.document, &Document::aboutToBeReplaced, this, &SessionState::keep);
    // At the signal that follows, by when every feature has started afresh.
    connect(&editor.document, &Document::replaced, this, [this] { m_isNew = true; });
    connect(&editor.document, &Document::stateChanged, this, [this] {
        if (std::exchange(m_isNew, false))
            restore();
    });
}

Json SessionState::state() const
{
    Json tabs = Json::array();
    Json right = Json::array();
    for (const TabPage* page : m_editor.tabs.pages()) {
        if (page->definition().reopens && Tabs::canClose(*page))
            tabs.push(page->key());
        if (page->definition().reopens && page->side() == 1)
            right.push(page->key());
    }
    Json folded = Json::array();
    for (const QString& section : m_panel.folded())
        folded.push(section.toStdString());
    Json state = Json::object(Json::Layout::Block)
                     .add("tabs", tabs)
                     .add("right", right)
                     .add("tab", m_editor.tabs.page() ? m_editor.tabs.page()->key() : "")
                     .add("folded", folded);
    if (const std::optional<Subject>& subject = m_editor.view.subject())
        state.add("kind", subjectWords.of(subject->kind)).add("name", subject->name);
    if (const Camera& camera = m_editor.viewport.camera; !camera.isFitted())
        state.add("x", camera.pose().centre.x).add("y", camera.pose().centre.y).add("zoom", camera.zoom());
    return state;
}

void SessionState::keep() const
{
    const Path folder = m_editor.document.projectFolder();
    // A folder that cannot be written to only forgets its view.
    if (!folder.empty() && isProjectFolder(folder) && state() != m_atFirst)
        std::ignore = writeViewState(folder, state());
}

void SessionState::restore()
{
    const Path folder = m_editor.document.projectFolder();
    const Json stored = folder.empty() ? Json() : readViewState(folder);
    QStringList folded;
    for (const Json& section : stored["folded"].items())
        folded.append(toQt(section.text()));
    m_panel.setFolded(folded);
    restoreCanvas(m_editor, stored);

    Tabs& tabs = m_editor.tabs;
    for (const Json& key : stored["tabs"].items())
        showTab(tabs, key.text());
    for (const Json& key : stored["right"].items()) {
        if (TabPage* page = showTab(tabs, key.text()))
            tabs.moveToSide(*page, 1);
    }
    const bool wasKept = std::ranges::count(stored["tabs"].items(), stored["tab"]) > 0;
    if (!stored["tabs"].empty() && !(wasKept && showTab(tabs, stored["tab"].text())))
        tabs.showCanvas();
    m_atFirst = state();
}

} // namespace rw::editor
