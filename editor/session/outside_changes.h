#pragma once

#include "core/store/project_folder.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace rw::editor {

class Document;
class Messages;

/// Notices when another program changes the project's files, and takes that in as an undo step, merged with any unsaved
/// edits. Images have a watch of their own, in AssetFiles.
class OutsideChanges : public QObject {
    Q_OBJECT

public:
    OutsideChanges(Document& document, Messages& messages);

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
    };

    static Look lookAt(Look look);
    std::optional<Look> nextLook();
    void poll();
    bool takeIn(const Look& look);

    Document& m_document;
    Messages& m_messages;
    Path m_folder;
    FolderStamps m_stamps;
    std::string m_fault;
    bool m_looking = false;
    QTimer m_poll;
    QThreadPool m_pool;
};

} // namespace rw::editor
