#pragma once

#include "editor/panels/row_model.h"

#include <QPointF>

namespace rw {
struct Use;
}

namespace rw::editor {

class Workspace;

/// The models of the list panels, kept up with the editor.
class Panels : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(rw::editor::RowModel* project MEMBER project CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* inspector MEMBER inspector CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* layers MEMBER layers CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* terrain MEMBER terrain CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* classes MEMBER classes CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* pageButtons MEMBER pageButtons CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* problems MEMBER problems CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* issues MEMBER issues CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* uses MEMBER uses CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* history MEMBER history CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* playtests MEMBER playtests CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* events MEMBER events CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* flags MEMBER flags CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* systems MEMBER systems CONSTANT)
    Q_PROPERTY(int failedPlaytests READ failedPlaytests NOTIFY playtestsChanged)
    Q_PROPERTY(rw::editor::RowModel* recent MEMBER recent CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* menu MEMBER menu CONSTANT)

public:
    explicit Panels(Workspace& app);

    RowModel* project = newModel();
    RowModel* inspector = newModel();
    RowModel* layers = newModel();
    RowModel* terrain = newModel();
    RowModel* classes = newModel();
    RowModel* pageButtons = newModel();
    RowModel* problems = newModel();
    RowModel* issues = newModel();
    RowModel* uses = newModel();
    RowModel* history = newModel();
    RowModel* playtests = newModel();
    RowModel* events = newModel();
    RowModel* flags = newModel();
    RowModel* systems = newModel();
    RowModel* recent = newModel();
    RowModel* menu = newModel();

    /// The sections of the project panel that show only their headings.
    const QStringList& folded() const { return m_folded; }
    void setFolded(const QStringList& sections);
    void toggleFolded(const QString& section);

    int failedPlaytests() const;
    void showUses(const std::vector<Use>& found);
    /// Opens the menu of a row of any list, if it has one, at a point of the window.
    Q_INVOKABLE void offerMenu(rw::editor::RowModel* rows, int row, QPointF where);

signals:
    void menuWanted(QPointF where);
    void playtestsChanged();

private:
    RowModel* newModel();

    Workspace& m_app;
    QStringList m_folded;
};

} // namespace rw::editor
