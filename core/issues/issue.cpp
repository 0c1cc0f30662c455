#include "core/issues/issue.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QDir>
#include <QProcess>

namespace rw {

std::string timeNow()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
}

std::optional<std::string> parseTime(std::string_view text)
{
    const QString written = QString::fromStdString(std::string(text)).trimmed().replace('/', '-');
    if (const QDate day = QDate::fromString(written, "yyyy-M-d"); day.isValid())
        return day.toString(Qt::ISODate).toStdString() + "T00:00:00Z";
    QDateTime time = QDateTime::fromString(written, Qt::ISODate);
    if (time.timeSpec() == Qt::LocalTime)
        time = QDateTime::fromString(written + 'Z', Qt::ISODate);
    return time.isValid() ? std::optional(time.toUTC().toString(Qt::ISODate).toStdString()) : std::nullopt;
}

void Issue::setStatus(Status wanted, const std::string& time)
{
    if (wanted != status)
        closed = wanted == Status::Closed ? time : "";
    status = wanted;
}

Result<> checkIssue(const Issue& issue)
{
    if (trimmed(issue.title).empty())
        return fail("an issue needs a title");
    if (issue.severity < 0 || issue.severity > highestSeverity)
        return fail("a severity must be from 0 to {}; the usual ones are 1, a trifle, to 5, which stops play",
                    highestSeverity);
    std::string all = issue.title + issue.type + issue.description + labelsText(issue) + issue.author + issue.assignee;
    for (const LogEntry& entry : issue.log)
        all += entry.text;
    return findInvalidUtf8(all) == std::string::npos ? Result<>() : fail("an issue's text must be UTF-8");
}

std::vector<std::string> parseLabels(std::string_view text)
{
    std::vector<std::string> labels;
    for (const std::string_view word : split(text, ',')) {
        if (!trimmed(word).empty() && std::ranges::count(labels, trimmed(word)) == 0)
            labels.emplace_back(trimmed(word));
    }
    return labels;
}

std::string labelsText(const Issue& issue)
{
    std::string text;
    for (const std::string& label : issue.labels)
        text += (text.empty() ? "" : ", ") + label;
    return text;
}

std::string authorIn(const std::filesystem::path& folder)
{
    QProcess git;
    git.start("git", {"-C", QString::fromStdString(folder.string()), "config", "user.name"});
    git.waitForFinished(2000);
    const QString name = QString::fromUtf8(git.readAllStandardOutput()).trimmed();
    return (name.isEmpty() ? qEnvironmentVariable("USER", QFileInfo(QDir::homePath()).owner()) : name).toStdString();
}

} // namespace rw
