#pragma once

#include "editor/document/background_job.h"
#include "editor/document/document.h"
#include "editor/ui/row_model.h"

#include <QDir>
#include <QImage>

namespace rw::editor {

class Messages;

/// The file dialog. It is the editor's own because Qt's takes neither several files nor a folder in place of them, and
/// shows no pictures.
class FileBrowser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* places READ places CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* entries READ entries CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString folder READ folder NOTIFY changed)
    Q_PROPERTY(QString kinds READ kinds NOTIFY changed)
    Q_PROPERTY(QString verb READ verb NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    Q_PROPERTY(QString fault MEMBER m_fault NOTIFY changed)
    Q_PROPERTY(QString name MEMBER m_name WRITE setName NOTIFY changed)
    Q_PROPERTY(bool showsAll MEMBER m_showsAll WRITE setShowsAll NOTIFY changed)
    Q_PROPERTY(bool hasPictures MEMBER m_hasPictures NOTIFY changed)

public:
    FileBrowser(Messages& messages, const Document& document);

    RowModel* places() { return &m_places; }
    RowModel* entries() { return &m_entries; }
    QString title() const { return m_request.title; }
    QString folder() const { return m_folder.path(); }
    QString kinds() const { return m_request.kinds; }
    QString verb() const;
    QString advice() const;

    /// What is typed takes the place of what was clicked.
    void setName(const QString& name);
    void setShowsAll(bool all);
    Q_INVOKABLE void goTo(const QString& path);
    Q_INVOKABLE void goUp() { goTo(".."); }
    Q_INVOKABLE void chooseAll();
    Q_INVOKABLE void accept();

signals:
    void wanted();
    void finished();
    void changed();

private:
    using Thumbnails = std::map<QString, QImage>;

    void begin(const FileRequest& request);
    bool takesFolder() const;
    QString resolved(const QString& typed) const;
    void list();
    void show();
    Row rowAt(int index);
    void choose(int index);
    void loadThumbnails();
    void finish(const QStringList& paths);

    const Document& m_document;
    FileRequest m_request;
    QDir m_folder;
    bool m_hasBeenUsed = false;
    QFileInfoList m_listed;
    std::set<int> m_chosen;
    int m_anchor = 0; ///< Where a range that is chosen with Shift starts.
    QString m_name;
    QString m_fault;
    bool m_showsAll = false;
    bool m_hasPictures = false;
    RowModel m_places;
    RowModel m_entries;
    Thumbnails m_thumbnails;
    QStringList m_wantedThumbnails;
    BackgroundJob<Thumbnails> m_loading;
};

} // namespace rw::editor
