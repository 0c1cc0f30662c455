#include "editor/document/messages.h"

#include "core/base/text.h"

namespace rw::editor {
namespace {

QString listOf(const std::vector<std::string>& lines)
{
    constexpr std::size_t most = 10;
    QString text;
    for (std::size_t index = 0; index < std::min(lines.size(), most); ++index)
        text += "\n•  " + QString::fromStdString(lines[index]);
    return lines.size() > most ? text + Messages::tr("\n•  %1 more").arg(lines.size() - most) : text;
}

QString asSentence(const Error& error)
{
    const QString text = QString::fromStdString(error.text());
    return error.file.empty() ? text.left(1).toUpper() + text.mid(1) : text;
}

} // namespace

void Messages::refuse(const Error& error)
{
    emit noted(asSentence(error), true);
}

void Messages::inform(const QString& done, const Report& report)
{
    std::erase_if(m_reports, [&](const Report& old) { return old.title == report.title; });
    if (!report.warnings.empty())
        m_reports.push_back(report);
    emit reportsChanged();
    inform(report.warnings.empty()
               ? done
               : tr("%1, with %2 under Problems")
                     .arg(done, QString::fromStdString(countOf(report.warnings.size(), "warning"))));
}

void Messages::dismissReport(const QString& title)
{
    std::erase_if(m_reports, [&](const Report& old) { return old.title == title; });
    emit reportsChanged();
}

void Messages::clearReports()
{
    m_reports.clear();
    emit reportsChanged();
}

void Messages::confirmIfUsed(const QString& step, const std::vector<std::string>& uses, const QString& after,
                             std::function<void()> action)
{
    if (uses.empty())
        return action();
    const QString text = tr("It is used by:") + listOf(uses);
    confirm({tr("%1?").arg(step), after.isEmpty() ? text : text + "\n\n" + after, tr("Delete"), std::move(action)});
}

void Messages::writeAsking(const std::function<Result<Outputs::Outcome>(Clobber)>& write, const QString& done)
{
    const auto finish = [this, done](const Result<Outputs::Outcome>& outcome) {
        outcome ? inform(done) : alert(tr("Nothing was written"), outcome.error());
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
    confirm({tr("Replace %1?").arg(QString::fromStdString(countOf(files.size(), "file"))),
             tr("In %1, Roomwright did not write these, or they have been changed since:%2\n\nEach would be kept "
                "beside the new one, as a numbered backup.")
                 .arg(QString::fromStdString(folder.string()), listOf(names)),
             tr("Replace"), std::move(action)});
}

void Messages::prompt(const QString& title, const QString& initial, std::function<void(const std::string&)> action)
{
    prompt({.title = title,
            .fields = {{.id = "answerField", .initial = initial}},
            .accept = [action = std::move(action)](const QStringList& answers) { action(answers[0].toStdString()); }});
}

void Messages::alert(const QString& title, const Error& error)
{
    emit alerted(title, asSentence(error));
}

} // namespace rw::editor
