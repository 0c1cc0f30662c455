#pragma once

#include "editor/api/editor_context.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/dock_area.h"
#include "editor/shell/file_browser.h"
#include "editor/shell/key_bindings.h"
#include "editor/shell/search.h"
#include "editor/shell/status_line.h"

class QJSEngine;
class QQmlEngine;

namespace rw::editor {

inline constexpr Switch lightThemeSwitch{"view/lightTheme"};

/// What the window's own QML binds to, as `App`. It knows of no feature, only of what they have registered.
class Shell : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(App)
    QML_SINGLETON
    Q_PROPERTY(rw::editor::Dialogs* dialogs MEMBER dialogs CONSTANT)
    Q_PROPERTY(rw::editor::DockArea* docks MEMBER docks CONSTANT)
    Q_PROPERTY(rw::editor::FileBrowser* files MEMBER files CONSTANT)
    Q_PROPERTY(rw::editor::KeyBindings* keys MEMBER keys CONSTANT)
    Q_PROPERTY(rw::editor::Search* search MEMBER search CONSTANT)
    Q_PROPERTY(rw::editor::Tabs* tabs READ tabs CONSTANT)
    Q_PROPERTY(rw::editor::Viewport* viewport READ viewport CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY changed)
    Q_PROPERTY(bool hasProject READ hasProject NOTIFY changed)
    Q_PROPERTY(bool showsCanvas READ showsCanvas NOTIFY changed)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY changed)
    Q_PROPERTY(bool paused READ isPaused NOTIFY changed)
    Q_PROPERTY(bool lightTheme READ lightTheme NOTIFY changed)
    Q_PROPERTY(QStringList toolbar MEMBER m_toolbar NOTIFY toolbarChanged)
    Q_PROPERTY(QString hint READ hint NOTIFY statusChanged)
    Q_PROPERTY(QString canvasNote READ canvasNote NOTIFY statusChanged)
    Q_PROPERTY(QString place READ place NOTIFY statusChanged)

public:
    /// Once every feature has been added.
    explicit Shell(EditorContext& editor);
    /// For QML. The engine must have the shell as its property `shell`.
    static Shell* create(QQmlEngine* engine, QJSEngine*);

    // Each is a child of this.
    Dialogs* dialogs;
    DockArea* docks;
    FileBrowser* files;
    Search* search;
    KeyBindings* keys;

    Tabs* tabs() const { return &m_editor.tabs; }
    Viewport* viewport() const { return &m_editor.viewport; }
    QString title() const { return m_editor.document.title(); }
    bool isOpen() const { return m_editor.document.isOpen(); }
    bool hasProject() const { return m_editor.document.hasProject(); }
    bool showsCanvas() const { return m_editor.tabs.canvasIsShown(); }
    bool isPlaying() const { return m_editor.viewport.isPlaying(); }
    bool isPaused() const { return isPlaying() && !m_editor.viewport.isRunning(); }
    bool lightTheme() const { return m_editor.preferences.isOn(lightThemeSwitch); }
    QString hint() const { return statusHint(m_editor); }
    QString place() const { return statusPlace(m_editor); }
    QString canvasNote() const;

    Q_INVOKABLE rw::editor::RowModel* tabStrip(int side) const { return m_strips.at(side); }
    /// For each at that Decoration::Place, its `source` and `backend`.
    Q_INVOKABLE QVariantList decorations(int place) const;
    // Numbers about the window that are kept between runs.
    Q_INVOKABLE double remembered(const QString& name, double atFirst) const;
    Q_INVOKABLE void remember(const QString& name, double value);

    /// For a key that no control has taken.
    Q_INVOKABLE void offerKey(int key, int modifiers, bool typing);
    Q_INVOKABLE void drop(const QList<QUrl>& urls);
    /// False while a feature holds the window open; quitWanted() follows if the designer lets it go.
    Q_INVOKABLE bool mayQuit();

signals:
    void changed();
    void toolbarChanged();
    void statusChanged();
    /// The keys should go to the current tab, which also commits a field that is being typed in.
    void focusWanted();
    void quitWanted();

private:
    void addActions();
    void refresh();

    EditorContext& m_editor;
    std::array<RowModel*, 2> m_strips{};
    QStringList m_toolbar;
};

} // namespace rw::editor
