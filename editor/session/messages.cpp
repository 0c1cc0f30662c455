#include "editor/session/messages.h"
#include "core/base/text.h"
#include "editor/session/words.h"

namespace rw::editor {
namespace {

QString asSentence(const Error& error)
{
    const QString text = QString::fromStdString(error.text());
    return error.file.empty() ? capitalised(text) : text;
}

} // namespace

void Messages::refuse(const Error& error)
{
    emit noted(asSentence(error), true);
}

void Messages::inform(const std::string& done, const Warnings& warnings)
{
    inform(QString::fromStdString(
        warnings.empty() ? done
                         : fmt::format("{}, with {} under Problems", done, countOf(warnings.size(), "warning"))));
}

void Messages::confirm(const QString& title, const QString& text, const QString& verb, std::function<void()> action,
                       std::function<void()> discard)
{
    m_asked = std::move(action);
    m_discard = std::move(discard);
    emit asked(title, text, verb, m_discard != nullptr);
}

void Messages::discard()
{
    if (const std::function<void()> action = std::exchange(m_discard, {}))
        action();
}

void Messages::agree()
{
    if (const std::function<void()> action = std::exchange(m_asked, {}))
        action();
}

void Messages::confirmIfUsed(const std::string& step, const std::vector<std::string>& uses, const QString& after,
                             std::function<void()> action)
{
    if (uses.empty())
        return action();
    constexpr std::size_t most = 10;
    QString text = "It is used by:";
    for (std::size_t index = 0; index < std::min(uses.size(), most); ++index)
        text += "\n•  " + QString::fromStdString(uses[index]);
    if (uses.size() > most)
        text += QString("\n•  %1 more").arg(uses.size() - most);
    confirm(QString::fromStdString(step + '?'), after.isEmpty() ? text : text + "\n\n" + after, "Delete",
            std::move(action));
}

void Messages::prompt(const QString& title, const QString& initial, std::function<void(const std::string&)> action)
{
    m_prompted = std::move(action);
    emit prompted(title, initial);
}

void Messages::answer(const QString& text)
{
    if (const auto action = std::exchange(m_prompted, {}); action && !text.trimmed().isEmpty())
        action(text.trimmed().toStdString());
}

void Messages::alert(const QString& title, const Error& error)
{
    emit alerted(title, asSentence(error));
}

} // namespace rw::editor
