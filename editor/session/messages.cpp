#include "editor/session/messages.h"
#include "core/base/text.h"
#include "editor/session/words.h"

namespace rw::editor {
namespace {

QString listOf(const std::vector<std::string>& lines)
{
    constexpr std::size_t most = 10;
    QString text;
    for (std::size_t index = 0; index < std::min(lines.size(), most); ++index)
        text += "\n•  " + QString::fromStdString(lines[index]);
    return lines.size() > most ? text + QString("\n•  %1 more").arg(lines.size() - most) : text;
}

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
    const QString text = "It is used by:" + listOf(uses);
    confirm(QString::fromStdString(step + '?'), after.isEmpty() ? text : text + "\n\n" + after, "Delete",
            std::move(action));
}

void Messages::writeAsking(const std::function<Result<Outputs::Outcome>(Clobber)>& write, const std::string& done)
{
    const auto finish = [this, done](const Result<Outputs::Outcome>& outcome) {
        outcome ? inform(QString::fromStdString(done)) : alert("Nothing was written", outcome.error());
    };
    if (const Result<Outputs::Outcome> outcome = write(Clobber::Ask); outcome && !outcome->inTheWay.empty())
        confirmReplacing(outcome->inTheWay, [write, finish] { finish(write(Clobber::BackUp)); });
    else
        finish(outcome);
}

void Messages::confirmReplacing(const std::vector<Path>& files, std::function<void()> action)
{
    Path folder = files.front().parent_path();
    while (folder.has_relative_path() && !staysInside(files.back().lexically_relative(folder)))
        folder = folder.parent_path();
    std::vector<std::string> names(files.size());
    std::ranges::transform(files, names.begin(),
                           [&](const Path& file) { return file.lexically_proximate(folder).string(); });
    confirm(QString::fromStdString(fmt::format("Replace {}?", countOf(files.size(), "file"))),
            QString("In %1, Roomwright did not write these, or they have been changed since:%2\n\nEach would be kept "
                    "beside the new one, as a numbered backup.")
                .arg(QString::fromStdString(folder.string()), listOf(names)),
            "Replace", std::move(action));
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
