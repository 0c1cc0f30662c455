#include "editor/session/messages.h"

namespace rw::editor {
namespace {

QString asSentence(const Error& error)
{
    QString text = QString::fromStdString(error.text());
    if (error.file.empty() && !text.isEmpty())
        text[0] = text[0].toUpper();
    return text;
}

} // namespace

void Messages::refuse(const Error& error)
{
    emit noted(asSentence(error), true);
}

void Messages::confirm(const QString& title, const QString& text, const QString& verb, std::function<void()> action)
{
    m_asked = std::move(action);
    emit asked(title, text, verb);
}

void Messages::agree()
{
    if (const std::function<void()> action = std::exchange(m_asked, {}))
        action();
}

void Messages::alert(const QString& title, const Error& error)
{
    emit alerted(title, asSentence(error));
}

} // namespace rw::editor
