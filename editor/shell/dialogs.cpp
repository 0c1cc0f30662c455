#include "editor/shell/dialogs.h"

#include "editor/document/messages.h"
#include "editor/document/paths.h"
#include "editor/ui/tr.h"
#include "editor/ui/words.h"

namespace rw::editor {

Dialogs::Dialogs(Messages& messages, Task& task) : m_messages(messages), m_task(task)
{
    connect(&messages, &Messages::noted, this, &Dialogs::noted);
    connect(&messages, &Messages::alerted, this, &Dialogs::alerted);
    connect(&messages, &Messages::asked, this, [this](const Confirmation& question) {
        m_confirmation = question;
        emit asked(question.title, question.text, question.verb, question.discard != nullptr);
    });
    connect(&messages, &Messages::prompted, this, [this](const Prompt& question) {
        m_prompt = question;
        m_fields.setRows({});
        showAnswers();
        emit prompted(question.title, question.message, question.verb.isEmpty() ? Tr::tr("OK") : Phrase(question.verb));
    });
    connect(&task, &Task::changed, this, &Dialogs::taskChanged);
    connect(&task, &Task::progressed, this, &Dialogs::taskChanged);
}

void Dialogs::reply(int reply)
{
    const Confirmation question = std::exchange(m_confirmation, {});
    if (const auto& action = reply == Agree ? question.agree : reply == Discard ? question.discard : question.cancel)
        action();
}

QStringList Dialogs::answers() const
{
    QStringList all;
    for (const Prompt::Field& field : m_prompt.fields)
        all.append(field.kind == Prompt::Field::Kind::Choice ? QString::number(field.initial.toInt())
                                                             : field.initial.trimmed());
    return all;
}

void Dialogs::showAnswers()
{
    using Kind = Prompt::Field::Kind;
    constexpr const char* controls[] = {"text", "choice", "check", "folder"};
    std::vector<Row> rows;
    bool complete = true;
    for (const Prompt::Field& field : m_prompt.fields) {
        rows.push_back({.look = {.label = field.label,
                                 .detail = field.initial,
                                 .iconName = field.id,
                                 .choices = field.choices,
                                 .control = controls[static_cast<int>(field.kind)]}});
        complete = complete
                   && (field.optional || field.kind == Kind::Choice || field.kind == Kind::Check
                       || !field.initial.trimmed().isEmpty());
    }
    m_fields.setRows(std::move(rows));
    m_obstacle = complete && m_prompt.obstacle ? capitalised(m_prompt.obstacle(answers())) : QString();
    m_acceptable = complete && m_obstacle.isEmpty();
    emit answersChanged();
}

void Dialogs::setAnswer(int field, const QString& text)
{
    if (field >= std::ssize(m_prompt.fields))
        return;
    m_prompt.fields[field].initial = text;
    showAnswers();
}

void Dialogs::browse(int field)
{
    m_messages.chooseFiles(
        {.title = m_prompt.title,
         .mode = FileRequest::Mode::Folder,
         .chosen = [this, field](const std::vector<Path>& paths) { setAnswer(field, shownPath(paths.front())); },
         .start = typedPath(m_prompt.fields.at(field).initial)});
}

void Dialogs::endPrompt(bool accepted)
{
    const QStringList given = answers();
    const Prompt question = std::exchange(m_prompt, {});
    if (accepted && question.accept)
        question.accept(given);
    else if (!accepted && question.cancel)
        question.cancel();
}

} // namespace rw::editor
