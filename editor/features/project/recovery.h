#pragma once

#include "core/model/project.h"
#include "core/store/files.h"
#include "editor/document/background_job.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <set>

namespace rw {
class LockFile;
}

namespace rw::editor {

class Document;
class Messages;
class Task;

/// Keeps a copy of unsaved edits, off the UI thread, and offers back those that a window left when it crashed.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, Messages& messages, const Task& task);
    /// A window that closes has had its edits saved or discarded.
    ~Recovery() override;

private:
    /// Where the document's edits are to be kept; empty if none is open.
    Path placeOfDocument() const;
    void followDocument();
    void write();
    void discard();

    /// Asks about the latest that was left there.
    void offer(const Path& place);
    void offerUnsavedProjects();
    Result<> restoreEdits(const Path& file);
    Result<> restoreProject(const Path& file);
    void restore(const Path& file);

    Document& m_document;
    Messages& m_messages;
    const Task& m_task;
    std::set<Path> m_outdated; ///< This window's copies that went away with their folder, and may come back with it.
    Path m_place;
    Path m_file;
    std::optional<Project> m_beginning; ///< Of a project with no folder, once that is being kept.
    std::unique_ptr<LockFile> m_lock;   ///< Tells another window that the file is not abandoned.
    bool m_failed = false;
    bool m_hasOffered = false;
    QTimer m_soon;
    BackgroundJob<Result<>> m_writing;
};

} // namespace rw::editor
