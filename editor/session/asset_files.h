#pragma once

#include "editor/session/document.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>
#include <QUrl>

namespace rw::editor {

/// The project's assets as files: adds them, and reloads those that another program changes.
class AssetFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")

public:
    AssetFiles(Document& document, Messages& messages);

    /// False, with nothing done, unless a project is open and all are images, sounds or JSON.
    Q_INVOKABLE bool add(const QList<QUrl>& urls);
    /// Asks for a file to take the place of this one, and calls relink() with it.
    void chooseReplacement(const std::string& file);
    Q_INVOKABLE void relink(const QUrl& url);
    void remove(const std::string& file);
    /// So that undo still has the content after a save has replaced or removed the file.
    void keepInMemory(const std::string& file);

signals:
    void askForFiles();
    void askForReplacement();
    void added(const QString& file);

private:
    using Stamps = std::map<std::string, std::pair<QDateTime, qint64>>;

    void followHome();
    Stamps watch();
    void reloadChanged();
    void reload(const std::string& file);

    Document& m_document;
    Messages& m_messages;
    std::string m_replaced;
    Path m_folder;
    ByName<Asset> m_saved;
    Stamps m_stamps;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

} // namespace rw::editor
