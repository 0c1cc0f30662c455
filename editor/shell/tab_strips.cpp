#include "editor/shell/tab_strips.h"

#include "editor/api/editor_context.h"
#include "editor/shell/dock_area.h"
#include "editor/ui/tr.h"

#include <QTimer>

namespace rw::editor {

namespace {

/// Onto the far third of the tabs it splits them; and when they are split, onto either side it goes there.
void carryTab(Tabs& tabs, DockArea& docks, const QPointer<TabPage>& page, QPointF where, bool dropped)
{
    const QRect centre = docks.centreInWindow();
    const double share = (where.x() - centre.x()) / centre.width();
    const int side = share < 0.5 ? 0 : 1;
    const bool moves =
        page && tabs.pages().size() > 1 && centre.contains(where.toPoint())
        && (tabs.isSplit() ? side != page->side()
                           : std::abs(share - 0.5) > 1.0 / 6 && where.y() > centre.y() + DockGeometry::header);
    docks.hintAt(moves && !dropped ? std::optional(QRect(centre.x() + side * centre.width() / 2, centre.y(),
                                                         centre.width() / 2, centre.height()))
                                   : std::nullopt);
    // Later, since the tab that is being dragged goes with it.
    if (moves && dropped)
        QTimer::singleShot(0, page, [&tabs, page, side] { tabs.moveToSide(*page, side); });
}

} // namespace

std::vector<Row> tabStripRows(EditorContext& editor, DockArea& docks, int side)
{
    Tabs& tabs = editor.tabs;
    std::vector<Row> rows;
    for (TabPage* each : tabs.pages()) {
        if (each->side() != side)
            continue;
        const QPointer<TabPage> page = each;
        const auto menu = [&editor, page] {
            editor.tabs.activate(page);
            return std::vector{editor.actions.rowOf("view.splitTab"), editor.actions.rowOf("file.closeOtherTabs")};
        };
        const bool closes = Tabs::canClose(*page);
        rows.push_back({.look = {.label = page->title(),
                                 .iconName = page->icon(),
                                 .selected = page->isShown(),
                                 .dimmed = page != tabs.current(),
                                 .buttons = closes ? QStringList{"close"} : QStringList(),
                                 .tips = closes ? QStringList{Tr::tr("Close Tab")} : QStringList()},
                        .click = [&tabs, page] { tabs.activate(page); },
                        .pressButton =
                            [&tabs, page](int) {
                                if (page)
                                    tabs.close(*page);
                            },
                        .menu = menu,
                        .drag = [&tabs, &docks, page](QPointF where, Qt::KeyboardModifiers,
                                                      bool dropped) { carryTab(tabs, docks, page, where, dropped); }});
    }
    return rows;
}

} // namespace rw::editor
