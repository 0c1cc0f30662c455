#pragma once

#include "core/model/project.h"
#include "core/store/files.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace rw {
class Claim;
}

namespace rw::editor {

class Document;
class Messages;

/// Keeps a copy of unsaved edits beside the project, off the UI thread, and offers back those that a window left when
/// it crashed.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, Messages& messages);
    /// A window that closes has had its edits saved or discarded.
    ~Recovery() override;

private:
    void followDocument();
    void write();
    void discard();
    void offer();
    void restore(const Path& file);

    Document& m_document;
    Messages& m_messages;
    Path m_folder;
    Path m_file;
    std::unique_ptr<Claim> m_lock; ///< Tells another window that the file is not abandoned.
    bool m_failed = false;
    QTimer m_soon;
    QThreadPool m_pool;
};

} // namespace rw::editor
