#pragma once

#include "core/samples/templates.h"
#include "editor/api/editor_context.h"

namespace rw::editor {

class FileWatcher;

/// New, open, import, save and close.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(EditorContext& editor, FileWatcher& watcher);

    void chooseNew();
    void chooseToOpen();
    void chooseToImport();
    void chooseSaveFolder();
    /// Makes a copy of a sample game among the designer's documents, and opens it.
    void openSample(Template kind);
    void save();
    void close();

    /// A project's folder or file, a BEJSON file, or a game's files, which are edited in place. Others are imported as
    /// a project that is not yet saved.
    void open(const std::vector<Path>& paths);
    /// Into the open project, or a new one if there is none.
    void import(const std::vector<Path>& files);
    /// Imports what can be imported into an open project, and opens anything else.
    void drop(const std::vector<Path>& paths);
    /// False while unsaved work holds the window open; `quit` is called if the designer lets it go.
    bool mayQuit(const std::function<void()>& quit);

private:
    /// Runs `next` now, or once the designer has said what to do with unsaved work.
    void whenSafe(std::function<void()> next);
    void goOn();
    void create(const QString& folder, Template kind, std::optional<Movement> movement);
    void load(const Path& path, Document::Kind kind);
    void importPaths(std::vector<Path> files, bool intoNewProject);
    void saveInto(const QString& folder);
    // These are in file_commands_linking.cpp.
    void link(const std::vector<Path>& paths);
    void moveLinkedInto(const Path& folder);

    Document& m_document;
    Task& m_task;
    Messages& m_messages;
    Preferences& m_preferences;
    Navigator& m_navigator;
    ActionRegistry& m_actions;
    FileWatcher& m_watcher;
    std::function<void()> m_next;
    bool m_quitting = false;
};

} // namespace rw::editor
