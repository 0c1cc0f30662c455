#pragma once

#include "editor/session/document.h"

#include <QUrl>

namespace rw::editor {

/// Adds files to the project's assets, replaces them and removes them.
class AssetFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")

public:
    AssetFiles(Document& document, Messages& messages) : m_document(document), m_messages(messages) {}

    /// False, with nothing done, unless a project is open and all are images, sounds or JSON.
    Q_INVOKABLE bool add(const QList<QUrl>& urls);
    /// Asks for a file to take the place of this one, and calls relink() with it.
    void chooseReplacement(const std::string& file);
    Q_INVOKABLE void relink(const QUrl& url);
    void remove(const std::string& file);

signals:
    void askForFiles();
    void askForReplacement();
    void added(const QString& file);

private:
    Document& m_document;
    Messages& m_messages;
    std::string m_replaced;
};

} // namespace rw::editor
