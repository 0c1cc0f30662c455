#include "editor/shell/workspace.h"

#include "core/render/qt_types.h"
#include "editor/actions/standard_actions.h"
#include "editor/pages/pages.h"
#include "editor/shell/status_line.h"

#include <QGuiApplication>

namespace rw::editor {

Workspace::Workspace()
{
    addStandardActions(*this);
    keys.load();
    outside.mayInterrupt = [this] {
        return !task.isRunning() && !tools.isDragging() && QGuiApplication::mouseButtons() == Qt::NoButton;
    };

    const auto refresh = [this] {
        actions.refresh(task.isRunning());
        emit statusChanged();
        emit sceneLookChanged();
    };
    connect(&document, &Document::stateChanged, this, refresh);
    connect(&view, &SceneView::selectionChanged, this, refresh);
    connect(&inRoom, &RoomSelection::changed, this, refresh);
    connect(&preferences, &Preferences::changed, this, refresh);
    connect(&navigation, &NavigationView::changed, this, refresh);
    connect(&tools, &ToolBox::chosen, this, &Workspace::sceneLookChanged);
    connect(&play, &PlaySession::playingChanged, this, refresh);
    // The table first, since what is enabled depends on it.
    connect(&tabs, &Tabs::changed, this, [this] { table.show(tabs.registry()); });
    connect(&tabs, &Tabs::changed, this, refresh);
    connect(&table, &RegistryModel::currentChanged, this, refresh);
    connect(&solver, &SolverWatch::changed, this, refresh);
    connect(&solver, &SolverWatch::changed, &tabs, &Tabs::pageChanged);
    connect(&issues, &IssueBoard::changed, this, refresh);
    // The inspector shows what was chosen last.
    const auto leaveIssue = [this] { issues.select(0); };
    connect(&view, &SceneView::selectionChanged, this, leaveIssue);
    connect(&inRoom, &RoomSelection::changed, this, leaveIssue);
    connect(&tabs, &Tabs::changed, this, leaveIssue);
    connect(&issues, &IssueBoard::changed, &tabs, &Tabs::pageChanged);
    connect(&task, &Task::changed, this, refresh);
    connect(&actions, &ActionRegistry::ran, this, refresh);
    connect(&document, &Document::changed, this, &Workspace::sceneLookChanged);
    connect(this, &Workspace::sceneLookChanged, this, &Workspace::canvasChanged);
    connect(&play, &PlaySession::advanced, this, &Workspace::canvasChanged);
    connect(&play.trail, &TrailWatch::changed, this, &Workspace::canvasChanged);
    connect(&camera, &Camera::changed, this, &Workspace::canvasChanged);
    connect(&camera, &Camera::changed, this, &Workspace::statusChanged);
    connect(&tools, &ToolBox::changed, this, &Workspace::statusChanged);
    connect(&palette, &Palette::changed, this, &Workspace::statusChanged);

    const auto forgetMenu = [this] { issues.menuPoint.reset(); };
    connect(&camera, &Camera::changed, this, forgetMenu);
    connect(&actions, &ActionRegistry::ran, this, forgetMenu);
    connect(&document, &Document::replaced, &pictures, &PictureCache::clear);
    connect(&play, &PlaySession::playingChanged, &tools, &ToolBox::cancel);
    // Any other command may change what a drag has hold of.
    connect(&actions, &ActionRegistry::aboutToRun, this, [this](const QString& name) {
        if (!QStringList{"room.leave", "edit.undo", "object.finish"}.contains(name) && !name.startsWith("view.zoom")
            && !name.startsWith("view.show."))
            tools.cancel();
    });
    connect(&tabs, &Tabs::changed, this, [this] {
        if (!tabs.showsCanvas() && play.isRunning())
            play.setPaused(true);
    });
    connect(&files, &FileCommands::imported, this, [this](const Subject& subject) {
        tabs.showCanvas();
        view.show(subject);
    });
    connect(&palette, &Palette::chosen, this, [this] {
        if (isDesigning())
            tools.suitPalette();
    });
    connect(&palette, &Palette::changed, this, &Workspace::sceneLookChanged);
    connect(&palette, &Palette::changed, &tabs, &Tabs::pageChanged);
    connect(&tabs, &Tabs::pageChanged, this, &Workspace::statusChanged);
    connect(&assetFiles, &AssetFiles::added, this,
            [this](const QString& file) { tabs.showPage(makeAssetsPage(*this), file.toStdString()); });
    connect(&tools, &ToolBox::changed, this, [this] {
        actions.named("edit.undo")->refresh(task.isRunning());
        if (std::exchange(m_offersObjects, tools.group() == ToolGroup::Objects)
            != (tools.group() == ToolGroup::Objects))
            emit toolGroupChanged();
    });
    memory.followDocument();
}

void Workspace::carry(int row, QPointF point, int modifiers, bool dropped)
{
    const std::optional<Subject> carried = panels.project->rowAt(row).subject;
    const Vec screen = toVec(point);
    const bool cancelled = m_carry == Carry::Cancelled || (m_carry == Carry::OverCanvas && !tools.isDragging());
    m_carry = cancelled && !dropped ? Carry::Cancelled : Carry::None;
    if (cancelled || !carried || !isDesigning() || !Box::at({}, camera.viewport()).contains(screen))
        return tools.cancel();
    const Pointer pointer{camera.toScene(screen), screen, Qt::KeyboardModifiers::fromInt(modifiers)};
    const auto makeDrop = carried->kind == Subject::Kind::Room ? makeRoomDrop : makeSiteDrop;
    if (!tools.isDragging() && !tools.begin(makeDrop(tools.context(), carried->name), pointer) && dropped)
        messages.inform("A site can be placed only in a world");
    dropped ? tools.release(pointer) : tools.move(pointer);
    m_carry = tools.isDragging() ? Carry::OverCanvas : Carry::None;
}

QStringList Workspace::toolStrip() const
{
    QStringList names;
    std::optional<ToolGroup> group;
    for (const ToolKind& kind : ToolBox::kinds()) {
        const bool first = std::exchange(group, kind.group) != kind.group;
        if (first || kind.group != (m_offersObjects ? ToolGroup::Cells : ToolGroup::Objects))
            names.append(kind.actionName());
    }
    return names;
}

QStringList Workspace::toolOptions() const
{
    return m_offersObjects ? QStringList{"object.snap"} : actions.namesIn("stamp.option.") << "paint.acrossLayers";
}

void Workspace::showCell(const std::string& registry, std::size_t row, std::size_t column)
{
    tabs.showRegistry(registry);
    table.reveal(row, column);
}

QString Workspace::hint() const
{
    return statusHint(*this);
}

QString Workspace::place() const
{
    return statusPlace(*this);
}

} // namespace rw::editor
