#pragma once

#include "core/base/result.h"
#include "core/store/outputs.h"
#include "editor/document/questions.h"

#include <QObject>

#include <functional>

namespace rw::editor {

/// What the editor has to tell the designer.
class Messages : public QObject {
    Q_OBJECT

public:
    /// What a piece of work warned of. It stays under Problems until it is dismissed.
    struct Report {
        QString title;
        Warnings warnings;
    };

    /// A passing note that work was done.
    void inform(const QString& text) { emit noted(text, false); }
    /// The same, and keeps the warnings as a report, in place of any earlier one of that title.
    void inform(const QString& done, const Report& report);
    const std::vector<Report>& reports() const { return m_reports; }
    void dismissReport(const QString& title);
    void clearReports();

    /// A passing note of why an edit was not made.
    void refuse(const Error& error);
    void refuse(const QString& why) { refuse(Error{why.toStdString()}); }
    /// A failure that must be read before going on.
    void alert(const QString& title, const Error& error);

    void confirm(const Confirmation& question) { emit asked(question); }
    /// Deletes at once if nothing uses the thing, and otherwise says what does and asks.
    void confirmIfUsed(const QString& step, const std::vector<std::string>& uses, const QString& after,
                       std::function<void()> action);
    /// Runs `write` so that it replaces no one else's files. If there are some, it asks, and runs it again.
    void writeAsking(const std::function<Result<Outputs::Outcome>(Clobber)>& write, const QString& done);
    void confirmReplacing(const std::vector<Path>& files, std::function<void()> action);
    /// Asks for a line of text, which is never empty.
    void prompt(const QString& title, const QString& initial, std::function<void(const std::string&)> action);
    void prompt(const Prompt& question) { emit prompted(question); }
    void chooseFiles(const FileRequest& request) { emit filesWanted(request); }

signals:
    void noted(const QString& text, bool refusal);
    void alerted(const QString& title, const QString& text);
    void asked(const rw::editor::Confirmation& question);
    void prompted(const rw::editor::Prompt& question);
    void filesWanted(const rw::editor::FileRequest& request);
    void reportsChanged();

private:
    std::vector<Report> m_reports;
};

} // namespace rw::editor
