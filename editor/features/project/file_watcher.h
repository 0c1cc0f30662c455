#pragma once

#include "core/store/folder_watch.h"
#include "core/store/project_texts.h"
#include "editor/document/background_job.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace rw::editor {

class Document;
class Messages;

/// Notices when another program changes the project's files, and takes that in as an undo step, merged with any unsaved
/// edits. A changed asset is no step: an artist's repainting is not the designer's to undo.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher(Document& document, Messages& messages);

    /// While this says no, as during a drag, changes wait.
    std::function<bool()> mayInterrupt;

    /// Takes them in at once, for a save. False if they conflict, or cannot be read.
    bool takeInNow();

private:
    struct Look {
        Path folder;
        Project saved;
        FolderStamps stamps;
        std::optional<Result<Project>> found; ///< Nothing if no file has changed.
        bool isWatched = true;                ///< False where the system cannot tell of changes.
    };

    void followHome();
    void lookIn(int milliseconds);
    static Look lookAt(Look look);
    std::optional<Look> nextLook() const;
    void startLook();
    void endLook(const Look& look);
    /// Files that are only gone may be on their way back, as when a tool moves a folder aside.
    bool shouldWaitFor(const Project& disk, const Project& saved);
    void takeInAssets(const ByName<Asset>& assets);
    bool takeIn(const Look& look);

    Document& m_document;
    Messages& m_messages;
    Path m_folder;
    FolderStamps m_stamps;
    FileTexts m_vanished; ///< What each edited file held when it went, to merge by if it comes back.
    QElapsedTimer m_goneFor;
    std::string m_fault;

    FolderWatch m_watch;
    QTimer m_soon;
    BackgroundJob<Look> m_looking;
};

} // namespace rw::editor
