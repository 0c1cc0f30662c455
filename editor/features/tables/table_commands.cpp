#include "core/edit/references.h"
#include "editor/features/tables/table_page.h"
#include "editor/features/tables/table_parts.h"
#include "editor/ui/tr.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rw::editor {

namespace {

/// Through the system's clipboard, as the text that spreadsheets exchange.
class TableCommands : public SelectionCommands {
public:
    using SelectionCommands::SelectionCommands;

    bool apply() const override { return m_editor.tabs.pageAs<TablePage>() && model().size().x > 0; }
    bool canCopy() const override { return model().hasCurrent(); }
    bool canPaste() const override { return true; }
    bool canNudge() const override { return false; }

    void copy() override { QGuiApplication::clipboard()->setText(model().selectionAsText()); }
    void paste() override { model().paste(QGuiApplication::clipboard()->text()); }
    void selectAll() override { model().select({}, model().size()); }

    void remove() override
    {
        const QPointer table(&model());
        std::vector<Use> uses;
        for (int x = table->selection().x; x < table->selection().right(); ++x) {
            if (table->columnAt(x) == table->keyColumn())
                uses = usesOfRows(m_editor.document.committed(), table->name(), table->selectedRows());
        }
        for (Use& use : uses)
            use.onDelete = Reference::OnDelete::Unsaid;
        m_editor.messages.confirmIfUsed(
            Tr::tr("Clear a key"), textsOf(uses), Tr::tr("To rename it, type over it instead."), [table] {
                if (table && table->isShown())
                    table->fill(Tr::tr("Clear cells"), table->selection(), [](Point) { return Json(); });
            });
    }

private:
    RegistryModel& model() const { return m_editor.tabs.pageAs<TablePage>()->model; }
};

} // namespace

std::unique_ptr<SelectionCommands> makeTableCommands(EditorContext& editor)
{
    return std::make_unique<TableCommands>(editor);
}

} // namespace rw::editor
