#include "core/render/qt_types.h"
#include "core/store/backups.h"
#include "editor/pages/page.h"
#include "editor/pages/pages.h"
#include "editor/shell/workspace.h"

#include <QDateTime>

namespace rw::editor {
namespace {

class BackupsPage : public Page {
public:
    using Page::Page;

    std::string key() const override { return "backups"; }
    QString title() const override { return m_app.document.home() ? "Backups" : ""; }
    QString icon() const override { return "undo"; }
    QString hint() const override { return "Restoring is an undo step, and changes no file until you save"; }
    std::vector<Row> buttons() override { return {}; }
    void addFields(Form& form) override
    {
        form.add({.look = {.label = "Click a backup to restore it. You can undo that.", .control = "note"}});
    }

    void layOut(Sheet& sheet) override
    {
        const Path folder = m_app.document.home() ? m_app.document.home()->folder : Path();
        const std::vector<Backup> backups = listBackups(folder);
        sheet.heading("Go back to before a save");
        sheet.note(backups.empty() ? "Each save keeps a backup of the files that it changes. There are none yet."
                                   : "Every file that this save or a later one changed goes back to how it was.");
        for (const Backup& backup : backups) {
            const QString when = QDateTime::fromMSecsSinceEpoch(backup.time).toString("yyyy-MM-dd  HH:mm:ss");
            const std::vector<std::string> files = filesIn(backup);
            QString caption = when + "   " + (files.empty() ? "" : toQt(Path(files.front()).filename().string()));
            if (files.size() > 1)
                caption += QString(" and %1 more").arg(files.size() - 1);
            sheet.newLine();
            sheet.addButton("backup", caption, {440, 30}, [this, folder, backup, when] {
                const Project now = m_app.document.committed();
                const Result<Project> restored = restoreBackup(folder, now, backup);
                if (apply("Restore the backup of " + when.toStdString(), restored))
                    m_app.messages.inform("Restored; undo to go back");
            });
        }
    }
};

} // namespace

std::shared_ptr<Page> makeBackupsPage(Workspace& app)
{
    return std::make_shared<BackupsPage>(app);
}

} // namespace rw::editor
