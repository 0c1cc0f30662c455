#include "core/edit/references.h"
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
        RegistryModel& table = m_app.table;
        std::vector<Use> uses;
        for (int x = table.selection().x; x < table.selection().right(); ++x) {
            if (table.columnAt(x) == table.keyColumn())
                uses = usesOfRows(m_app.document.committed(), table.name(), table.selectedRows());
        }
        for (Use& use : uses)
            use.onDelete = Reference::OnDelete::Unsaid;
        m_app.messages.confirmIfUsed("Clear a key", textsOf(uses), "To rename it, type over it instead.", [&table] {
            table.fill("Clear cells", table.selection(), [](Point) { return Json(); });
        });
    }
    void selectAll() override { m_app.table.select({}, m_app.table.size()); }
};

} // namespace

std::shared_ptr<SelectionCommands> makeTableCommands(Workspace& app)
{
    return std::make_shared<TableCommands>(app);
}

} // namespace rw::editor
