#pragma once

#include "editor/document/questions.h"
#include "editor/document/task.h"
#include "editor/ui/row_model.h"

namespace rw::editor {

class Messages;

/// The dialogs in which the editor tells and asks. Messages says what, and QML shows it.
class Dialogs : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* fields READ fields CONSTANT)
    Q_PROPERTY(QString obstacle MEMBER m_obstacle NOTIFY answersChanged)
    Q_PROPERTY(bool acceptable MEMBER m_acceptable NOTIFY answersChanged)
    Q_PROPERTY(QString taskTitle READ taskTitle NOTIFY taskChanged)
    Q_PROPERTY(QString taskDetail READ taskDetail NOTIFY taskChanged)
    Q_PROPERTY(bool taskRunning READ taskRunning NOTIFY taskChanged)
    Q_PROPERTY(bool taskCancellable READ taskCancellable NOTIFY taskChanged)

public:
    enum Reply { Cancel, Agree, Discard };
    Q_ENUM(Reply)

    Dialogs(Messages& messages, Task& task);

    Q_INVOKABLE void reply(int reply);

    RowModel* fields() { return &m_fields; }
    Q_INVOKABLE void setAnswer(int field, const QString& text);
    Q_INVOKABLE void browse(int field);
    Q_INVOKABLE void endPrompt(bool accepted);

    QString taskTitle() const { return m_task.title(); }
    QString taskDetail() const { return m_task.detail(); }
    bool taskRunning() const { return m_task.isRunning(); }
    bool taskCancellable() const { return m_task.isCancellable(); }
    Q_INVOKABLE void cancelTask() { m_task.cancel(); }

signals:
    void noted(const QString& text, bool refusal);
    void alerted(const QString& title, const QString& text);
    void asked(const QString& title, const QString& text, const QString& verb, bool mayDiscard);
    void prompted(const QString& title, const QString& message, const QString& verb);
    void answersChanged();
    void taskChanged();

private:
    QStringList answers() const;
    void showAnswers();

    Messages& m_messages;
    Task& m_task;
    Confirmation m_confirmation;
    Prompt m_prompt; ///< Its fields hold the answers so far.
    RowModel m_fields;
    QString m_obstacle;
    bool m_acceptable = false;
};

} // namespace rw::editor
