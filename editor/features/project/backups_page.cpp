#include "editor/features/project/backups_page.h"

#include "core/store/backups.h"
#include "core/store/files.h"
#include "editor/ui/tr.h"

#include <QDateTime>

namespace rw::editor {

QString BackupsPage::title() const
{
    return m_editor.document.projectFolder().empty() ? "" : Tr::tr("Backups");
}

QString BackupsPage::hint() const
{
    return Tr::tr("Restoring is an undo step, and changes no file until you save");
}

void BackupsPage::addFields(Form& form)
{
    form.note(Tr::tr("Click a backup to restore it. You can undo that."));
}

std::vector<Row> BackupsPage::backupRows()
{
    const Path folder = m_editor.document.projectFolder();
    std::vector<Row> rows;
    for (const Backup& backup : listBackups(folder)) {
        const QString when = QDateTime::fromMSecsSinceEpoch(backup.time).toString("yyyy-MM-dd  HH:mm:ss");
        const std::vector<std::string> files = filesIn(backup);
        const QString first = files.empty() ? QString() : toQt(Path(files.front()).filename().string());
        rows.push_back(
            {.look = {.label = when,
                      .detail = files.size() > 1 ? Tr::tr("%1 and %2 more").with(first, files.size() - 1) : first},
             .click = [this, folder, backup, when] {
                 if (apply(Tr::tr("Restore the backup of %1").with(when),
                           restoreBackup(folder, m_editor.document.committed(), backup)))
                     m_editor.messages.inform(Tr::tr("Restored; undo to go back"));
             }});
    }
    return rows;
}

} // namespace rw::editor
