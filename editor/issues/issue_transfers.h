#pragma once

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace rw::editor {

class Workspace;

/// Imports, exports and scans for issues, off the UI thread.
class IssueTransfers : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")

public:
    explicit IssueTransfers(Workspace& app) : m_app(app) {}

    /// A JSON file, or any one of a folder of Lua files.
    Q_INVOKABLE void importFrom(const QUrl& file);
    Q_INVOKABLE void exportTo(const QUrl& file);
    Q_INVOKABLE void scan(const QUrl& folder);

signals:
    void askForImport();
    void askForExport();
    void askForScan();

private:
    Workspace& m_app;
};

} // namespace rw::editor
