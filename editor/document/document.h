#pragma once

#include "core/edit/history.h"
#include "core/resolve/resolver.h"
#include "core/store/files.h"
#include "editor/document/messages.h"

namespace rw::editor {

/// The open project: its history, what the window shows of it, and what of it is on disk.
class Document : public QObject {
    Q_OBJECT

public:
    enum class Kind { None, Project, Registries };

    /// Where the document is kept.
    struct Home {
        Path folder; ///< Or, for registries without a project, the file that was opened.
        Project saved;
    };

    explicit Document(Messages& messages) : m_messages(messages) {}

    /// Starts afresh. A document with no home has never been saved.
    void reset(Kind kind, History::Step first = {}, std::optional<Home> home = {});
    void markSaved(Home home);
    /// While it is missing, the window may have the only copy, and counts it as unsaved. True if this is news.
    bool setHomeMissing(bool missing);
    bool isHomeMissing() const { return m_homeMissing; }
    /// Changes every step and what is saved alike, for an asset that has been repainted outside. It is told which is
    /// the saved one.
    void amend(const std::function<void(Project&, bool isSaved)>& change);

    bool isOpen() const { return m_kind != Kind::None; }
    bool hasProject() const { return m_kind == Kind::Project; }
    bool isModified() const;
    const std::optional<Home>& home() const { return m_home; }
    /// Empty unless this is a project that has been saved.
    Path projectFolder() const { return m_home && hasProject() ? m_home->folder : Path(); }
    QString title() const;

    /// What is shown: the current step of the history, or a gesture's preview.
    const Project& project() const { return m_resolver.project(); }
    /// The project without any preview.
    const Project& committed() const { return m_history.current(); }
    const Resolver& resolver() const { return m_resolver; }
    const History& history() const { return m_history; }

    /// Makes one undo step of an edit, or says why it was refused.
    bool apply(const QString& label, const Result<Project>& edited);
    /// Makes a step of what a merge with changes from outside has given. Those are saved already, so nothing is
    /// refused.
    void takeIn(const QString& label, const Project& merged);
    /// Each may add to an edit as it is applied, in the same step.
    std::vector<std::function<Result<Project>(const Project& before, const Project& edited)>> followUps;
    /// Shows an edit without recording it, until it is applied or dropped.
    bool preview(const Result<Project>& edited);
    void dropPreview();
    void goTo(std::size_t step);

signals:
    /// What is shown has changed.
    void changed(const rw::Project& before);
    /// The history has changed, or what is saved. A preview does neither.
    void stateChanged();
    void aboutToBeReplaced();
    /// This is another document now.
    void replaced();

private:
    void show(const Project& project);

    Messages& m_messages;
    Kind m_kind = Kind::None;
    History m_history;
    Resolver m_resolver;
    std::optional<Home> m_home;
    bool m_homeMissing = false;
};

} // namespace rw::editor
