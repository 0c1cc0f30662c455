#include "editor/actions/selection_commands.h"
#include "editor/shell/workspace.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rw::editor {
namespace {

/// Through the system's clipboard, as the text that spreadsheets exchange.
class TableCommands : public SelectionCommands {
public:
    using SelectionCommands::SelectionCommands;

    bool apply() const override { return m_app.tabs.showsRegistry() && m_app.table.size().x > 0; }
    bool canCopy() const override { return m_app.table.hasCurrent(); }
    bool canPaste() const override { return true; }
    bool canNudge() const override { return false; }

    void copy() override { QGuiApplication::clipboard()->setText(m_app.table.selectionAsText()); }
    void paste() override { m_app.table.paste(QGuiApplication::clipboard()->text()); }
    void remove() override
    {
        m_app.table.fill("Clear cells", m_app.table.selection(), [](Point) { return Json(); });
    }
    void selectAll() override { m_app.table.select({}, m_app.table.size()); }
};

} // namespace

std::shared_ptr<SelectionCommands> makeTableCommands(Workspace& app)
{
    return std::make_shared<TableCommands>(app);
}

} // namespace rw::editor
