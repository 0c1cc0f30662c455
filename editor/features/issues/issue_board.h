#pragma once

#include "core/issues/pins.h"
#include "core/issues/tracker.h"
#include "editor/document/selection.h"
#include "editor/ui/row_model.h"

#include <QColor>
#include <QObject>
#include <QTimer>

namespace rw::editor {

class Document;
class Messages;

/// The open project's issues: the list that the panel asks for, their pins, and the one that is being edited. Changes
/// go to the database at once, and those of other programs are seen within a moment.
class IssueBoard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* rows READ rowModel CONSTANT)
    // What the list is asked for. All but the words are places in the panel's lists of choices.
    Q_PROPERTY(QString words MEMBER m_words NOTIFY queryChanged)
    Q_PROPERTY(int among MEMBER m_among NOTIFY queryChanged)
    Q_PROPERTY(int type MEMBER m_type NOTIFY queryChanged)
    Q_PROPERTY(int severity MEMBER m_severity NOTIFY queryChanged)
    Q_PROPERTY(int whose MEMBER m_whose NOTIFY queryChanged)
    Q_PROPERTY(int order MEMBER m_order NOTIFY queryChanged)
    Q_PROPERTY(QStringList types READ types NOTIFY typesChanged)
    Q_PROPERTY(QString emptyText READ emptyText NOTIFY changed)

public:
    /// Where an open issue is.
    struct Mark {
        int number;
        int severity;
        Vec position; ///< In its room's pixels.
    };

    IssueBoard(const Document& document, Selection& selection, Messages& messages);

    RowModel rows; ///< Whoever makes the panel fills it.

    RowModel* rowModel() { return &rows; }
    int openCount() const { return m_openCount; }
    /// Who is at this machine.
    const std::string& author();

    /// Null until the project has a folder.
    Tracker* tracker() { return m_tracker.get(); }
    const std::optional<Error>& fault() const { return m_fault; }
    QString emptyText() const;
    /// For the filter: its first stands for any.
    QStringList types() const { return m_types; }

    /// The open issues that have these words, whatever the panel lists.
    std::vector<int> find(const QString& words);
    const std::vector<int>& listed() const { return m_listed; }
    /// Those that a merge has labelled.
    const std::vector<int>& inConflict() const { return m_inConflict; }
    /// Without its attachments.
    const Issue& summary(int number);
    Pinned placeOf(const Issue& issue) const { return m_finder.find(issue.pin); }
    /// By room.
    const std::map<std::string, std::vector<Mark>>& marks() const;

    /// The one in the inspector.
    const std::optional<Issue>& current() const { return m_current; }
    /// 0 for none.
    void select(int number);

    /// Returns its number, and selects it; 0 if it was refused.
    int file(Issue issue);
    void change(const std::function<void(Issue&)>& edit);
    bool canUndo() const { return !m_steps.empty(); }
    /// Takes back the last change that was made here, unless another program has changed that issue since.
    void undo();
    void refresh();

signals:
    void changed();
    void typesChanged();
    void queryChanged();
    void currentChanged();

private:
    void followDocument();
    IssueQuery query();
    void list(const Tracker::Session& session);
    void clearQuery();
    void read(const std::function<void(const Tracker::Session&)>& work);

    struct Step {
        std::optional<Issue> before;
        Issue after;
    };

    const Document& m_document;
    Selection& m_selection;
    Messages& m_messages;
    std::optional<std::string> m_author;
    std::unique_ptr<Tracker> m_tracker;
    FileStamp m_stamp;
    std::optional<Error> m_fault;
    QString m_words;
    int m_among = 0;
    int m_type = 0;
    int m_severity = 0;
    int m_whose = 0;
    int m_order = 0;
    std::size_t m_elsewhere = 0; ///< When none is listed, how many fit but for being open or closed.
    std::vector<int> m_listed;
    std::vector<int> m_inConflict;
    std::map<int, Issue> m_summaries;
    std::vector<IssuePin> m_pins;
    PinFinder m_finder{{}};
    mutable std::optional<std::map<std::string, std::vector<Mark>>> m_marks;
    QStringList m_types;
    int m_openCount = 0;
    std::optional<Issue> m_current;
    std::vector<Step> m_steps;
    Project m_saved;
    QTimer m_poll;
};

/// From grey for a trifle to red for what stops play.
QColor colorOfSeverity(int severity);

} // namespace rw::editor
