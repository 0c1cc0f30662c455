#include "editor/shell/shell.h"

#include "editor/shell/tab_strips.h"
#include "editor/ui/tr.h"
#include "editor/viewport/canvas_item.h"

#include <QJSEngine>
#include <QQmlEngine>

namespace rw::editor {

namespace {

template <class Part, class... Arguments>
Part* childOf(QObject* parent, Arguments&&... arguments)
{
    auto* part = new Part(std::forward<Arguments>(arguments)...);
    part->setParent(parent);
    return part;
}

} // namespace

Shell::Shell(EditorContext& editor)
    : dialogs(childOf<Dialogs>(this, editor.messages, editor.task)),
      docks(childOf<DockArea>(this, editor)),
      files(childOf<FileBrowser>(this, editor.messages, editor.document)),
      search(childOf<Search>(this, editor)),
      keys(childOf<KeyBindings>(this, editor.actions, editor.preferences.settings())),
      m_editor(editor)
{
    addActions();
    keys->load();
    connect(&editor.actions, &ActionRegistry::commandsChanged, keys, &KeyBindings::load);
    for (const int side : {0, 1}) {
        m_strips[side] = childOf<RowModel>(this, [this, side] { return tabStripRows(m_editor, *docks, side); });
        m_strips[side]
            ->refreshOn(editor.tabs, &Tabs::changed)
            .refreshOn(editor.document, &Document::stateChanged)
            .refreshOn(editor.view, &SceneView::sceneChanged)
            .refreshOn(editor.tabs, &Tabs::pageChanged);
    }

    connect(&editor, &EditorContext::refreshed, this, &Shell::refresh);
    connect(&editor.viewport.tools, &ToolBox::chosen, &editor, &EditorContext::refresh);
    connect(&editor.viewport.tools, &ToolBox::changed, this, [this] {
        m_editor.actions.named("edit.undo")->refresh({});
        emit statusChanged();
    });
    connect(&editor.viewport.camera, &Camera::changed, this, &Shell::statusChanged);
    connect(&editor.tabs, &Tabs::pageChanged, this, &Shell::statusChanged);
    connect(&editor.tabs, &Tabs::currentChanged, this, &Shell::focusWanted);
    connect(&editor.actions, &ActionRegistry::aboutToRun, this, [this](const EditorAction* action) {
        if (!action->definition().keepsFocus)
            emit focusWanted();
    });
    editor.refresh();
}

Shell* Shell::create(QQmlEngine* engine, QJSEngine*)
{
    auto* shell = engine->property("shell").value<Shell*>();
    QJSEngine::setObjectOwnership(shell, QJSEngine::CppOwnership);
    return shell;
}

void Shell::addActions()
{
    ActionRegistry& actions = m_editor.actions;
    const Needs need(m_editor);
    actions.add({Menu::File, 90}, {{"file.quit", Tr::tr("Quit"), "", {"Ctrl+Q"}, [this] { emit quitWanted(); }}});
    actions.add({Menu::Edit, 60}, {{"edit.search",
                                    Tr::tr("Find a Command…"),
                                    "search",
                                    {"Ctrl+P", "Ctrl+Shift+P"},
                                    [this] { search->open(Search::Scope::Everything); }},
                                   {"edit.searchProject",
                                    Tr::tr("Search the Project…"),
                                    "search",
                                    {"Ctrl+Shift+F"},
                                    [this] { search->open(Search::Scope::Project); },
                                    need.document}});
    actions.add({Menu::Edit, 90},
                {{"edit.keys", Tr::tr("Keyboard Shortcuts…"), "", {"Ctrl+K"}, [this] { emit keys->wanted(); }}});

    for (const PanelDefinition& panel : m_editor.docks.panels()) {
        const Requirement available(Tr::tr("It has nothing to show for what is open"),
                                    [&panel] { return !panel.isAvailable || panel.isAvailable(); });
        actions.add({Menu::View, 60, Tr::tr("Panels")},
                    {{"view.panel." + panel.id,
                      panel.title,
                      panel.icon,
                      {},
                      [this, &panel] { docks->isOpen(panel.id) ? docks->close(panel.id) : docks->show(panel.id); },
                      need.document && available,
                      [this, &panel] { return docks->isOpen(panel.id); }}});
    }
    actions.add({Menu::View, 61},
                {{"view.resetPanels", Tr::tr("Reset the Panels"), "", {}, [this] { docks->reset(); }, need.document}});
}

void Shell::refresh()
{
    if (const QStringList toolbar = toolbarOf(m_editor); std::exchange(m_toolbar, toolbar) != toolbar)
        emit toolbarChanged();
    emit changed();
    emit statusChanged();
}

QString Shell::canvasNote() const
{
    QString all;
    for (const auto& note : m_editor.contributions.canvasNotes)
        all += note();
    return all;
}

QVariantList Shell::decorations(int place) const
{
    QVariantList found;
    for (const Decoration& each : m_editor.contributions.decorations) {
        if (static_cast<int>(each.place) != place)
            continue;
        QJSEngine::setObjectOwnership(each.backend, QJSEngine::CppOwnership);
        found.append(QVariantMap{{"source", QUrl(each.qml)}, {"backend", QVariant::fromValue(each.backend)}});
    }
    return found;
}

double Shell::remembered(const QString& name, double atFirst) const
{
    const QVariant stored = m_editor.preferences.settings().value("layout/" + name, atFirst);
    return stored.toString() == "true" ? 1 : stored.toDouble();
}

void Shell::remember(const QString& name, double value)
{
    m_editor.preferences.settings().setValue("layout/" + name, value);
}

void Shell::offerKey(int key, int modifiers, bool typing)
{
    const auto held = Qt::KeyboardModifiers::fromInt(modifiers);
    const bool isPlain = !(held & (Qt::ControlModifier | Qt::AltModifier)) && (key < Qt::Key_F1 || key > Qt::Key_F35);
    auto* canvas = qobject_cast<CanvasItem*>(m_editor.viewport.item);
    if (isPlain && !typing && canvas && canvas->offerKey(key))
        return;
    if (!isPlain || !(typing || m_editor.viewport.isRunning()))
        m_editor.actions.explainKey(key, held);
}

void Shell::drop(const QList<QUrl>& urls)
{
    FilesLocation dropped{.dropped = true};
    for (const QUrl& url : urls) {
        if (url.isLocalFile())
            dropped.paths.emplace_back(url.toLocalFile().toStdString());
    }
    if (!dropped.paths.empty())
        m_editor.navigator.reveal(dropped);
}

bool Shell::mayQuit()
{
    return std::ranges::all_of(m_editor.contributions.quitGuards,
                               [this](const auto& guard) { return guard([this] { emit quitWanted(); }); });
}

} // namespace rw::editor
