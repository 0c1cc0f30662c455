#include "editor/shell/dock_area.h"

#include "editor/api/editor_context.h"
#include "editor/ui/tr.h"

#include <QTimer>

namespace rw::editor {

namespace {

constexpr Mode allModes[] = {Mode::Arrange, Mode::Paint, Mode::Play};

template <class Part>
QVariantList forQml(const QList<Part*>& parts)
{
    QVariantList list;
    for (Part* part : parts)
        list.append(QVariant::fromValue(part));
    return list;
}

} // namespace

DockArea::DockArea(EditorContext& editor) : m_editor(editor)
{
    for (const Mode each : allModes)
        m_layouts[static_cast<std::size_t>(each)] =
            readLayout(editor.preferences.settings(), each, editor.docks.panels());
    // There cannot be more stacks than panels, nor more handles than stacks.
    for (const PanelDefinition& panel : editor.docks.panels()) {
        m_bodies.append(new PanelSlot(panel, this));
        m_frames.append(new DockFrame(this));
        m_handles.append(new DockPart(this));
    }
    connect(&editor, &EditorContext::refreshed, this, &DockArea::update);
    connect(&editor.docks, &Docks::badgesChanged, this, &DockArea::update);
    connect(&editor.docks, &Docks::showWanted, this, &DockArea::show);
    connect(&editor.docks, &Docks::raiseWanted, this, &DockArea::raise);
}

QVariantList DockArea::frames() const
{
    return forQml(m_frames);
}

QVariantList DockArea::bodies() const
{
    return forQml(m_bodies);
}

QVariantList DockArea::handles() const
{
    return forQml(m_handles);
}

Mode DockArea::mode() const
{
    const TabPage* page = m_editor.tabs.page();
    return page && page->definition().usesPalette ? Mode::Paint
           : m_editor.tabs.canvasIsShown()        ? m_editor.viewport.mode()
                                                  : Mode::Arrange;
}

const PanelDefinition* DockArea::definitionOf(const QString& panel) const
{
    const auto found = std::ranges::find(m_editor.docks.panels(), panel, &PanelDefinition::id);
    return found == m_editor.docks.panels().end() ? nullptr : &*found;
}

void DockArea::setArea(QRect area)
{
    m_area = area;
    update();
}

void DockArea::change(const std::function<void(DockLayout&)>& how)
{
    how(layout());
    writeLayout(m_editor.preferences.settings(), mode(), layout());
    m_editor.refresh();
}

void DockArea::dragHandle(int handle, QPoint point, bool dropped)
{
    if (handle >= std::ssize(m_geometry.handles))
        return;
    m_geometry.dragHandle(layout(), m_geometry.handles[handle], point - m_area.topLeft());
    dropped ? change([](DockLayout&) {}) : update();
}

void DockArea::toggleCollapsed(const QString& panel)
{
    change([&](DockLayout& changed) {
        if (DockLayout::Stack* stack = changed.stackOf(panel))
            stack->collapsed = !stack->collapsed;
    });
}

void DockArea::close(const QString& panel)
{
    change([&](DockLayout& changed) { changed.close(panel); });
}

void DockArea::show(const QString& panel)
{
    const PanelDefinition* definition = definitionOf(panel);
    if (!definition)
        return;
    change([&](DockLayout& changed) {
        if (!changed.stackOf(panel))
            changed.putAtHome(*definition, m_editor.docks.panels());
        changed.stackOf(panel)->front = panel;
        changed.stackOf(panel)->collapsed = false;
    });
}

void DockArea::raise(const QString& panel)
{
    for (DockLayout& each : m_layouts) {
        if (DockLayout::Stack* stack = each.stackOf(panel))
            stack->front = panel;
    }
    update();
}

void DockArea::reset()
{
    for (const Mode each : allModes) {
        const DockLayout& fresh = m_layouts[static_cast<std::size_t>(each)] =
            DockLayout::atFirst(m_editor.docks.panels(), each);
        writeLayout(m_editor.preferences.settings(), each, fresh);
    }
    update();
}

void DockArea::setFocused(const QString& panel, bool focused)
{
    if (focused || m_editor.docks.focused == definitionOf(panel))
        m_editor.docks.focused = focused ? definitionOf(panel) : nullptr;
}

void DockArea::hintAt(const std::optional<QRect>& inWindow) const
{
    m_dropHint->place(inWindow ? std::optional(inWindow->translated(-m_area.topLeft())) : std::nullopt);
}

void DockArea::carry(const QString& panel, QPointF where, bool dropped)
{
    const std::optional<DockGeometry::Drop> drop = m_geometry.dropAt(layout(), where.toPoint() - m_area.topLeft());
    m_dropHint->place(drop && !dropped ? std::optional(drop->area) : std::nullopt);
    // Later, since the tab that is being dragged goes with it.
    if (drop && dropped)
        QTimer::singleShot(0, this, [this, panel, target = drop->target] {
            change([&](DockLayout& changed) { changed.put(panel, target); });
        });
}

std::vector<Row> DockArea::menuOf(const QString& panel)
{
    std::vector lines{menuRow(layout().stackOf(panel)->collapsed ? Tr::tr("Expand") : Tr::tr("Collapse"),
                              [this, panel] { toggleCollapsed(panel); }),
                      menuRow(Tr::tr("Close"), [this, panel] { close(panel); })};
    const QStringList captions{Tr::tr("Move to the Left"), Tr::tr("Move to the Right"), Tr::tr("Move to the Top"),
                               Tr::tr("Move to the Bottom")};
    for (const Dock dock : allDocks)
        lines.push_back(menuRow(captions[static_cast<int>(dock)], [this, panel, dock] {
            change([&](DockLayout& changed) { changed.put(panel, {dock, changed.side(dock).stacks.size()}); });
        }));
    return lines;
}

Row DockArea::tabOf(const DockGeometry::Stack& stack, const PanelDefinition& panel)
{
    return {.look = {.label = panel.title,
                     .detail = panel.badge ? panel.badge() : QString(),
                     .iconName = panel.icon,
                     .selected = panel.id == stack.front && !stack.collapsed,
                     .control = panel.id},
            .click =
                [this, &panel] {
                    show(panel.id);
                    if (panel.chosen)
                        panel.chosen();
                },
            .doubleClick = [this, &panel] { toggleCollapsed(panel.id); },
            .menu = [this, &panel] { return menuOf(panel.id); },
            .drag = [this, &panel](QPointF where, Qt::KeyboardModifiers,
                                   bool dropped) { carry(panel.id, where, dropped); }};
}

void DockArea::update()
{
    m_geometry = DockGeometry(layout(), m_area.size(), [this](const QString& id) {
        const PanelDefinition* panel = definitionOf(id);
        return panel && m_editor.document.isOpen() && (!panel->isAvailable || panel->isAvailable());
    });
    const std::vector<DockGeometry::Stack> stacks = m_geometry.stacks;
    m_centre->place(m_geometry.centre);
    for (qsizetype index = 0; index < m_frames.size(); ++index) {
        m_handles[index]->place(index < std::ssize(m_geometry.handles) ? std::optional(m_geometry.handles[index].area)
                                                                       : std::nullopt);

        PanelSlot& body = *m_bodies[index];
        const auto own = std::ranges::find(stacks, body.name(), &DockGeometry::Stack::front);
        body.place(own == stacks.end() || own->collapsed ? std::nullopt : std::optional(own->body()));

        DockFrame& frame = *m_frames[index];
        frame.place(index < std::ssize(stacks) ? std::optional(stacks[index].area) : std::nullopt);
        if (!frame.isShown())
            continue;
        const DockGeometry::Stack& stack = stacks[index];
        std::vector<Row> tabs;
        for (const QString& id : stack.panels)
            tabs.push_back(tabOf(stack, *definitionOf(id)));
        frame.tabs->setRows(std::move(tabs));
        if (auto now = std::tie(frame.panel, frame.collapsed, frame.rail);
            now != std::tie(stack.front, stack.collapsed, stack.isRail)) {
            now = std::tie(stack.front, stack.collapsed, stack.isRail);
            frame.menus = frame.actions = {};
            for (const QString& id : stack.collapsed ? QStringList() : definitionOf(stack.front)->actions)
                (id.endsWith('.') ? frame.menus : frame.actions).append(id);
            emit frame.changed();
        }
    }
}

} // namespace rw::editor
