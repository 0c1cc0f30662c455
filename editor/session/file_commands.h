#pragma once

#include "core/layout/scene.h"
#include "core/samples/templates.h"
#include "editor/session/document.h"
#include "editor/session/preferences.h"
#include "editor/session/task.h"

#include <QUrl>

namespace rw::editor {

class OutsideChanges;

/// New, open, import, save and close. It asks for paths by signal, and the dialogs call back with them.
class FileCommands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(QStringList templates READ templates CONSTANT)

public:
    FileCommands(Document& document, Task& task, Messages& messages, Preferences& preferences, OutsideChanges& outside);

    static QStringList templates();

    void chooseNew();
    void chooseSaveFolder();
    /// Makes a copy of a sample game among the designer's documents, and opens it.
    void openSample(Template kind);
    void save();
    void close();
    /// What the last import warned of.
    const Warnings& report() const { return m_report; }

    /// A project's folder or file, a BEJSON file, or a file to import as a project that is not yet saved.
    Q_INVOKABLE void open(const QString& path);
    /// Into the open project, or a new one if there is none.
    Q_INVOKABLE void importUrls(const QList<QUrl>& urls);
    /// Imports what can be imported into an open project, and opens anything else.
    Q_INVOKABLE void drop(const QList<QUrl>& urls);
    /// Why a project cannot be made in this folder; empty if nothing is seen to be in the way.
    Q_INVOKABLE static QString obstacleIn(const QString& folder);
    Q_INVOKABLE static QUrl nearestFolder(const QString& folder);
    Q_INVOKABLE void create(const QString& folder, int templateIndex);
    Q_INVOKABLE void saveInto(const QString& folder);
    Q_INVOKABLE static QString pathOf(const QUrl& url) { return url.toLocalFile(); }

    /// False while unsaved work holds the window open; quitReady() follows if the designer lets it go.
    Q_INVOKABLE bool mayQuit();
    // The three answers to askAboutUnsaved().
    Q_INVOKABLE void saveAndGoOn() { save(); }
    Q_INVOKABLE void discardAndGoOn();
    Q_INVOKABLE void stay() { m_next = {}; }

signals:
    void askForFileToOpen();
    void askForFilesToImport();
    void askForNewFolder(const QString& suggestion);
    void askForSaveFolder(const QString& suggestion);
    void askAboutUnsaved();
    void quitReady();
    void imported(const rw::Subject& subject);
    void reportChanged();

private:
    /// Runs `next` now, or once the designer has said what to do with unsaved work.
    void whenSafe(std::function<void()> next);
    void load(const Path& path, Document::Kind kind);
    void importPaths(std::vector<Path> files, bool intoNewProject);
    void setReport(Warnings warnings);

    Document& m_document;
    Task& m_task;
    Messages& m_messages;
    Preferences& m_preferences;
    OutsideChanges& m_outside;
    std::function<void()> m_next;
    bool m_quitting = false;
    Warnings m_report;
};

} // namespace rw::editor
